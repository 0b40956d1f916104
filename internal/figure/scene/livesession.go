package scene

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A question for a plot is kept this short, so that the next edit does not wait for a whole curve.
const mostPlotAsks = 16

// An inquiry is a session's dealings with a learner's program. The session never waits: a pane or a plot
// notes what it lacks, and the page takes that to the program. Answers are found by the map and the
// search that they are of, so a late one cannot be taken for the present one.
type inquiry struct {
	recorded      map[string]Answer // by the cell
	heard, before map[string]Answer // for this setup, and for the one before
	asked         []Ask
	check         check
	retrial       retrial // one is enough, however often the program is started
	plotFailure   string
}

// LiveView is how things stand with a learner's code.
type LiveView struct {
	Waiting bool `json:"waiting"` // whether a pane or a plot lacks an answer
	Ready   bool `json:"ready"`   // whether the program has passed its check
	// Refusal says why the program is not to be believed, and Note what else the reader should know.
	Refusal string `json:"refusal,omitempty"`
	Note    string `json:"note,omitempty"`
}

func askOf(want string, world *World, c Choice) Ask {
	ask := Ask{Want: want, Algorithm: c.Algorithm, Code: c.Code}
	if world != nil && world.Grid != nil {
		recipe := world.Grid.Recipe()
		ask.Grid = &recipe
	}
	return ask
}

func (q *inquiry) isRecorded(ask Ask) bool {
	_, found := q.recorded[ask.key()]
	return found
}

// find returns the answer to an ask, or else adds the ask to those that are lacking.
func (q *inquiry) find(ask Ask, lacks *[]Ask) (Answer, bool) {
	key := ask.key()
	for _, answers := range []map[string]Answer{q.recorded, q.heard, q.before} {
		if answer, found := answers[key]; found {
			q.heard[key] = answer
			return answer, true
		}
	}
	*lacks = append(*lacks, ask)
	return Answer{}, false
}

// age forgets the answers that the last setup did not use.
func (q *inquiry) age() { q.heard, q.before, q.plotFailure = map[string]Answer{}, q.heard, "" }

func (a Answer) err() error {
	switch {
	case a.Failure == "":
		return nil
	case a.Place == "":
		return errors.New(a.Failure)
	}
	return errors.New("at " + a.Place + ", " + a.Failure)
}

// result is empty unless the search ended well. A space has no world, and no use is made of its paths.
func (a Answer) result(world *World) events.Result {
	if a.Recording == nil || world != nil && !within(world.Nodes, a.Recording.Result.Path...) {
		return events.Result{}
	}
	return a.Recording.Result
}

// playLive gives a pane as much as has been heard of its search.
func (s *Session) playLive(p *pane) error {
	p.lacks = nil
	answer, found := s.live.find(askOf(wantEvents, p.world, p.Choice()), &p.lacks)
	if s.spec.Map.Grid == nil && s.spec.Map.Graph == nil {
		world, err := cmp.Or(answer.States, &noStates).Open()
		if err != nil {
			return err
		}
		p.world, p.States = world, answer.States
	}
	p.Recording, p.Note, p.Stopped, p.err = answer.Recording, answer.Note, answer.Stopped, answer.err()
	switch {
	case !found || p.err != nil:
	case p.Recording == nil:
		p.err = errDamaged
	case p.Playback == nil:
		p.run(false)
	}
	if p.err == nil && p.States == nil {
		s.auditLive(p)
	}
	if answer.Place != "" && p.err == nil {
		p.Note += " Look for a loop that never ends, near " + answer.Place + "."
	}
	return nil
}

// noStates stands in for a space that has yet to be searched.
var noStates States

