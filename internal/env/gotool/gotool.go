// Package gotool runs the user's go command with settings that suit the course,
// whatever their own are, and without changing theirs.
package gotool

import (
	"context"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/pathlab-go/pathlab/internal/env/proc"
)

// flags is the GOFLAGS of every build. It must not be empty, or the user's `go env -w` value would apply.
const flags = "-buildvcs=false -ldflags=-s"

// CellFlags is the GOFLAGS of a learner's code. Packages without tables for a debugger have a fifth fewer
// symbols for the linker to read. Other builds keep them, so as to share what `go run .` has compiled.
const CellFlags = flags + " -gcflags=all=-dwarf=false"

// Go is a Go toolchain.
type Go struct {
	Path, Version string
	forCells      bool
}

// ForCells returns the toolchain that builds a learner's code, and what that imports.
func (g Go) ForCells() Go {
	g.forCells = true
	return g
}

// Find returns the toolchain that the go command on PATH uses for the module
// in dir. It must be at least the version need, such as "1.26.0".
func Find(ctx context.Context, dir, need string) (Go, error) {
	advice := fmt.Sprintf("install Go %s or later from https://go.dev/dl/", need)
	path, err := exec.LookPath("go")
	if err != nil {
		return Go{}, fmt.Errorf("cells are compiled by the go command, which is not on PATH: %s", advice)
	}
	// Outside the module any go answers. In it, an old one may switch to a newer, or fail.
	var found Go
	for _, where := range []string{"/", dir} {
		cmd := proc.Command(ctx, path, "env", "GOROOT", "GOVERSION")
		cmd.Dir, cmd.Env = where, append(os.Environ(), settings...)
		output, err := proc.Output(ctx, cmd)
		if err != nil && (found.Path == "" || ctx.Err() != nil) {
			return Go{}, fmt.Errorf("%s does not work (%w): %s", path, err, advice)
		}
		if err != nil {
			break
		}
		root, name, _ := strings.Cut(strings.TrimSpace(string(output)), "\n")
		found = Go{Path: filepath.Join(root, "bin", "go"), Version: release(name)}
		if version.Compare(found.Version, "go"+need) >= 0 {
			return found, nil
		}
	}
	return Go{}, fmt.Errorf("%s is %s, which is too old for the course: %s", path, found.Version, advice)
}

// release finds the version in a name such as "go1.26.1 X:jsonv2" or "devel go1.27-1a2b3c".
func release(name string) string {
	for word := range strings.FieldsSeq(name) {
		if version.IsValid(word) {
			return word
		}
	}
	return "go1"
}

var settings = []string{
	"GOFLAGS=" + flags,
	"GOWORK=off",
	"GO111MODULE=on",
	"CGO_ENABLED=0", // no C compiler is needed, and linking is quicker
	"GOOS=" + runtime.GOOS,
	"GOARCH=" + runtime.GOARCH,
}

// Env returns the variables to add to the environment of this toolchain.
// Proxy, cache and checksum settings stay the user's.
func (g Go) Env() []string {
	env := append([]string{"GOTOOLCHAIN=local", "GOROOT=" + filepath.Dir(filepath.Dir(g.Path))}, settings...)
	if g.forCells {
		env = append(env, "GOFLAGS="+CellFlags) // The last one counts.
	}
	return env
}

// Command prepares a go command in dir.
func (g Go) Command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := proc.Command(ctx, g.Path, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), g.Env()...)
	return cmd
}

// Run runs a go command in dir.
func (g Go) Run(ctx context.Context, dir string, args ...string) error {
	_, err := proc.Output(ctx, g.Command(ctx, dir, args...))
	return err
}
