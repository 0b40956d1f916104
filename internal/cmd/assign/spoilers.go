package assign

import (
	"errors"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

const spoiledNote = "// This cell is left out of your copy, since its code would give an answer away."

// leaveOutSpoilers empties the cells that are tagged as spoilers, and those that cannot run without a function
// of theirs or of a model answer. It returns the ones in whose place students should find a note.
func (h *handout) leaveOutSpoilers() (noted []int, err error) {
	var secret []string
	for _, c := range h.code {
		cell := h.original.Cells[c.Number-1]
		for _, d := range c.Declarations() {
			isSecret := cell.HasTag(notebook.TagSolution) || cell.HasTag(notebook.TagSpoiler) && d.Keyword == token.FUNC
			if isSecret && !slices.Contains(h.answers, ownerOf(d.Names[0])) {
				secret = append(secret, d.Names...)
			}
		}
	}
	needs := h.needsOfCells()
	for i, cell := range h.cells {
		if h.emptied[i] {
			continue
		}
		at := slices.IndexFunc(secret, func(name string) bool { return needs[i][name] })
		asker := slices.Index(h.original.Cells, h.original.Asker(i))
		switch {
		case slices.Contains(noted, asker): // It would wait for a guess that nobody can make.
			h.remark(i, "left out with cell %d", asker+1)
			h.emptied[i] = true
			continue
		case cell.HasTag(notebook.TagSpoiler):
			h.remark(i, "a spoiler, left out")
		case at >= 0:
			h.remark(i, "left out, since it needs %s, which gives an answer away", secret[at])
		default:
			continue
		}
		if h.original.Cells[i].IsExercise() {
			return nil, h.original.At(i, errors.New("students need this exercise, but it is a spoiler or uses one: "+
				"put the cases that do between // BEGIN HIDDEN TESTS and // END HIDDEN TESTS"))
		}
		h.emptied[i] = true
		if cell.Type == notebook.Code {
			noted = append(noted, i)
		}
	}
	return noted, nil
}

var (
	heading = regexp.MustCompile(`(?m)^#{1,6} `)
	// searchFigures are the members of package charts that show a search at work.
	searchFigures = strings.Fields("Play Compare Expansions Heat HeatOfF HeatOfTrueCost HeatOfOverestimates")
)

// leaveOutWhatShows empties the cells that give away the answer of the box at index: those that wait for it and,
// as far as the next heading or question, those that search its map, each with the line that leads up to it.
func (h *handout) leaveOutWhatShows(index int) {
	cells, asked, inSection := h.original.Cells, original.Reach(h.code, index), true
	leaveOut := func(i int) {
		if !h.emptied[i] {
			h.remark(i, "left out, since it gives away the answer to cell %d", index+1)
		}
		h.emptied[i] = true
	}
	for i := index + 1; i < len(cells) && h.boxes[i] == 0; i++ {
		cell := cells[i]
		inSection = inSection && !cell.IsExercise() && (cell.Type == notebook.Code || !heading.MatchString(cell.Source))
		switch {
		case cell.IsExercise():
		case h.original.Asker(i) == cells[index]:
			leaveOut(i)
		case inSection && cell.Type == notebook.Code && h.searches(i, asked):
			leaveOut(i)
			if cells[i-1].Type == notebook.Markdown && !strings.Contains(strings.TrimSpace(cells[i-1].Source), "\n") {
				leaveOut(i - 1)
			}
		}
	}
}

// searches reports whether a cell shows a search that has a declaration in common with a box.
func (h *handout) searches(index int, asked cells.Uses) bool {
	uses := original.Reach(h.code, index)
	shared := slices.ContainsFunc(h.code, func(c *cells.Cell) bool {
		return slices.ContainsFunc(c.Names(), func(name string) bool { return uses.Names[name] && asked.Names[name] })
	})
	return shared && slices.ContainsFunc(uses.Members["charts"], func(name string) bool {
		return slices.Contains(searchFigures, name)
	})
}
