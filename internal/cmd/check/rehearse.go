package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/cmd/check/roster"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// A Rehearsal runs a teacher's own cells with each student's seed, as the marking does.
// Each cell is built once, however many students there are.
type Rehearsal struct{ builder *builder }

// NewRehearsal compiles the course's checks.
func NewRehearsal(ctx context.Context, shipped course.Content) (Rehearsal, error) {
	b, err := newBuilder(ctx, shipped, usualLimit)
	return Rehearsal{b}, err
}

// A Try is the verdict on an exercise for one student, and the seals of its cases.
type Try struct {
	exercise.Verdict
	Seals []string
}

// Exercise puts the answer in one notebook to the check in another. Both have the exercise at the same index.
func (r Rehearsal) Exercise(
	ctx context.Context, asked, answered original.Original, index int, students []roster.Student,
) (tries []Try, err error) {
	t, err := readTask(asked.Notebook, original.Code(asked.Notebook), index)
	if err != nil {
		return nil, cli.WithStatus(cli.StatusBadInput, asked.At(index, err))
	}
	history := original.History(original.Code(answered.Notebook), index)
	p := cells.NewSearch(history, []cells.Moment{{Cell: history[len(history)-1], Needs: t.needs}}).Next()
	if p == nil {
		return slices.Repeat([]Try{{Verdict: exercise.Verdict{Status: missing}}}, len(students)), nil
	}
	outcomes, err := r.run(ctx, asked, t.trialOf(p), students)
	for _, o := range outcomes {
		tries = append(tries, Try{o.Verdict, o.enclosed.Seals})
	}
	return tries, err
}

// run builds a trial once, and gives its outcome for each of the students.
func (r Rehearsal) run(
	ctx context.Context, o original.Original, t trial, students []roster.Student,
) ([]outcome, error) {
	named, err := o.Files()
	if err != nil {
		return nil, cli.WithStatus(cli.StatusBadInput, err)
	}
	p, err := r.builder.build(ctx, t)
	defer p.remove()
	if err != nil {
		return nil, err
	}
	if !t.isSeeded() {
		shared, err := r.builder.run(ctx, p, setting{files: named})
		return slices.Repeat([]outcome{shared}, len(students)), err
	}
	outcomes := make([]outcome, len(students))
	return outcomes, inParallel(ctx, len(students), func(ctx context.Context, i int) (err error) {
		outcomes[i], err = r.builder.run(ctx, p, setting{files: named, student: students[i].ID})
		return err
	})
}

// askingMain takes the name of the function that holds a cell's statements.
const askingMain = `package main
import pathlabHarness "` + course.Module + `/harness"
import pathlabGame "` + exercisePackage + `/game"
import pathlabCharts "` + course.Module + `/charts"
type pathlabAsk = func(string, any, ...pathlabGame.Option) *pathlabCharts.Figure
func pathlabReporting(ask pathlabAsk) pathlabAsk {
	return func(question string, answer any, options ...pathlabGame.Option) *pathlabCharts.Figure {
		box := ask(question, answer, options...)
		enclosure := pathlabHarness.Enclosure{Box: box.HTML()}
		if box.Err() != nil {
			enclosure.Fault = box.Err().Error()
		}
		pathlabHarness.Enclose(` + passwordGoesHere + `, enclosure)
		return box
	}
}
func main() {
	%s()
	pathlabHarness.Report(` + passwordGoesHere + `, map[string]string{"status": "solved"})
}
`

var callOfAsk = regexp.MustCompile(`\bgame\.Ask\b`)

// Boxes runs the cell at index for each student, and returns it with that student's answer boxes as its outputs.
// Saved outputs would not do: they may be stale, and are for one seed.
func (r Rehearsal) Boxes(
	ctx context.Context, o original.Original, index int, students []roster.Student,
) (asking []*notebook.Cell, err error) {
	history := original.History(original.Code(o.Notebook), index)
	own := history[len(history)-1]
	p := cells.NewSearch(history, []cells.Moment{{Cell: own, Needs: []string{own.Main()}}}).Next()
	if p == nil {
		return nil, cli.WithStatus(cli.StatusBadInput, o.At(index, errors.New("it uses a name that has been removed")))
	}
	t := trial{callOfAsk.ReplaceAllString(p.Source, "pathlabReporting($0)"), fmt.Sprintf(askingMain, own.Main())}
	outcomes, err := r.run(ctx, o, t, students)
	if err != nil {
		return nil, err
	}
	for i, out := range outcomes {
		cell, fault := &notebook.Cell{Type: notebook.Code, ID: o.Cells[index].ID}, ""
		for _, e := range out.enclosures {
			fault = cmp.Or(fault, e.Fault)
			cell.Outputs = append(cell.Outputs, notebook.Output{Data: map[string]any{"text/html": e.Box}})
		}
		switch {
		case fault != "":
		case out.Status != exercise.Solved:
			fault = string(out.Status) + ": " + out.Message
		case len(out.enclosures) != len(outcomes[0].enclosures):
			fault = "it must ask every student the same number of questions"
		}
		if fault != "" {
			return nil, cli.WithStatus(cli.StatusBadInput, o.At(index, errors.New(students[i].Prefix()+fault)))
		}
		asking = append(asking, cell)
	}
	return asking, nil
}
