package assign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// boxOptions are the members of package game that show nothing of their own.
var boxOptions = strings.Fields("Ask Because Choices Hints Map On Option Within")

// refuse finds the code cells of which no safe copy can be made.
func (h *handout) refuse(index int) error {
	history, cell := original.History(h.code, index), h.original.Cells[index]
	own := history[len(history)-1]
	for name, path := range own.Imports() {
		if strings.HasPrefix(path, cells.Module+"/exercise") && name != cells.PackageName(path) {
			return fmt.Errorf("it imports %s under another name, which hides its answers from assign", path)
		}
	}
	if cell.HoldsSolution() && own.Err != nil {
		return own.Err
	}
	if check.UsesSeed(seedCall.ReplaceAllString(own.Code(), "0")) {
		return errors.New(`exercise.Seed needs its label in quotes, as in exercise.Seed("week 3")`)
	}
	_, uses, _ := own.Statements()
	checksOwnCode := slices.ContainsFunc(own.Names(), func(name string) bool { return uses.Names[name] })
	if cell.CallsCheck() && checksOwnCode && !h.checksAnExercise(own) && !cell.HasTag(notebook.TagReveal) {
		return errors.New("it checks code that students would be given whole: " +
			"put the answer between // BEGIN SOLUTION and // END SOLUTION")
	}
	if h.boxes[index] > 0 && (cell.IsExercise() || showsMoreThanBoxes(original.Reach(h.code, index))) {
		return errors.New("a box that carries points needs a cell of its own, since students do not get " +
			"that cell's code: move what else it shows, or add the line // Points: 0")
	}
	return nil
}

func (h *handout) checksAnExercise(c *cells.Cell) bool {
	for i, cell := range h.original.Cells {
		if cell.IsExercise() && original.CheckOf(h.code, i) == c {
			return true
		}
	}
	return false
}

func showsMoreThanBoxes(uses cells.Uses) bool {
	return !isOnly(uses.Members["game"], boxOptions...) || !isOnly(uses.Members["charts"], "Must", "Range") ||
		slices.ContainsFunc(uses.Members["fmt"], func(name string) bool { return strings.HasPrefix(name, "Print") })
}
