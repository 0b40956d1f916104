package check

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cmd/check/handin"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/cmd/check/roster"
	"github.com/pathlab-go/pathlab/internal/cmd/check/work"
	"github.com/pathlab-go/pathlab/internal/figure/quiz"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// A student is a row of the roster, with what they handed in and what it earned.
type student struct {
	roster.Student
	// seedID is the id that gives their seed.
	seedID    string
	notebooks []handin.File
	others    []string // the names of files that are no notebooks
	// copies are the notebooks that could be read, and unread names the rest.
	copies []submission
	unread []string
	// scores has the same exercises and boxes for every student.
	scores []score
	// notes are for the teacher, and may name other students.
	notes []string
}

// A score is the points for one exercise or box. Just one of mark and answer is set.
type score struct {
	name, lesson  string
	points, outOf float64
	mark          *mark
	answer        *work.Answer
}

func (s student) total() (sum float64) {
	for _, score := range s.scores {
		sum += score.points
	}
	return sum
}

func (s student) outOf() (sum float64) {
	for _, score := range s.scores {
		sum += score.outOf
	}
	return sum
}

// readNotebooks notes what is wrong with a file. An error is a fault of the machine.
func (s *student) readNotebooks() error {
	for _, file := range s.notebooks {
		read, err := parseSubmission(file)
		switch {
		case isMachineFault(err):
			return machineFault(s.String(), err)
		case err != nil:
			s.note("%v", err)
			s.unread = append(s.unread, file.Name)
		default:
			s.copies = append(s.copies, read)
		}
	}
	return nil
}

// mark gives a student the best result that any of their notebooks earns. An error is a fault of the machine.
func (c *class) mark(ctx context.Context, b *builder, s *student) error {
	for _, p := range c.papers {
		own := c.copiesOf(p, s)
		for _, t := range p.tasks {
			m, err := bestMark(ctx, b, t, own)
			if err != nil {
				return err
			}
			if m.Note != "" {
				s.note("%s: %s", t.id, m.Note)
			}
			s.scores = append(s.scores, score{t.id, p.name, m.earns(t.points), t.points.Full(), &m, nil})
		}
		c.markBoxes(p, own, s)
	}
	for _, read := range s.copies {
		c.noteMixUps(read, s)
	}
	return nil
}

func (m mark) earns(points notebook.Points) float64 {
	medal := slices.Index([]string{"bronze", "silver", "gold"}, cmp.Or(m.Tier, "gold"))
	if m.Status != exercise.Solved || medal < 0 {
		return 0
	}
	return points[medal]
}

// copiesOf returns all of a student's notebooks but those that were handed out for another paper.
// Their answers are run among the original's files, and not the student's.
func (c *class) copiesOf(p paper, s *student) (own []submission) {
	var names []string
	for _, read := range s.copies {
		stamped := original.StampOf(read.Notebook).Lesson
		if stamped != p.name && slices.ContainsFunc(c.key, func(l lesson) bool { return l.name == stamped }) {
			continue
		}
		read.setting = setting{files: p.files, student: s.seedID}
		own = append(own, read)
		if p.isIn(read) {
			names = append(names, read.path)
		}
	}
	if len(names) > 1 {
		s.note("%d copies of %s, and the best of each answer counts: %s", len(names), p.name, strings.Join(names, ", "))
	}
	return own
}

func (c *class) markBoxes(p paper, copies []submission, s *student) {
	count := 0
	for _, q := range p.questions {
		asking := q.asking[p.seeds[s.seedID]] // One who handed in nothing gets the first student's.
		best := answersTo(asking, submission{Notebook: notebook.New()})
		given := make([][]string, len(best))
		for _, read := range copies {
			for i, answer := range answersTo(asking, read) {
				if answer.Given != "" && !slices.Contains(given[i], answer.Given) {
					given[i] = append(given[i], answer.Given)
				}
				if answerRank(answer) > answerRank(best[i]) {
					best[i] = answer
				}
			}
		}
		for i, answer := range best {
			count++
			earned := score{name: c.boxName(p, count), lesson: p.name, outOf: q.Points, answer: &answer}
			if answer.Outcome == quiz.AnsweredRight {
				earned.points = q.Points
			}
			if answer.Err != nil {
				s.note("%s: %v", earned.name, answer.Err)
			}
			if len(given[i]) > 1 {
				s.note("%s: the copies give different answers, %.80q", earned.name, given[i])
			}
			s.scores = append(s.scores, earned)
		}
	}
}

// answerRank puts an answer that could not be read above none at all, so that it is reported.
func answerRank(a work.Answer) int {
	rank := 2 * box{Status: boxStatuses[a.Outcome]}.rank()
	if a.Err != nil {
		rank++
	}
	return rank
}

// noteMixUps reports the signs that a notebook, the roster or the key is not the one that was handed out.
func (c *class) noteMixUps(read submission, s *student) {
	c.noteIfAnothers(read, s)
	if !slices.ContainsFunc(c.key, func(l lesson) bool { return l.isIn(read) }) {
		s.note("%s is not a copy of what was set, but any answer in it counts", read.path)
	}
	if unknown := c.key.unknownExercises(read.Notebook); unknown != "" {
		s.note("%s has exercises that are not in the key: %s", read.path, unknown)
	}
	for _, id := range work.SealIDs(read.Cells) {
		if !slices.ContainsFunc(s.scores, func(s score) bool { return s.answer != nil && s.answer.SealID == id }) {
			s.note("%s answers a box that is not in the key", read.path)
		}
	}
}
