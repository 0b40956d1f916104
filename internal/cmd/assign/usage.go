package assign

import (
	"go/token"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
)

// A usage gives, for each top-level name, the names that any version of it uses. A method counts as its type.
type usage map[string][]string

func ownerOf(name string) string {
	owner, _, _ := strings.Cut(name, ".")
	return owner
}

func usageIn(code []*cells.Cell) usage {
	u := usage{}
	for _, c := range code {
		for _, d := range c.Declarations() {
			for _, name := range d.Names {
				u[ownerOf(name)] = append(u[ownerOf(name)], d.Uses.All()...)
			}
		}
	}
	return u
}

// reach returns some names, and all that they lead to.
func (u usage) reach(names []string) map[string]bool {
	reached := map[string]bool{}
	for queue := slices.Clone(names); len(queue) > 0; queue = queue[1:] {
		if !reached[queue[0]] {
			reached[queue[0]], queue = true, append(queue, u[queue[0]]...)
		}
	}
	return reached
}

// reachFilled is reach, with the initialisers of the variables that it comes to, but for those in emptied cells.
func (u usage) reachFilled(names []string, code []*cells.Cell, emptied map[int]bool) map[string]bool {
	reached := u.reach(names)
	for _, c := range code {
		for _, d := range c.Declarations() {
			if d.Initialiser && !emptied[c.Number-1] && !reached[ownerOf(d.Names[0])] &&
				slices.ContainsFunc(u.filledBy(d, code), func(name string) bool { return reached[name] }) {
				return u.reachFilled(append(names, ownerOf(d.Names[0])), code, emptied)
			}
		}
	}
	return reached
}

// filledBy returns the variables that an initialiser is there for: those that it or its helpers
// assign to or, if there are none, all that it leads to.
func (u usage) filledBy(initialiser cells.Declaration, code []*cells.Cell) []string {
	reached, assigned := u.reach([]string{ownerOf(initialiser.Names[0])}), slices.Clone(initialiser.Fills)
	var variables []string
	for _, c := range code {
		for _, d := range c.Declarations() {
			if !slices.ContainsFunc(d.Names, func(name string) bool { return reached[ownerOf(name)] }) {
				continue
			}
			assigned = append(assigned, d.Changes...)
			if d.Keyword == token.VAR && !d.Initialiser {
				variables = append(variables, d.Names...)
			}
		}
	}
	assigned = slices.DeleteFunc(assigned, func(name string) bool { return !slices.Contains(variables, name) })
	if len(assigned) == 0 {
		return variables
	}
	return assigned
}
