package check

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/cmd/check/roster"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// A paper is a lesson as it was set to a class.
type paper struct {
	lesson
	files     map[string][]byte
	questions []question
	// seeds numbers the ids that give the students their seeds.
	seeds map[string]int
}

// A question is a cell whose boxes carry points.
type question struct {
	original.BoxCell
	// cellID is what the cell was called when the students' copies were made.
	cellID string
	// asking holds the cell as it was asked with each of the seeds.
	asking []*notebook.Cell
}

// setPapers works out each student's questions from the originals.
func (c *class) setPapers(ctx context.Context, b *builder) error {
	var students []roster.Student
	seeds := map[string]int{}
	for i, s := range c.students {
		_, known := seeds[s.seedID]
		if i == 0 || len(s.notebooks) > 0 && !known { // Somebody's questions must give the gradebook its columns.
			seeds[s.seedID] = len(students)
			students = append(students, roster.Student{ID: s.seedID})
		}
	}
	for _, l := range c.key {
		p, err := newPaper(l, seeds, c.handedOutBoxCells(l))
		if err != nil {
			return cli.WithStatus(cli.StatusBadInput, err)
		}
		err = inParallel(ctx, len(p.questions), func(ctx context.Context, i int) (err error) {
			q := &p.questions[i]
			q.asking, err = Rehearsal{b}.Boxes(ctx, l.original, q.Index, students)
			for _, cell := range q.asking {
				cell.ID = q.cellID
			}
			return err
		})
		if err != nil {
			return err
		}
		c.papers = append(c.papers, p)
	}
	return nil
}

// sealedCell finds, in the code that `pathlab assign` writes for a box, the id of the cell that it was made from.
var sealedCell = regexp.MustCompile(`\\"seal\\":\{\\"id\\":\\"([^"]+)/1\\"`)

// handedOutBoxCells returns the ids that the lesson's box cells had when it was handed out, as most copies tell it.
func (c *class) handedOutBoxCells(l lesson) (commonest []string) {
	counts := map[string]int{}
	for _, s := range c.students {
		for _, read := range s.copies {
			if original.StampOf(read.Notebook).Lesson != l.name {
				continue
			}
			var ids []string
			for _, cell := range read.Cells {
				match := sealedCell.FindStringSubmatch(cell.Source)
				if match != nil && !slices.Contains(ids, match[1]) {
					ids = append(ids, match[1])
				}
			}
			counts[fmt.Sprint(ids)]++
			if counts[fmt.Sprint(ids)] > counts[fmt.Sprint(commonest)] {
				commonest = ids
			}
		}
	}
	return commonest
}

// newPaper finds the answers to a box by the id of its cell. Boxes that have been moved to new cells since
// the lesson was handed out take, in order, the ids that it no longer has.
func newPaper(l lesson, seeds map[string]int, handedOut []string) (p paper, err error) {
	p = paper{lesson: l, seeds: seeds}
	for i := range p.tasks {
		p.tasks[i].stubIsToDo = false // Only a run tells the gradebook whether an exercise has medals.
	}
	p.files, err = l.original.Files()
	if err != nil {
		return p, err
	}
	boxCells, err := l.original.BoxCells()
	var moved []int
	gone := slices.Clone(handedOut)
	for i, cell := range boxCells {
		id := l.original.Cells[cell.Index].ID
		p.questions = append(p.questions, question{BoxCell: cell, cellID: id})
		gone = slices.DeleteFunc(gone, func(old string) bool { return old == id })
		if !slices.Contains(handedOut, id) {
			moved = append(moved, i)
		}
	}
	switch {
	case len(moved) == len(gone):
		for i, id := range gone {
			p.questions[moved[i]].cellID = id
		}
	case len(moved) > 0 && len(gone) > 0:
		return p, l.original.At(boxCells[moved[0]].Index, errors.New("boxes have been both moved and added or removed "+
			"since the copies were made, so their answers cannot be told apart: give --key the notebook as it was then"))
	}
	return p, err
}

// boxName is the heading of the paper's nth box, counted from 1.
func (c *class) boxName(p paper, n int) string {
	if len(c.papers) > 1 {
		return fmt.Sprint(p.name, " box-", n)
	}
	return fmt.Sprint("box-", n)
}
