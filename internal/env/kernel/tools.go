// Package kernel builds the course's Jupyter kernel, and writes its kernelspec.
// The kernel is GoNB, started by the program in the shim folder, which has the one in completer answer Tab.
package kernel

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/env/gotool"
	"github.com/pathlab-go/pathlab/internal/files"
)

//go:embed shim/*.go completer/*.go
var shimSource embed.FS

// Tools are the programs that make up the kernel. Each is kept in a folder named
// after its version, so courses share them, and an upgrade disturbs no running kernel.
type Tools struct {
	Go                    gotool.Go
	Shim, GoNB, Goimports string
	// Progress is told of each step that takes a while.
	Progress func(string)

	shim map[string][]byte
}

// NewTools says where under root the tools for a course with this go.mod belong.
func NewTools(root string, toolchain gotool.Go, mod *modfile.File, progress func(string)) (*Tools, error) {
	pinned := map[string]string{}
	for _, require := range mod.Require {
		pinned[require.Mod.Path] = require.Mod.Version
	}
	shim := map[string][]byte{"go.mod": []byte("module " + cells.Module + "\ngo " + mod.Go.Version + "\n")}
	err := errors.Join(addSource(shim, ".", shimSource), addSource(shim, "internal/cells", cells.Source))
	if err != nil {
		return nil, err
	}
	// The tools parse Go, so they are built again for each toolchain.
	place := func(name, version string) string {
		return filepath.Join(root, toolchain.Version, name+"-"+version, name)
	}
	return &Tools{
		Go:        toolchain,
		Shim:      place("pathlab-kernel", files.Hash(fmt.Append(nil, shim))[:12]),
		GoNB:      place("gonb", pinned["github.com/janpfeifer/gonb"]),
		Goimports: place("goimports", pinned["golang.org/x/tools"]),
		Progress:  progress,
		shim:      shim,
	}, nil
}

// addSource adds the files of source, tests aside, to a folder of a module.
func addSource(module map[string][]byte, folder string, source fs.FS) error {
	return fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "_test.go") {
			module[filepath.Join(folder, name)], err = fs.ReadFile(source, name)
		}
		return err
	})
}

// Build builds whatever a cell needs and is missing, at the versions that the module in courseDir pins.
func (t *Tools) Build(ctx context.Context, courseDir string) error {
	fromCourse := func(pkg string) func(string) error {
		return func(program string) error { return t.Go.Run(ctx, courseDir, "build", "-o", program, pkg) }
	}
	if err := t.build(ctx, t.GoNB, "the Go kernel", fromCourse("github.com/janpfeifer/gonb")); err != nil {
		return err
	}
	if err := t.build(ctx, t.Goimports, "goimports", fromCourse("golang.org/x/tools/cmd/goimports")); err != nil {
		return err
	}
	return t.build(ctx, t.Shim, "the kernel's launcher", func(program string) error {
		return t.buildShim(ctx, program)
	})
}

// build has create write the program in a folder that takes its final name once complete.
func (t *Tools) build(ctx context.Context, program, what string, create func(program string) error) error {
	if files.Exists(program) {
		return nil
	}
	dir := filepath.Dir(program)
	waiting := func() { t.Progress("Waiting for another pathlab that is building " + what) }
	return files.Locked(ctx, dir+".lock", waiting, func() error {
		if files.Exists(program) {
			return nil
		}
		t.Progress("Building " + what)
		partial := dir + ".partial"
		if err := errors.Join(os.RemoveAll(dir), os.RemoveAll(partial), os.Mkdir(partial, 0o755)); err != nil {
			return err
		}
		if err := create(filepath.Join(partial, filepath.Base(program))); err != nil {
			return fmt.Errorf("cannot build %s (%w): "+
				"the first set-up needs the network, so check it and run the command again", what, err)
		}
		return os.Rename(partial, dir)
	})
}

func (t *Tools) buildShim(ctx context.Context, program string) error {
	dir := filepath.Dir(program)
	source := filepath.Join(dir, "source")
	for name, content := range t.shim {
		if err := files.Write(filepath.Join(source, name), content); err != nil {
			return err
		}
	}
	if err := t.Go.Run(ctx, source, "build", "-o", dir, "./shim", "./completer"); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(dir, "shim"), program); err != nil {
		return err
	}
	for _, role := range []string{"go", "goimports", "gopls"} {
		if err := os.Symlink(filepath.Base(program), filepath.Join(dir, role)); err != nil {
			return err
		}
	}
	return os.RemoveAll(source)
}
