package check

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check/harness"
)

// The search for an answer is bounded by a count, so that its result does not depend on the machine.
const (
	mostPrograms = 40
	// stoppedCost is how many programs one counts for if it runs into a limit.
	stoppedCost = 8
)

// A mark is the verdict on an answer, and where the answer is.
type mark struct {
	exercise.Verdict
	// File is the notebook that holds it, which may be a copy beside the one that was asked for.
	File string `json:"file,omitempty"`
	// Cell holds the answer, and OtherCells what it uses. Cells of every kind are counted, from 1.
	Cell       int    `json:"cell,omitempty"`
	OtherCells []int  `json:"otherCells,omitempty"`
	Note       string `json:"note,omitempty"`

	enclosed harness.Enclosure
}

// rank orders marks, from no answer at all to a gold medal.
func (m mark) rank() int {
	if m.Status == exercise.Solved {
		return 4 + slices.Index([]string{"bronze", "silver", "gold", ""}, m.Tier)
	}
	at := slices.Index([]exercise.Status{unreadable, missing, exercise.NotSolved}, m.Status)
	if at >= 0 {
		return at
	}
	return 3
}

func (m mark) unbeatable() bool {
	return m.Status == exercise.Solved && (m.Tier == "" || m.Tier == "gold")
}

// markAnswer returns the best verdict that the shipped check gives to a program that the
// notebook's cells can make. Failing a pass, it is the verdict on the learner's main attempt.
func markAnswer(ctx context.Context, b *builder, t task, s submission) (mark, error) {
	t, err := t.fittedTo(s)
	if err != nil {
		return mark{}, err
	}
	lacking := strings.Join(s.lacks(t.needs), " or ")
	best := mark{Verdict: exercise.Verdict{Status: missing, Message: "no cell declares " + lacking}}
	if len(s.code) == 0 {
		return best, nil
	}
	attempt := t.mainAttempt(s)
	if attempt.Err != nil && t.isWorkedOn(s, attempt) {
		best = mark{Verdict: exercise.Verdict{Status: notCompiled, Message: attempt.Err.Error()}, Cell: attempt.Number}
	}
	calls := t.ownCalls(s.code)
	moments := t.moments(s, attempt, calls)
	search := cells.NewSearch(s.code, moments)
	for spent := 0; spent < mostPrograms && !best.unbeatable(); spent++ {
		p := search.Next()
		if p == nil {
			break
		}
		o, err := t.checkProgram(ctx, b, s, calls, p)
		if err != nil {
			return best, err
		}
		if o.stopped {
			spent += stoppedCost - 1
		} else if o.Status == notCompiled {
			search.Rejected(p, o.messages)
		}
		m := mark{Verdict: o.Verdict, enclosed: o.enclosed}
		if used := p.Cells(); len(used) > 0 {
			m.Cell, m.OtherCells = used[0], slices.Sorted(slices.Values(used[1:]))
		}
		// The kernel would have rejected the cell that kept this attempt from compiling.
		mended := best.Status == notCompiled && m.Status != notCompiled && m.Cell == best.Cell
		// A model answer has to pass by itself.
		better := m.Status == exercise.Solved && m.rank() > best.rank() && !s.solutions
		// An attempt under the %% says more than the stub that was left above it.
		pastStub := best.Status == exercise.NotSolved && runsStatements(p.Moment) && m.rank() > best.rank()
		if best.Status == missing || mended || better || pastStub {
			best = m
		}
	}
	passed := func(m cells.Moment) bool { return s.showsSolved[m.Cell.Number] }
	switch {
	case best.unbeatable():
	case search.CutShort():
		best.Note = "The notebook has too many versions to try them all: delete the drafts."
	case best.Status != exercise.Solved && slices.ContainsFunc(moments, passed):
		best.Note = "A saved output says solved, but the code in the notebook is not what gave it."
	}
	return best, nil
}

// checkProgram gives the outcome of one choice of a notebook's cells.
func (t task) checkProgram(
	ctx context.Context, b *builder, s submission, calls ownCalls, p *cells.Program,
) (outcome, error) {
	if runsStatements(p.Moment) {
		return b.check(ctx, calls.trialOf(p), s.setting)
	}
	// Most of a learner's exercises are still to do, and a stub's verdict is known without compiling it.
	used := p.Cells()
	if t.stubIsToDo && len(used) == 1 && slices.ContainsFunc(s.code, func(c *cells.Cell) bool {
		return c.Number == used[0] && withoutLayout(c.Head) == t.stub
	}) {
		const message = "Put your code in place of panic(exercise.ToDo)."
		return outcome{Verdict: exercise.Verdict{Status: exercise.NotSolved, Message: message}}, nil
	}
	return b.check(ctx, t.trialOf(p), s.setting)
}

func (t task) isWorkedOn(s submission, c *cells.Cell) bool {
	return (s.saved(c).ExerciseID() == t.id || t.isAnsweredIn(c)) && withoutLayout(c.Head) != t.stub
}

// mainAttempt returns the exercise's own cell if that was worked on, or else the last that holds an answer.
func (t task) mainAttempt(s submission) *cells.Cell {
	rank := func(c *cells.Cell) int {
		switch own, worked := s.saved(c).ExerciseID() == t.id, t.isWorkedOn(s, c); {
		case worked && own:
			return 4
		case worked && t.isIn(s.saved(c)):
			return 3
		case worked:
			return 2
		case own:
			return 1
		}
		return 0
	}
	return slices.MaxFunc(s.code, func(a, b *cells.Cell) int { return cmp.Or(rank(a)-rank(b), a.Number-b.Number) })
}

// moments lists the points at which the kernel may have held an answer: the main attempt,
// then those that show a pass, and then the others from the latest back.
func (t task) moments(s submission, attempt *cells.Cell, own ownCalls) []cells.Moment {
	var shown, others []cells.Moment
	latestFirst := slices.SortedFunc(slices.Values(s.code), func(a, b *cells.Cell) int {
		return cmp.Or(b.Count-a.Count, b.Number-a.Number)
	})
	for _, c := range latestFirst {
		calls := t.needsIn(c.Body)
		if calls == nil && t.isWorkedOn(s, c) {
			calls = [][]string{t.needs}
		}
		calls = append(calls, t.renamedIn(s, c)...)
		if own.mayAnswerIn(c) {
			calls = append(calls, own.needs(c))
		}
		for _, needs := range calls {
			moment := cells.Moment{Cell: c, Needs: needs}
			if s.showsSolved[c.Number] {
				shown = append(shown, moment)
			} else {
				others = append(others, moment)
			}
		}
	}
	return slices.Concat([]cells.Moment{{Cell: attempt, Needs: t.needs}}, shown, others)
}