// auditLive marks a pane's overestimates, if they are wanted.
func (s *Session) auditLive(p *pane) {
	if !s.setup.overestimates(&s.spec) || !p.Choice().Informed() {
		return
	}
	h := p.Algorithm.Heuristic
	if p.Algorithm.Traits().Weighted {
		h = h.Times(p.Algorithm.Style().HWeight)
	}
	var answer Answer
	own := p.Code.Heuristic > 0 && h.Name != pathkit.Zero.Name
	if own {
		var found bool
		audited := Choice{pathkit.AStar(h), Code{Heuristic: p.Code.Heuristic}}
		answer, found = s.live.find(askOf(wantAudit, p.world, audited), &p.lacks)
		if !found {
			return
		}
		h = pathkit.Zero // For the true costs.
	}
	if answer.Failure != "" {
		p.unaudited = "Overestimates cannot be marked: " + answer.err().Error() + "."
		return
	}
	_, truth, over, err := p.world.Audit(h)
	if own {
		over = answer.TooHigh
	}
	if err == nil && p.Playback != nil && within(p.world.Nodes, over...) {
		p.truth = truth
		p.markTooHigh(over)
	}
}

// wanted lists what should be asked next. Each pane has a question to itself, so that
// code that never ends is not held against the search beside it. Plots wait for the brush to be lifted.
func (s *Session) wanted() []Ask {
	for _, p := range s.panes {
		if len(p.lacks) > 0 {
			return p.lacks
		}
	}
	for _, p := range s.plots {
		if len(p.lacks) > 0 && s.gesture.stroke == nil {
			return p.lacks[:min(len(p.lacks), mostPlotAsks)]
		}
	}
	return nil
}

// Question returns what the learner's program should be asked now, if anything. The command
// "answer" takes its reply. After the command "restart", the first questions check the new program.
func (s *Session) Question() []Ask {
	switch q := &s.live; {
	case s.spec.Live == nil || q.check.refusal != "":
		q.asked = nil
	case !q.check.passed:
		q.asked = s.samples()
	default:
		q.asked = s.wanted()
		q.retrial.asked = q.asked == nil && !q.retrial.done && q.check.note == ""
		if q.retrial.asked {
			q.asked = s.samples()
		}
	}
	return s.live.asked
}

func (s *Session) takeAnswers(answers []Answer) error {
	q := &s.live
	asked := q.asked
	q.asked = nil
	switch {
	case len(answers) != len(asked):
		q.check.refusal = "its program did not answer what it was asked"
	case !q.check.passed:
		s.checkAnswers(asked, answers)
	case q.retrial.asked:
		q.retrial.takeAnswers(q.check, answers)
	default:
		for i, ask := range asked {
			q.heard[ask.key()] = answers[i]
			if answers[i].Failure != "" && (ask.Want == wantCounts || ask.Want == wantRoute) {
				q.plotFailure = "The chart has gaps: " + answers[i].err().Error() + "."
			}
		}
		s.catchUp()
	}
	return nil
}

// catchUp lets the panes and plots that lack something look for it again.
func (s *Session) catchUp() {
	for _, p := range s.panes {
		if len(p.lacks) == 0 {
			continue
		}
		waited := p.waiting()
		if err := s.playLive(p); err != nil {
			p.err = err
		}
		if waited && !p.waiting() {
			s.begin()
			s.fitCameras() // A space has a new tree.
		}
	}
	if slices.ContainsFunc(s.plots, func(p plotted) bool { return len(p.lacks) > 0 }) {
		for i := range s.plots {
			s.plots[i].key = nil // Some share the sweep of another.
		}
	}
}

// waiting reports whether the pane has no search to show until a learner's code answers.
func (p *pane) waiting() bool { return len(p.lacks) > 0 && p.Playback == nil && p.err == nil }

// viewLive adds to a view what it is waiting for.
func (s *Session) viewLive(v *View) {
	if s.spec.Live == nil {
		return
	}
	q := &s.live
	v.Live = &LiveView{Waiting: len(s.wanted()) > 0, Ready: q.check.passed, Refusal: q.check.refusal}
	v.Live.Note = cmp.Or(q.plotFailure, q.check.note, q.retrial.note)
	for i, p := range s.panes {
		v.Live.Note = cmp.Or(p.unaudited, v.Live.Note)
		if p.waiting() {
			v.Panes[i].Name, v.Panes[i].Waiting = p.Algorithm.String(), true
		}
		if p.Playback == nil && p.Choice().Own() { // The row keeps its room, so that the page does not jump.
			v.Panes[i].Readouts = []Readout{{"settled", noValue}, {"steps", noValue}, {"cost", noValue}}
		}
	}
}
