package assign

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/exercise/game"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/cmd/check/roster"
	"github.com/pathlab-go/pathlab/internal/cmd/check/work"
	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// notebookFor returns the copy for a student, who is the nth of those that were rehearsed.
func (h *handout) notebookFor(n int, student roster.Student) (*notebook.Notebook, error) {
	cells, err := h.cellsFor(n, student)
	nb := notebook.New(slices.DeleteFunc(cells, func(c *notebook.Cell) bool {
		return strings.TrimSpace(c.Source) == "" && !c.IsExercise()
	})...)
	if info, known := h.original.Metadata["language_info"]; known {
		nb.Metadata["language_info"] = info
	}
	original.Stamp{Lesson: h.original.Name, Student: original.Token(student.ID)}.Put(nb)
	return nb, err
}

var seedCall = regexp.MustCompile(`\bexercise\.Seed\(\s*("(?:[^"\\\n]|\\.)*"|` + "`[^`]*`" + `)\s*\)`)

// cellsFor returns a cell for each of the original's.
func (h *handout) cellsFor(n int, student roster.Student) (cells []*notebook.Cell, err error) {
	for index, shared := range h.cells {
		cell := *shared
		cells = append(cells, &cell)
		if cell.Type != notebook.Code {
			continue
		}
		cell.Source = seedCall.ReplaceAllStringFunc(cell.Source, func(call string) string {
			label, _ := strconv.Unquote(seedCall.FindStringSubmatch(call)[1]) // A bad one does not compile.
			return strconv.Itoa(exercise.SeedFor(label, student.ID))
		})
		switch {
		case h.boxes[index] > 0:
			if err := sealBoxes(&cell, h.asking[index][n], h.boxes[index]); err != nil {
				return nil, h.original.At(index, err)
			}
		case h.seals[index] != nil && cell.CallsCheck() && h.hasSealedWants():
			cell.Source = asHomework(cell.Source, h.seals[index][n])
		case cell.CallsCheck() || strings.Contains(cell.Source, "exercise.Play("):
			cell.Source = asHomework(cell.Source, nil)
		}
	}
	return cells, nil
}

func (h *handout) hasSealedWants() bool {
	return slices.ContainsFunc(h.cells, func(c *notebook.Cell) bool { return strings.Contains(c.Source, sealedWant) })
}

// asHomework has a cell's checks keep the right results to themselves.
func asHomework(source string, seals []string) string {
	t := parse(source)
	if t == nil || len(t.statements()) == 0 {
		return source
	}
	var arguments strings.Builder
	for i, seal := range slices.Compact(slices.Sorted(slices.Values(seals))) {
		if i%3 == 0 {
			arguments.WriteString("\n\t")
		} else {
			arguments.WriteString(" ")
		}
		arguments.WriteString(strconv.Quote(seal) + ",")
	}
	at := t.offset(t.statements()[0].Pos())
	return source[:at] + "exercise.Homework(" + strings.TrimSuffix(arguments.String(), ",") + ")\n" + source[at:]
}

// sealBoxes has an emptied cell show the boxes in another's outputs, without their answers.
func sealBoxes(cell, asking *notebook.Cell, points float64) error {
	boxes, err := work.Answers(asking)
	if err != nil {
		return err
	}
	parts := []string{"// This cell makes an answer box. Run it, and leave it as it is.", cell.Source, "%%"}
	title := "For " + count(points, "point", "points")
	for _, box := range boxes {
		spec, err := box.Spec.Sealed(box.SealID)
		if err != nil {
			return err
		}
		question, err := json.Marshal(spec)
		if err != nil {
			return err
		}
		parts = append(parts, fmt.Sprintf("game.Sealed(%q, %q)", title, question))
		shown := figure.Unshown(func() *figure.Figure { return game.Sealed(title, string(question)) })
		if shown.Err() != nil {
			return shown.Err()
		}
		_, _, still := figure.Parts(shown)
		data := map[string]any{"text/html": shown.HTML(), "text/plain": still.Alt}
		cell.Outputs = append(slices.Clip(cell.Outputs), notebook.Output{Type: notebook.DisplayData, Data: data})
	}
	cell.Source = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
	cell.Metadata = maps.Clone(cell.Metadata)
	cell.Metadata["jupyter"] = map[string]any{"source_hidden": true}
	return nil
}
