package cells

import (
	"go/token"
	"slices"
)

// A Declaration is a function, a method, a type, a line of variables or a group of constants.
type Declaration struct {
	// Names are as [Cell.Names] gives them.
	Names   []string
	Keyword token.Token
	Text    string
	Uses    Uses
	// Changes lists the variables that it assigns to when it is called, and Fills those that it does as an Initialiser:
	// an init function, or a var with no name.
	Changes, Fills []string
	Initialiser    bool
	// FirstLine and LastLine are counted in its cell, from 1.
	FirstLine, LastLine int
}

func (d *declaration) isCode() bool {
	return d.kind != imported && d.kind != removal && d.kind != statements
}

func (d *declaration) exported(declares func(name string) bool) Declaration {
	out := Declaration{
		Names: d.names, Keyword: d.keyword, Text: d.prefix() + d.text(declares), Uses: d.uses,
		FirstLine: d.firstLine, LastLine: d.lastLine, Initialiser: d.kind == initialiser,
	}
	if out.Initialiser {
		out.Fills = d.uses.assigned
	} else {
		out.Changes = d.uses.assigned
	}
	return out
}

// Declarations lists what the cell declares, imports aside.
func (c *Cell) Declarations() (all []Declaration) {
	for _, d := range c.declarations {
		if d.isCode() {
			all = append(all, d.exported(func(string) bool { return true }))
		}
	}
	return all
}

// Behind returns the declarations that some names lead to once the cells have been run in order.
// It neither takes nor follows those of the names in stops.
func Behind(history []*Cell, names, stops []string) (all []Declaration) {
	s := scopeAfter(history)
	r := newReach(func(name string) *declaration {
		if slices.Contains(stops, name) {
			return nil
		}
		return s.declared[name]
	})
	for _, name := range names {
		r.take(name)
	}
	r.takeUnnamed(s.names())
	for _, d := range r.declarations() {
		all = append(all, d.exported(func(name string) bool { return r.chosen[name] == d }))
	}
	return all
}
