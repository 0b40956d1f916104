package cells

import (
	"fmt"
	"strings"
)

// A Build is what it takes to run a cell where there is no kernel.
type Build struct {
	// Stdout and Stderr are what the cell's commands print, and any note, before its program runs.
	Stdout string `json:"stdout"`
	Stderr string `json:"stderr"`
	// Failure says why the cell cannot run.
	Failure *Failure `json:"failure"`
	// Source is its program, or "" after a failure, or if the cell holds no Go.
	// See [Places] for the positions in it.
	Source string `json:"source"`
	// Env holds the variables that %env lines have set.
	Env map[string]string `json:"env"`
	// Reached is the part of Source that a figure may store, as [Reached] gives it.
	Reached string `json:"reached"`
}

// Run returns the build of a notebook's cell, as if the cells above it had been run in order. They are all
// code cells, and are numbered from 1. The program holds the cell's own declarations, and of the others only
// what it leads to, the variables that could change those, and those that exist to be run: init functions and
// variables with no name.
//
// If the program does not compile, call Run again with the compiler's messages added to those
// it was given before. It then does without a broken cell above, if it can, or else explains the failure.
func Run(notebook []string, index int, messages ...string) Build {
	n := newRun(notebook, index)
	b := n.obeyCommands()
	if b.Source != "" && len(messages) > 0 {
		return Build{Failure: n.failure(messages[0])}
	}
	if b.Failure != nil || b.Source != "" || strings.TrimSpace(n.own.asFile()) == "" {
		return b
	}
	fault := n.earlyError()
	if fault != "" {
		b.Failure = n.failure(fault)
		return b
	}
	r, fault := n.afterFailures(messages)
	b.Stderr += n.passedOver(r)
	if fault != "" {
		b.Failure = n.failure(fault)
		return b
	}
	b.Source, b.Reached = r.write(byNumber), Reached(n.history)
	return b
}

// A run is a cell in its notebook.
type run struct {
	own *Cell
	// history is the cells above and then own.
	history, below []*Cell
	// notPackages are names that were taken for those of packages, until the compiler said otherwise.
	notPackages []string
}

func newRun(notebook []string, index int) *run {
	all := make([]*Cell, len(notebook))
	s := newScope()
	for i, text := range notebook {
		c := Parse(text, i+1)
		all[i] = c
		if i >= index {
			continue
		}
		c.Refused = c.refusal() != ""
		s.obey(c)
		_, old := s.conflict(c)
		c.Rejected = old != nil
		s.keep(c)
	}
	return &run{own: all[index], history: all[:index+1], below: all[index+1:]}
}

func (n *run) above() []*Cell { return n.history[:len(n.history)-1] }

// earlyError returns, in the compiler's form, an error that the program would not show.
func (n *run) earlyError() string {
	_, fault := n.own.parseWhole()
	if fault != nil {
		return fmt.Sprintf("cell-%d:%d:%d: %s", n.own.Number, fault.Pos.Line, fault.Pos.Column, fault.Msg)
	}
	s := scopeAfter(n.above())
	s.obey(n.own)
	name, old := s.conflict(n.own)
	if old == nil {
		return ""
	}
	s.remember(n.own)
	d := s.declared[name]
	return fmt.Sprintf("cell-%d:%d:%d: %s redeclared in this block", n.own.Number, d.firstLine, d.column, name)
}

func (n *run) reach() *reach {
	s := scopeAfter(n.history)
	r := newReach(s.lookup)
	r.likeKernel = s
	for name, d := range s.declared {
		if d.cell == n.own || d.kind == initialiser {
			r.take(name)
		}
	}
	r.addMain(s, n.own)
	for name, importPath := range n.own.Imports() {
		// The compiler then says whether the package is to be had, even if its name is not the end of its path.
		if r.chosen[name] == nil && name[0] != '.' && ImportPath(name, nil) != importPath {
			r.add("_ "+importPath, &declaration{
				kind: imported, names: []string{"_"}, path: importPath, pieces: []string{importLine("_", importPath)},
			})
		}
	}
	for _, name := range n.notPackages {
		delete(r.members, name)
	}
	return r
}

// Draft returns a file that holds a notebook's last cell and all that the others declare, for an editor
// to look into. Its positions are such as cell-3:2:1.
func Draft(notebook []string) string {
	n := newRun(notebook, len(notebook)-1)
	s := scopeAfter(n.history)
	r := newReach(s.lookup)
	for _, name := range s.names() {
		r.take(name)
	}
	r.addMain(s, n.own)
	return r.write(byNumber)
}
