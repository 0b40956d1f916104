// Package browsergo builds the Go toolchain that runs in a browser: the compiler and
// the linker as WebAssembly, and the packages that a cell may import.
//
// The result is a flat folder for any static host. Its go.js, from internal/web/src/go,
// reads manifest.json, which names every other file by its content.
package browsergo

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/env/gotool"
	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/home"
	"github.com/pathlab-go/pathlab/internal/web"
)

const (
	loaderFile   = "go.js"
	manifestFile = "manifest.json"
	licensesFile = "LICENSES.txt"
	// cellsCommand turns a notebook's cells into a program.
	cellsCommand = "./internal/cells/wasm"
)

// A manifest describes the toolchain to internal/web/src/go/download.js.
type manifest struct {
	// Tools holds the compiler, the linker, cellsCommand, the Workers' script, and the summaries that completion shows.
	Tools    map[string]part    `json:"tools"`
	Packages map[string]archive `json:"packages"`
	// Usual names the packages that are fetched at once, with all that they import.
	Usual []string `json:"usual"`
	// Language and GODEBUG follow from the course's go.mod.
	Language string `json:"language"`
	GODEBUG  string `json:"godebug"`
}

// A Builder builds the toolchain for one course.
type Builder struct {
	Go gotool.Go
	// Dir holds the course's module.
	Dir string
	// Progress is told of each step that takes a while.
	Progress func(string)
	// Background leaves the processors to whatever else wants them.
	Background bool
}

// Files returns the toolchain's files by name.
func (b Builder) Files(ctx context.Context) (map[string][]byte, error) {
	root, err := home.Dir()
	if err != nil {
		return nil, err
	}
	parts := newStore(filepath.Join(root, "browser-go"))
	m := manifest{Tools: map[string]part{}}
	if err := b.addTools(ctx, &m, parts, filepath.Join(root, "tools", b.Go.Version)); err != nil {
		return nil, fmt.Errorf("cannot build Go's compiler for the browser: %w", err)
	}
	licenses, err := b.addPackages(ctx, &m, parts)
	if err != nil {
		return nil, fmt.Errorf("cannot compile the course for the browser: %w", err)
	}
	parts.prune()
	built := parts.files
	built[loaderFile], built[licensesFile] = []byte(web.GoLoader()), licenses
	built[manifestFile], err = json.Marshal(m)
	return built, err
}

// Install writes the toolchain into dest, a folder of its own. A page that asks for it meanwhile
// is told to wait, and if the build fails or is interrupted, why there is none.
func (b Builder) Install(ctx context.Context, dest string) error {
	if err := post(dest, notice{Building: true}); err != nil {
		return err
	}
	built, err := b.Files(ctx)
	if err == nil {
		err = replace(dest, built)
	}
	switch {
	case ctx.Err() != nil:
		return errors.Join(ctx.Err(), Withdraw(dest))
	case err != nil:
		return errors.Join(err, post(dest, notice{Failed: proc.LastLines(err.Error(), 2)}))
	}
	return nil
}

// A notice stands in place of the manifest while there is no toolchain.
type notice struct {
	Building bool   `json:"building,omitempty"`
	Failed   string `json:"failed,omitempty"`
}

// Withdraw tells pages that dest has no toolchain, and that none is being built.
func Withdraw(dest string) error {
	return post(dest, notice{Failed: "it has not been built yet, so run `pathlab setup`"})
}

func post(dest string, n notice) error {
	encoded, err := json.Marshal(n)
	if err != nil {
		return err
	}
	return errors.Join(files.Write(filepath.Join(dest, loaderFile), []byte(web.GoLoader())),
		files.Write(filepath.Join(dest, manifestFile), encoded))
}

// replace makes dest hold these files alone. The manifest comes last, so that it names no missing file.
func replace(dest string, built map[string][]byte) error {
	old, err := os.ReadDir(dest)
	for _, entry := range old {
		if built[entry.Name()] == nil {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dest, entry.Name())))
		}
	}
	for name, content := range built {
		if err == nil && name != manifestFile {
			err = files.Write(filepath.Join(dest, name), content)
		}
	}
	if err != nil {
		return err
	}
	return files.Write(filepath.Join(dest, manifestFile), built[manifestFile])
}

func (b Builder) goroot() string { return filepath.Dir(filepath.Dir(b.Go.Path)) }

// seldomRun are packages in which no cell spends its time. Inlining them would only add to the download.
var seldomRun = []string{
	"github.com/go-echarts/...", "html/template", "text/template/...", "net/...", "go/...", "image/...",
	course.Module + "/charts", course.Module + "/exercise/...", course.Module + "/internal/figure/quiz",
	course.Module + "/internal/figure/plot", course.Module + "/internal/figure/scene",
}

// run runs a go command for WebAssembly in the course's module, with env added to its environment.
func (b Builder) run(ctx context.Context, env []string, verb string, args ...string) ([]byte, error) {
	// Without paths in them, what is built is the same in every folder, and so is cached once.
	// With no flag for all packages, much of the standard library is there from building the figures' runtime.
	flags := []string{verb, "-trimpath"}
	for _, pattern := range seldomRun {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	cmd := b.Go.Command(ctx, b.Dir, append(flags, args...)...)
	cmd.Env = append(append(cmd.Env, "GOOS=js", "GOARCH=wasm"), env...)
	if b.Background {
		if err := proc.Nice(cmd); err != nil {
			return nil, err
		}
	}
	return proc.Output(ctx, cmd)
}

// buildCommand returns a main package as WebAssembly.
func (b Builder) buildCommand(ctx context.Context, env []string, args ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "pathlab-wasm-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	output := filepath.Join(scratch, "command.wasm")
	if _, err := b.run(ctx, env, "build", append([]string{"-o", output}, args...)...); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

// under reports whether an import path is one of roots, or below one.
func under(path string, roots ...string) bool {
	for _, root := range roots {
		if strings.HasPrefix(path+"/", root+"/") {
			return true
		}
	}
	return false
}
