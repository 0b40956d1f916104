package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
)

// A program that does not repeat the cell's searches is asked this many times, to see whether it repeats its own.
const mostCheckRounds = 8

// A check finds out whether the program in the Worker is the one that the cell ran. It starts again
// from the top, and may draw other numbers, read another time, or not find a file.
type check struct {
	passed        bool
	refusal, note string

	rounds int
	first  string // the fingerprint of its first answers
	ends   string // and of how their searches ended
}

// A retrial runs the samples once more in a program that has passed its check. Code that leaves something
// behind, such as a set of visited nodes, repeats the cell's search and is then wrong about every other map.
type retrial struct {
	asked, done bool
	note        string
}

func (r *retrial) takeAnswers(c check, answers []Answer) {
	r.done = true
	if endings(answers) != c.ends {
		r.note = "Your code searched the cell's map differently the second time. Unless that is chance, " +
			"it keeps a variable from one search to the next: make that afresh in each search."
	}
}

func endings(answers []Answer) string {
	var results []events.Result
	for _, answer := range answers {
		results = append(results, answer.result(nil))
	}
	return Fingerprint(results)
}

// samples lists searches that between them run every piece of code on the cell's own map:
// those of the panes, and one for each other piece on a menu. The cell records them all.
func (s *Session) samples() (asks []Ask) {
	world, _ := s.open(s.initial)
	tried := map[int]bool{0: true}
	sample := func(from setup, always bool) {
		for _, c := range from.algorithms(&s.spec) {
			if s.spec.needsProgram(c) && (always || !tried[c.Code.Search] || !tried[c.Code.Heuristic]) {
				asks = append(asks, askOf(wantEvents, world, c))
				tried[c.Code.Search], tried[c.Code.Heuristic] = true, true
			}
		}
	}
	sample(s.initial, true)
	// A heuristic may come into play only once some search has been chosen, so try one choice, and then two.
	setups := []setup{s.initial}
	for range 2 {
		var next []setup
		for _, from := range setups {
			for i, control := range s.spec.Controls {
				for choice := range len(control.Searches) + len(control.Heuristics) {
					next = append(next, from.with(s.spec.Controls, i, float64(choice)))
					sample(next[len(next)-1], false)
				}
			}
		}
		setups = next
	}
	return asks
}

func (s *Session) checkAnswers(asked []Ask, answers []Answer) {
	c, worst := &s.live.check, same
	for i, answer := range answers {
		if answer.Failure != "" {
			c.refusal = "run a second time, the cell failed on its own map: " + answer.err().Error()
			return
		}
		if recorded, found := s.live.recorded[asked[i].key()]; found {
			worst = max(worst, compare(asked[i], recorded, answer))
		}
	}
	c.rounds++
	c.first, c.ends = cmp.Or(c.first, Fingerprint(answers)), endings(answers)
	switch {
	case c.first != Fingerprint(answers):
		c.passed, c.note = true, "Your code searches the same map differently from run to run, "+
			"as it will if it uses chance, the time, or the order of a Go map. This is one such run."
	case worst == same:
		c.passed = true
	case worst == roundedApart:
		c.passed, c.note = true, "The browser rounds your code's numbers a little differently from the cell, "+
			"so ties may fall another way here."
	case c.rounds == mostCheckRounds:
		c.refusal = "run a second time, the cell did not repeat its search. " +
			"It may draw on chance, the time, the order of a Go map, or a file that has changed or is not here"
	}
}

// A likeness says how two runs of a search compare, from best to worst.
type likeness int

const (
	same         likeness = iota // but for the last bits of numbers
	roundedApart                 // they part ways, after such bits have differed
	different
)

// compare allows for rounding: some processors fuse a product with a sum, and WebAssembly never does.
func compare(ask Ask, cell, worker Answer) likeness {
	var logs [2]*events.Log
	for i, answer := range []Answer{cell, worker} {
		if answer.Recording == nil {
			return different
		}
		var err error
		logs[i], err = answer.Recording.log(ask.Algorithm, math.MaxInt32)
		if err != nil {
			return different
		}
	}
	apart := different
	near := func(a, b float64) bool {
		if a == b || math.IsNaN(a) && math.IsNaN(b) {
			return true
		}
		rounding := math.Abs(a-b) <= 1e-9*min(math.Abs(a), math.Abs(b))
		if rounding {
			apart = roundedApart
		}
		return rounding
	}
	both := min(len(logs[0].Events), len(logs[1].Events))
	alike := slices.EqualFunc(logs[0].Events[:both], logs[1].Events[:both], func(a, b events.Event) bool {
		return a.Kind == b.Kind && a.Node == b.Node && a.Parent == b.Parent && near(a.G, b.G) && near(a.H, b.H)
	})
	if alike && len(logs[0].Events) == len(logs[1].Events) && slices.Equal(logs[0].Result.Path, logs[1].Result.Path) {
		return same
	}
	return apart
}
