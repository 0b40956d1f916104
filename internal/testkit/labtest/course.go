// Package labtest gives tests the real thing: the course's kernel, and JupyterLab in Chromium.
//
// It sets up whatever is missing, in the same cache as `pathlab --dir .`, so all
// test packages share one environment. Where Jupyter or Chromium cannot be had
// a test is skipped, or fails if CI=true.
package labtest

import (
	"context"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pathlab-go/pathlab/internal/env/headless"
	"github.com/pathlab-go/pathlab/internal/env/jupyter"
	"github.com/pathlab-go/pathlab/internal/env/setup"
	"github.com/pathlab-go/pathlab/internal/files"
)

const (
	// ChartCell is a typical cell: it builds a maze, searches it and shows a figure.
	ChartCell = "%%\nmaze := pathkit.Maze(48, 28, pathkit.Loops(0.1), pathkit.Seed(7))\ncharts.Heat(maze, pathkit.BFS())"
	// LiveFigure selects a figure that has replaced its still picture.
	LiveFigure = "pathlab-figure[data-state=live]"
)

// Everything is set by .ci/long. Without it, a test that would take too long for CI tries a sample of its cases.
var Everything = flag.Bool("everything", false, "try every case of the tests that usually try a sample")

// The folder is found before any test can change the working directory.
var root = func() string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) && !files.Exists(filepath.Join(dir, "go.mod")) {
		dir = filepath.Dir(dir)
	}
	return dir
}()

// Root returns the folder of the clone that is being tested.
func Root() string { return root }

var install = sync.OnceValues(func() (*setup.Install, error) {
	return setup.Ensure(context.Background(), os.DirFS(root), root, os.Stderr)
})

// Install returns the clone, set up as a course. Its Jupyter field is what package headless takes.
func Install(t testing.TB) *setup.Install {
	t.Helper()
	in, err := install()
	if errors.Is(err, jupyter.ErrMissing) {
		Lacks(t, err.Error())
	}
	if err != nil {
		t.Fatal(err)
	}
	return in
}

// Lacks skips a test that needs something this machine does not have, or fails it if CI=true.
func Lacks(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// A Kernel is a running kernel whose methods fail the test if it dies.
type Kernel struct {
	*headless.Kernel
	t testing.TB
}

// NewKernel starts the course's kernel in an empty folder, until the test ends.
// The NAME=value pairs in env are added to its environment.
func NewKernel(t testing.TB, env ...string) *Kernel {
	t.Helper()
	return KernelOf(t, Install(t).Jupyter, env...)
}

// KernelOf is [NewKernel] for another course or kernelspec.
func KernelOf(t testing.TB, profile jupyter.Profile, env ...string) *Kernel {
	t.Helper()
	kernel, err := headless.Start(context.Background(), profile, headless.Options{Dir: t.TempDir(), Env: env})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(kernel.Close)
	return &Kernel{kernel, t}
}

// Try runs a cell that may fail.
func (k *Kernel) Try(source string) headless.Result {
	k.t.Helper()
	result, err := k.Execute(k.t.Context(), source)
	if err != nil {
		k.t.Fatalf("%v, running:\n%s", err, source)
	}
	return result
}

// Run runs a cell that must succeed.
func (k *Kernel) Run(source string) headless.Result {
	k.t.Helper()
	result := k.Try(source)
	if result.Failed {
		k.t.Fatalf("%s, running:\n%s\n%s", result.Problem(), source, result.Stream("stderr"))
	}
	return result
}
