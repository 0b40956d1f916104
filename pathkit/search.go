package pathkit

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"

	"github.com/pathlab-go/pathlab/internal/events"
)

// Result is the outcome of a search. That there is no route is a result, not an error.
type Result[N any] struct {
	Found bool    `json:"found"`
	Cost  float64 `json:"cost"`  // the sum of the path's step costs
	Steps int     `json:"steps"` // one fewer than the nodes in the path
	// Settled counts every settling: the start, the goal and reopened nodes too.
	Settled int `json:"settled"`
	// PeakFrontier is the most nodes that waited at once. DFS's duplicates count.
	PeakFrontier int `json:"peak_frontier"`
	// Path runs from the start to the goal, both included.
	Path []N `json:"path"`
	// Generated counts the neighbours of every node that was expanded, whether or not
	// they were new. As in the textbooks, it leaves the start out.
	Generated int `json:"generated"`

	unfinished bool `json:"-"` // the search failed or has more to do, so there may yet be a route
}

// String sums the result up in one line.
func (r Result[N]) String() string {
	route := "no route"
	switch {
	case r.Found:
		route = fmt.Sprintf("cost %s, steps %d", formatCost(r.Cost), r.Steps)
	case r.unfinished:
		route = "unfinished"
	}
	return fmt.Sprintf("%s, settled %d, peak frontier %d", route, r.Settled, r.PeakFrontier)
}

// formatCost gives three decimals, or three digits of a cost too small for that.
func formatCost(cost float64) string {
	switch size := math.Abs(cost); {
	case size < 0.1:
		return strconv.FormatFloat(cost, 'g', 3, 64)
	case size < 1e12: // Beyond this, multiplying would change the last digits.
		cost = math.Round(cost*1e3) / 1e3
	}
	return strconv.FormatFloat(cost, 'f', -1, 64)
}

func named[N comparable](m numbering[N], r Result[ID]) Result[N] {
	out := Result[N]{Found: r.Found, Cost: r.Cost, Steps: r.Steps, Settled: r.Settled, PeakFrontier: r.PeakFrontier}
	out.Generated, out.unfinished = r.Generated, r.unfinished
	if r.Found {
		out.Path = m.nodes(r.Path)
	}
	return out
}

// open returns the numbering of a map that was built without a mistake.
func open[N comparable](m Map[N]) (numbering[N], error) {
	if m == nil {
		return nil, errNoMap
	}
	if err := m.Err(); err != nil {
		return nil, err
	}
	built, ok := m.(builtMap[N])
	if !ok {
		return nil, notBuilt(m)
	}
	if t := m.Tracer(); t != nil {
		t.follower.Delegate()
	}
	return built.numbered(), nil
}

var errNoMap = errors.New("there is no map: make one with a builder such as pathkit.Maze or pathkit.TextGraph")

// Solve searches a map from its start to its goal. On a grid or a graph, a
// repeated search allocates nothing but the path.
func Solve[N comparable](m Map[N], a Algorithm) (Result[N], error) {
	names, err := open(m)
	if err != nil {
		return Result[N]{unfinished: true}, err
	}
	e, err := begin(names, a, false)
	if err != nil {
		return Result[N]{unfinished: true}, err
	}
	e.run(math.MaxInt)
	result, err := named(names, e.result()), e.err
	e.release()
	return result, err
}

// Prepare does now the work that the first such search of a map would do once
// and keep, such as measuring [Landmarks] and working out [JumpPoints], so that
// it can be timed apart. No search needs it, and the map need not have its ends.
func Prepare[N comparable](m Map[N], a Algorithm) error {
	names, err := open(m)
	if err != nil {
		return err
	}
	return warm(names, a)
}

// warm sets a search up and abandons it.
func warm(m problem, a Algorithm) error {
	if err := a.Err(); err != nil {
		return err
	}
	e := newEngine(m, a)
	defer e.release()
	err := e.prepare(&e.sides[0], false)
	if err == nil && a.Has(Bidirectional) {
		err = e.prepare(&e.sides[1], true)
	}
	return err
}

// Search is a search in progress. It belongs to one goroutine.
type Search[N comparable] struct {
	names numbering[N]
	stepper
}

// A stepper is the part of a [Search] that does not depend on the type of its nodes.
type stepper struct {
	engine *engine
	told   int // how many of the engine's events have been yielded
}

// Begin starts a search that goes only as far as it is told to.
func Begin[N comparable](m Map[N], a Algorithm) (*Search[N], error) {
	names, err := open(m)
	if err != nil {
		return nil, err
	}
	e, err := begin(names, a, true)
	if err != nil {
		return nil, err
	}
	return &Search[N]{names, stepper{engine: e}}, nil
}

// Step settles one node and returns it. It returns false once the search is over.
func (s *Search[N]) Step() (settled N, ok bool) {
	e := s.engine
	e.events, s.told = e.events[:0], 0
	e.run(1)
	if i := slices.IndexFunc(e.events, func(event events.Event) bool { return event.Kind == Settled }); i >= 0 {
		settled, ok = s.names.node(e.events[i].Node), true
	}
	e.events = e.events[:0]
	return settled, ok
}

// Events runs the search as it is ranged over, and yields all that it does.
// Ranging again after a break carries on from the next event.
func (s *Search[N]) Events() iter.Seq[Event[N]] {
	return func(yield func(Event[N]) bool) {
		s.numbered(func(e events.Event) bool { return yield(namedEvent(s.names, e)) })
	}
}

// numbered is Events, with nodes given by number.
func (s *stepper) numbered(yield func(events.Event) bool) {
	for e := s.engine; s.told < len(e.events) || !e.done; {
		if s.told == len(e.events) {
			e.events, s.told = e.events[:0], 0
			e.run(1)
			continue
		}
		s.told++
		if !yield(e.events[s.told-1]) {
			return
		}
	}
}

// Result reports on the search so far. It has a path only once the search is over.
func (s *Search[N]) Result() (Result[N], error) {
	return named(s.names, s.engine.result()), s.engine.err
}
