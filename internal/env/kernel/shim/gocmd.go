package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
)

// goCommand takes over the three things that GoNB asks of go in the cell's
// folder. Anything else, such as a `!go version` line, is the real go's.
func goCommand(args []string) error {
	if !inCellDir() {
		return execInto(realGo, args...)
	}
	name := filepath.Base(cellDir)
	binary := filepath.Join(cellDir, name)
	output := slices.Index(args, binary)
	switch {
	case slices.Equal(args, []string{"mod", "init", name}):
		return initModule(name)
	case slices.Equal(args, []string{"get"}), slices.Equal(args, []string{"get", "-t"}):
		// GoNB asks for this after %autoget. It would ask the module proxy several questions for every cell.
		// A build that does miss a module fetches it.
		return nil
	case output > 0 && args[output-1] == "-o":
		plain := slices.Equal(args, []string{"build", "-o", binary})
		args[output] = cellProgram()
		// After any error the real go builds the source as it is, so every message is about the learner's own text.
		if buildMarked(args, plain) != nil {
			if err := buildFetching(args); err != nil {
				return err
			}
			_ = buildMarked(args, plain) // It lacked only a module, as a rule. If not, the plain build stands.
		}
		return linkGuard(binary)
	case len(args) > 0 && args[0] == "build":
		return buildFetching(args)
	}
	return execInto(realGo, args...)
}

// buildMarked builds the cell with its initialisers marked: directly, if it is a plain build of a usual cell.
func buildMarked(args []string, plain bool) error {
	p, err := readProgram()
	if err != nil {
		return err
	}
	marked := scratch("marked.go")
	if err := os.WriteFile(marked, p.marked(), 0o600); err != nil {
		return err
	}
	if plain && canBuildDirectly(p) {
		return buildDirectly(p, marked)
	}
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{filepath.Base(p.path): marked}})
	if err != nil {
		return err
	}
	if err := os.WriteFile(scratch("overlay.json"), overlay, 0o600); err != nil {
		return err
	}
	// What a build that succeeds has to say, as with -gcflags=-m, GoNB does not show.
	return exec.Command(realGo, slices.Insert(slices.Clone(args), 1, "-overlay", scratch("overlay.json"))...).Run()
}

func inCellDir() bool {
	here, err1 := os.Stat(".")
	cell, err2 := os.Stat(cellDir)
	return err1 == nil && err2 == nil && os.SameFile(here, cell)
}

var moduleLine = regexp.MustCompile(`(?m)^module\s.*$`)

// initModule gives the cells a module that requires the course, and whatever the
// course does. Unlike a go.work, this needs no network and allows any path.
// GoNB calls it at the start and on %reset.
func initModule(name string) error {
	mod, err1 := os.ReadFile(filepath.Join(courseDir, "go.mod"))
	sum, err2 := os.ReadFile(filepath.Join(courseDir, "go.sum"))
	if err := errors.Join(err1, err2); err != nil {
		return fmt.Errorf("the course is no longer in %s: start pathlab again where it now is", courseDir)
	}
	mod = moduleLine.ReplaceAllLiteral(mod, []byte("module "+name))
	mod = fmt.Appendf(mod, "\nrequire %[1]s v0.0.0\n\nreplace %[1]s => %[2]q\n", cells.Module, courseDir)
	return errors.Join(os.WriteFile("go.mod", mod, 0o600), os.WriteFile("go.sum", sum, 0o600))
}

var (
	missingPackage = regexp.MustCompile(
		`(?:no required module provides|missing go\.sum entry for module providing) package ([^\s;:]+)`)
	faultInCourse = regexp.MustCompile(`(?m)^[^\n:]*/(pathkit|charts|exercise|internal)/[^\n:]*\.go:\d+`)
	// The package's name is random, and means nothing to the learner.
	packageHeading = regexp.MustCompile(`(?m)^# gonb_.*\n`)
)

// buildFetching runs the real go, and once more after fetching the modules that it missed.
func buildFetching(args []string) error {
	output, err := exec.Command(realGo, args...).CombinedOutput()
	advice, _ := os.ReadFile(filepath.Join(courseDir, cells.OutOfDateFile)) // As a rule there is none.
	if err != nil && len(advice) > 0 && faultInCourse.Match(output) {
		fmt.Fprintf(os.Stderr, "%s%s", advice, output)
		return err
	}
	var missing []string
	for _, match := range missingPackage.FindAllSubmatch(output, -1) {
		importPath := string(match[1])
		if strings.HasPrefix(importPath+"/", cells.Module+"/") {
			return errors.New(cells.NoCoursePackage(importPath))
		}
		missing = append(missing, importPath)
	}
	if len(missing) > 0 {
		output, err = exec.Command(realGo, append([]string{"get"}, missing...)...).CombinedOutput()
		if err != nil {
			return fmt.Errorf("cannot download %s: check the import path and the network\n%s",
				strings.Join(missing, ", "), output)
		}
		output, err = exec.Command(realGo, args...).CombinedOutput()
	}
	fmt.Fprintf(os.Stderr, "%s", packageHeading.ReplaceAll(output, nil))
	return err
}

// linkGuard puts this program where GoNB expects the compiled cell.
func linkGuard(binary string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	if err := os.RemoveAll(binary); err != nil {
		return err
	}
	return os.Symlink(self, binary)
}
