package check

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// How an exercise stands when its check could not give a verdict.
const (
	missing     exercise.Status = "missing"
	notCompiled exercise.Status = "does not compile"
	failed      exercise.Status = "did not finish"
	unreadable  exercise.Status = "unreadable"
	noExercises exercise.Status = "no exercises"
)

// gradeAll grades several notebooks at a time, and prints each one's lines once those before it have been printed.
func gradeAll(
	ctx context.Context, b *builder, k key, paths []string, solutions bool, progress io.Writer,
) (all report, err error) {
	groups := withCopies(paths)
	if solutions { // Each file's model answers must pass.
		groups = slices.Collect(slices.Chunk(paths, 1))
	}
	var mu sync.Mutex
	done := map[int]*graded{}
	err = inParallel(ctx, len(groups), func(ctx context.Context, i int) error {
		g, err := grade(ctx, b, k, groups[i], solutions)
		if err != nil {
			return machineFault(groups[i][0], err)
		}
		mu.Lock()
		defer mu.Unlock()
		done[i] = &g
		for err == nil && done[len(all.Notebooks)] != nil {
			next := *done[len(all.Notebooks)]
			all.add(next)
			_, err = fmt.Fprint(progress, next)
		}
		return err
	})
	return all, err
}

// grade checks each exercise that a notebook owes, in it and in its copies, which follow it in paths.
// Whatever is wrong with them is part of the result. An error is a fault of the machine.
func grade(ctx context.Context, b *builder, k key, paths []string, solutions bool) (graded, error) {
	g := graded{Notebook: paths[0], unread: map[string]error{}}
	var copies []submission
	var problems []string
	var held []*notebook.Cell
	for _, path := range paths {
		s, err := readSubmission(path, solutions)
		switch {
		case isMachineFault(err):
			return g, err
		case err != nil:
			g.unread[path], problems = err, append(problems, err.Error())
			continue
		}
		copies, held = append(copies, s), append(held, s.Cells...)
		if original.StampOf(s.Notebook).Student != "" && len(copies) == 1 {
			problems = append(problems, "this copy was made for one student: only --roster gives their seed")
		}
		unknown := k.unknownExercises(s.Notebook)
		if unknown != "" && len(copies) == 1 {
			problems = append(problems,
				"not in the course, and so not checked: "+unknown+" (give the original notebook to --key)")
		}
	}
	g.unreadable, g.Problem = len(copies) == 0, strings.Join(problems, "; ")

	var tasks []task
	for _, l := range k {
		owed := l.isOwedBy(g.Notebook, held)
		if owed {
			tasks = append(tasks, l.tasks...)
		}
		if !solutions && (owed || l.hasBoxIn(copies)) {
			g.boxes = append(g.boxes, l.judgeBoxes(g.Notebook, copies)...)
		}
	}
	g.Total, g.results = len(tasks), make([]result, len(tasks))
	err := inParallel(ctx, len(tasks), func(ctx context.Context, i int) error {
		m, err := bestMark(ctx, b, tasks[i], copies)
		g.results[i] = result{g.Notebook, tasks[i].lesson, tasks[i].id, m.Status == exercise.Solved, m}
		return err
	})
	for _, r := range g.results {
		if r.Solved {
			g.Solved++
		}
	}
	return g, err
}

func bestMark(ctx context.Context, b *builder, t task, copies []submission) (mark, error) {
	best := mark{Verdict: exercise.Verdict{Status: unreadable}}
	for _, s := range copies {
		m, err := markAnswer(ctx, b, t, s)
		if err != nil {
			return best, err
		}
		m.File = s.path
		if m.rank() > best.rank() {
			best = m
		}
		if best.unbeatable() {
			break
		}
	}
	return best, nil
}

// unknownExercises names the cells of a notebook's exercises that the key does not have.
func (k key) unknownExercises(nb *notebook.Notebook) string {
	var cells []string
	for i, cell := range nb.Cells {
		if cell.IsExercise() && !k.has(cell.ExerciseID()) {
			cells = append(cells, fmt.Sprintf("cell %d", i+1))
		}
	}
	return strings.Join(cells, ", ")
}
