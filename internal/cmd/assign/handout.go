package assign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// A handout is an original less all that would give an answer away. Its maps are keyed by a cell's index.
type handout struct {
	original original.Original
	// code is the original's.
	code []*cells.Cell
	// cells has one for each of the original's. Those with no source are left out of the copies.
	cells []*notebook.Cell
	// answers are the names that students write, and secrets the top-level variables that hold an expected value.
	answers []string
	secrets map[string]int
	// boxes holds what each box of a cell is worth. Such a cell is emptied, as is one that shows a box's answer:
	// it keeps only the declarations that other cells need.
	boxes   map[int]float64
	emptied map[int]bool
	// remarks are for the teacher.
	remarks map[int][]string

	// What the rehearsal found for each student.
	seals  map[int][][]string
	asking map[int][]*notebook.Cell
}

func newHandout(o original.Original, hints bool) (*handout, error) {
	h := &handout{
		original: o, code: original.Code(o.Notebook), secrets: map[string]int{}, boxes: map[int]float64{},
		emptied: map[int]bool{}, remarks: map[int][]string{},
	}
	boxCells, err := o.BoxCells()
	if err != nil {
		return nil, err
	}
	for _, box := range boxCells {
		h.boxes[box.Index], h.emptied[box.Index] = box.Points, true
	}
	for _, cell := range o.Cells {
		h.answers = append(h.answers, cell.Answers()...)
	}
	for i := range o.Cells {
		cell, err := h.strip(i, hints)
		if err != nil {
			return nil, o.At(i, err)
		}
		h.cells = append(h.cells, cell)
	}
	for _, box := range boxCells {
		h.leaveOutWhatShows(box.Index)
	}
	noted, err := h.leaveOutSpoilers()
	if err != nil {
		return nil, err
	}
	if err := h.leaveOutDeclarations(); err != nil {
		return nil, err
	}
	for _, index := range noted {
		h.cells[index].Source = strings.TrimSpace(spoiledNote + "\n\n" + h.cells[index].Source)
	}
	h.clearOutputs()
	return h, nil
}

func (h *handout) remark(index int, format string, args ...any) {
	h.remarks[index] = append(h.remarks[index], fmt.Sprintf(format, args...))
}

// strip returns a cell without what can be told, from that cell alone, to be an answer.
func (h *handout) strip(index int, hints bool) (_ *notebook.Cell, err error) {
	from := h.original.Cells[index]
	cell := *from
	cell.Metadata, cell.ExecutionCount = harmlessMetadata(from), 0
	cell.Source, err = from.WithoutRegions()
	switch {
	case err != nil:
	case from.HasTag(notebook.TagSolution):
		cell.Source = ""
		h.remark(index, "a model answer, left out")
	case from.Type != notebook.Code:
		cell.Source = withoutFolds(cell.Source, hints)
		if cell.Source != from.Source {
			cell.DropUnusedAttachments()
			h.remark(index, "its hints or answers are left out")
		}
	default:
		err = h.refuse(index)
		if err == nil {
			cell.Source, err = h.withoutExpectedValues(index, strings.ReplaceAll(cell.Source, "\r\n", "\n"))
		}
	}
	return &cell, err
}

// harmlessMetadata keeps what says how to show a cell. The rest may be the teacher's own answers and drawings.
func harmlessMetadata(cell *notebook.Cell) map[string]any {
	kept := map[string]any{}
	for _, key := range []string{"tags", "jupyter", "editable", "deletable", "slideshow"} {
		if value, set := cell.Metadata[key]; set {
			kept[key] = value
		}
	}
	if !cell.IsExercise() {
		return kept
	}
	kept["pathlab"] = map[string]any{"exercise": cell.ExerciseID()}
	if !cell.HasTag(notebook.TagExercise) {
		tags, _ := kept["tags"].([]any)
		kept["tags"] = append(slices.Clone(tags), notebook.TagExercise)
	}
	return kept
}

// clearOutputs keeps an output only if the student's cell would give the same.
func (h *handout) clearOutputs() {
	differs := map[string]bool{}
	for _, c := range h.code {
		kept := cells.Parse(h.cells[c.Number-1].Source, 0).Names()
		for _, name := range c.Names() {
			differs[name] = differs[name] || !slices.Contains(kept, name) || slices.Contains(h.answers, name)
		}
	}
	for _, c := range h.code {
		cell, uses := h.cells[c.Number-1], original.Reach(h.code, c.Number-1)
		hasCommands := slices.ContainsFunc(c.Commands, func(command cells.Command) bool { return command.Name != "%%" })
		if cell.Source != h.original.Cells[c.Number-1].Source || cell.IsExercise() || hasCommands || !c.Parses() ||
			!isOnly(uses.Members["exercise"], "Queue", "Path") || // The others give a seed or a verdict.
			slices.ContainsFunc(uses.All(), func(name string) bool { return differs[name] }) {
			cell.Outputs = nil
		}
	}
}

func isOnly(members []string, allowed ...string) bool {
	return !slices.ContainsFunc(members, func(name string) bool { return !slices.Contains(allowed, name) })
}
