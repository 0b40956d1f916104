// Completer answers one of Jupyter's requests for completion or help: JSON on stdin, the reply's content on stdout.
// It prints nothing if the cursor is not in Go, but in a special command.
//
// The kernel's shim runs it in the cells' module. It is built with the shim, so it too
// imports only the standard library and what is under package cells.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/pathlab-go/pathlab/internal/cells"
)

// A request is the content of Jupyter's, with its kind and the cells that have run.
type request struct {
	Kind    string
	History []string
	Code    string
	// Cursor counts code points.
	Cursor uint `json:"cursor_pos"`
}

func main() {
	err := serve()
	if err != nil {
		fmt.Fprintln(os.Stderr, "completer:", err)
		os.Exit(1)
	}
}

func serve() error {
	var r request
	if err := json.NewDecoder(os.Stdin).Decode(&r); err != nil {
		return err
	}
	reply, err := r.answer()
	if err != nil || reply == nil {
		return err
	}
	reply["status"] = "ok"
	return json.NewEncoder(os.Stdout).Encode(reply)
}

func (r request) answer() (map[string]any, error) {
	code := []rune(r.Code)
	before := code[:min(r.Cursor, uint(len(code)))]
	p := &place{notebook: append(slices.Clip(r.History), r.Code), before: before, packages: library{}}
	switch {
	case r.Kind == "complete_request":
		return p.completion()
	case inCommand(r.Code, strings.Count(string(before), "\n")):
		return nil, nil
	}
	return p.help()
}

// inCommand reports whether a line of a cell, counted from 0, holds something other than Go.
func inCommand(cell string, line int) bool {
	lineOf := func(text string) string { return strings.TrimSpace(strings.Split(text, "\n")[line]) }
	return lineOf(cell) != lineOf(cells.Parse(cell, 0).Code())
}

// A place is a cursor in the last cell of a notebook.
type place struct {
	notebook []string
	before   []rune // what the cell has before the cursor
	packages library
}

// index and offset are as package complete takes them.
func (p *place) index() int  { return len(p.notebook) - 1 }
func (p *place) offset() int { return len(utf16.Encode(p.before)) }
