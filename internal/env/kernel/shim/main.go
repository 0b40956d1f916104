// Shim is the program that Jupyter starts as the course's kernel. It starts
// GoNB, unmodified, and stands in for the tools that GoNB looks up on its PATH.
// The name it is called by says which part it plays:
//
//	pathlab-kernel  prepares the environment and becomes GoNB (start.go)
//	janitor         stands between Jupyter and GoNB (proxy.go), and clears up after the kernel (janitor.go)
//	goimports       resolves the course's packages itself (imports.go)
//	go              skips `go get`, and builds a cell quickly (gocmd.go)
//	gopls           keeps GoNB from starting one that it would never ask (completion.go)
//	gonb_*          runs a compiled cell within limits (guard.go)
//
// Set-up builds it from source, outside any module that has dependencies, so it
// imports only the standard library and package cells. It starts three times for each cell run,
// which is why it is not the pathlab binary.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// The kernelspec sets these.
var (
	courseDir     = os.Getenv("PATHLAB_COURSE")
	realGo        = os.Getenv("PATHLAB_GO")
	realGoNB      = os.Getenv("PATHLAB_GONB")
	realGoimports = os.Getenv("PATHLAB_GOIMPORTS")
)

// cellDir is where GoNB writes the program that it composes from the cells.
var cellDir = os.Getenv("GONB_TMP_DIR")

func main() {
	err := runRole(filepath.Base(os.Args[0]), os.Args[1:])
	if errors.Is(err, errCellFailed) {
		os.Exit(failedStatus)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() > 0 {
		os.Exit(exit.ExitCode()) // the program has said why
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runRole(role string, args []string) error {
	switch {
	case role == "go":
		return goCommand(args)
	case role == "goimports":
		return goimports(args)
	case role == "gopls":
		return errors.New("this kernel has no gopls: give the whole path of your own")
	case role == "janitor":
		return janitor(args)
	case strings.HasPrefix(role, "gonb_"):
		return runCell(args)
	}
	return startKernel(args)
}

// execInto replaces this process with the program.
func execInto(program string, args ...string) error {
	err := syscall.Exec(program, append([]string{program}, args...), os.Environ())
	return fmt.Errorf("cannot start %s (%w): run `pathlab setup` again", program, err)
}

// scratch names a file of this kernel's that must stay out of the cell's package.
func scratch(name string) string { return filepath.Join(filepath.Dir(cellDir), name) }

// cellProgram is where the compiled cell is kept.
func cellProgram() string { return scratch("cell") }
