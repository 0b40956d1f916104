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

const (
	gonbPackage      = "github.com/janpfeifer/gonb"
	goimportsPackage = "golang.org/x/tools/cmd/goimports"
)

//go:embed shim/*.go completer/*.go
var shimSource embed.FS

// Tools are the programs that make up the kernel. They are kept in folders named
// after their versions, so courses share them, and an upgrade disturbs no running kernel.
type Tools struct {
	Go                    gotool.Go
	Shim, GoNB, Goimports string

	// progress is told of each step that takes a while.
	progress func(string)
	shim     map[string][]byte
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
	root = filepath.Join(root, toolchain.Version)
	theirs := filepath.Join(root, "gonb-"+pinned[gonbPackage]+"-goimports-"+pinned["golang.org/x/tools"])
	ours := filepath.Join(root, "pathlab-kernel-"+files.Hash(fmt.Append(nil, shim))[:12])
	return &Tools{
		Go:        toolchain,
		Shim:      filepath.Join(ours, "pathlab-kernel"),
		GoNB:      filepath.Join(theirs, "gonb"),
		Goimports: filepath.Join(theirs, "goimports"),
		progress:  progress,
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

// seldomRun are large packages that GoNB links only for gopls, or in which goimports spends little time.
// They compile quicker unoptimised. The pathlab command imports none, so none is in Go's cache anyway.
var seldomRun = []string{
	"go.lsp.dev/...", "go.uber.org/...", "github.com/segmentio/...",
	"net/http/...", "crypto/tls/...", "crypto/x509/...",
	"golang.org/x/tools/internal/stdlib", "golang.org/x/telemetry/...", "runtime/pprof", "testing",
}

// Build builds whatever a cell needs and is missing, at the versions that the module in courseDir pins.
func (t *Tools) Build(ctx context.Context, courseDir string) error {
	// One go command fetches and links the two side by side.
	err := t.build(ctx, t.GoNB, "the Go kernel and goimports", func(dir string) error {
		args := []string{"build", "-o", dir}
		for _, pattern := range seldomRun {
			args = append(args, "-gcflags="+pattern+"=-N -l -dwarf=false")
		}
		return t.Go.Run(ctx, courseDir, append(args, gonbPackage, goimportsPackage)...)
	})
	if err != nil {
		return err
	}
	return t.build(ctx, t.Shim, "the kernel's launcher and completer", func(dir string) error {
		return t.buildShim(ctx, dir)
	})
}

// build has create fill the program's folder, which takes its final name once complete.
func (t *Tools) build(ctx context.Context, program, what string, create func(dir string) error) error {
	if files.Exists(program) {
		return nil
	}
	dir := filepath.Dir(program)
	waiting := func() { t.progress("Waiting for another pathlab that is building " + what) }
	return files.Locked(ctx, dir+".lock", waiting, func() error {
		if files.Exists(program) {
			return nil
		}
		t.progress("Building " + what)
		partial := dir + ".partial"
		if err := errors.Join(os.RemoveAll(dir), os.RemoveAll(partial), os.Mkdir(partial, 0o755)); err != nil {
			return err
		}
		if err := create(partial); err != nil {
			return fmt.Errorf("cannot build %s (%w): "+
				"the first set-up needs the network, so check it and run the command again", what, err)
		}
		return os.Rename(partial, dir)
	})
}

func (t *Tools) buildShim(ctx context.Context, dir string) error {
	source, program := filepath.Join(dir, "source"), filepath.Base(t.Shim)
	for name, content := range t.shim {
		if err := files.Write(filepath.Join(source, name), content); err != nil {
			return err
		}
	}
	if err := t.Go.Run(ctx, source, "build", "-o", dir, "./shim", "./completer"); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(dir, "shim"), filepath.Join(dir, program)); err != nil {
		return err
	}
	for _, role := range []string{"go", "goimports", "gopls"} {
		if err := os.Symlink(program, filepath.Join(dir, role)); err != nil {
			return err
		}
	}
	return os.RemoveAll(source)
}
