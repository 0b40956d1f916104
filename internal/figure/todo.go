package figure

import (
	"errors"
	"fmt"

	"github.com/pathlab-go/pathlab/internal/figure/caller"
)

// ErrToDo is what an exercise panics with until the learner has written it. They know it as exercise.ToDo.
var ErrToDo = errors.New("this exercise is not solved yet")

// ToDoNote stands in for a figure whose code is not written yet.
const ToDoNote = "This figure plays your code, which is not written yet. " +
	"Put it in place of panic(exercise.ToDo), run its cell, and then run this one."

// UnlessToDo returns the figure that draw shows. If draw comes to code that is not written yet,
// a note takes the figure's place and the cell does not fail, so that an untouched lesson runs to its end.
//
// Any other panic in a cell's code fails the cell with its cause and its line: the rest of the stack is pathlab's.
func UnlessToDo(draw func() *Figure) (f *Figure) {
	_, figureCall := caller.InCell()
	defer func() {
		switch reason := recover(); reason {
		case nil:
		case ErrToDo:
			ShowHTML(`<p style="font:italic 14px/1.5 system-ui,sans-serif">`+ToDoNote+"</p>", ToDoNote)
			f = Failed(ErrToDo)
		default:
			place, lastCall := caller.InCell()
			if InNotebook() && catching.Load() == 0 && place != "" && lastCall != figureCall {
				Fail(fmt.Errorf("panic: %v\nIt was at %s", reason, place))
			}
			panic(reason)
		}
	}()
	return draw()
}
