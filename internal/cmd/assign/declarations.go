package assign

import (
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

func usedByStatements(c *cells.Cell) []string {
	_, uses, _ := c.Statements() // What does not parse uses nothing.
	return uses.All()
}

// needsOfCells returns all that each code cell leads to, as the handout stands, by the cell's index.
func (h *handout) needsOfCells() map[int]map[string]bool {
	code, needs := original.Code(notebook.New(h.cells...)), map[int]map[string]bool{}
	all := usageIn(code)
	for _, c := range code {
		names := usedByStatements(c)
		for _, d := range c.Declarations() {
			names = append(names, d.Uses.All()...)
		}
		needs[c.Number-1] = all.reach(names)
	}
	return needs
}

// needed returns the names that students need: all but those that only the code which was taken out has a use for.
func (h *handout) needed() map[string]bool {
	before, now := usageIn(h.code), original.Code(notebook.New(h.cells...))
	var wasUsed, asked, roots []string
	for _, c := range h.code {
		wasUsed = append(wasUsed, usedByStatements(c)...)
		if h.boxes[c.Number-1] > 0 {
			asked = append(asked, usedByStatements(c)...)
		}
	}
	used, inQuestion := before.reachFilled(wasUsed, h.code, nil), before.reach(asked)
	for _, c := range now {
		if h.emptied[c.Number-1] {
			continue
		}
		roots = append(roots, usedByStatements(c)...)
		for _, d := range c.Declarations() {
			name := ownerOf(d.Names[0])
			_, secret := h.secrets[name]
			// A variable that a box uses may be what the question is about.
			if !used[name] || inQuestion[name] && d.Keyword != token.FUNC && !secret {
				roots = append(roots, name)
			}
		}
	}
	after := usageIn(now)
	for i, cell := range h.original.Cells { // Whatever a model answer calls, a student may call too.
		model, err := h.original.Solution(i)
		if len(cell.Answers()) == 0 || err != nil {
			continue
		}
		for name, uses := range usageIn([]*cells.Cell{cells.Parse(model, 0)}) {
			if slices.Contains(h.answers, name) {
				roots = append(append(roots, name), uses...)
			}
		}
	}
	return after.reachFilled(append(roots, h.answers...), now, h.emptied)
}

// leaveOutDeclarations removes what only answers used, and the teacher's drafts of what students are to write.
func (h *handout) leaveOutDeclarations() error {
	needed := h.needed()
	for i, cell := range h.cells {
		if cell.Type != notebook.Code {
			if h.emptied[i] {
				cell.Source = ""
			}
			continue
		}
		c, own := cells.Parse(cell.Source, 0), h.original.Cells[i].Answers()
		var kept []string
		for _, d := range slices.Backward(c.Declarations()) {
			name := ownerOf(d.Names[0])
			isDraft := len(own) == 0 && slices.Contains(h.answers, name)
			if isDraft || !slices.ContainsFunc(d.Names, func(name string) bool { return needed[ownerOf(name)] }) {
				cell.Source = withoutLines(cell.Source, d.FirstLine, d.LastLine)
				if !h.emptied[i] {
					h.remark(i, "%s is left out, since it is or gives an answer", d.Names[0])
				}
				continue
			}
			for _, name := range d.Names {
				at, secret := h.secrets[name]
				if secret && d.Keyword != token.FUNC && !computed.MatchString(d.Text) {
					return h.original.At(at, secretError(name))
				}
			}
			kept = slices.Insert(kept, 0, d.Text)
		}
		if h.emptied[i] {
			cell.Source = strings.Join(append(importLines(c), kept...), "\n\n")
		}
	}
	return nil
}

// importLines keeps an emptied cell's imports, which the cells below it may rely on.
func importLines(c *cells.Cell) (lines []string) {
	imports := c.Imports()
	for _, name := range slices.Sorted(maps.Keys(imports)) {
		lines = append(lines, fmt.Sprintf("import %s %q", strings.Fields(name)[0], imports[name]))
	}
	return lines
}
