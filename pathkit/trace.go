package pathkit

import (
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
)

// EventKind says what happened to a node. It prints as its name.
type EventKind = events.Kind

// The kinds of event in pathkit's own searches.
const (
	Discovered = events.Discovered // seen for the first time
	Improved   = events.Improved   // a cheaper way was found while it waited
	Reopened   = events.Reopened   // a cheaper way was found after it had been settled
	Duplicated = events.Duplicated // pushed once more, by DFS that marks on pop
	Settled    = events.Settled    // taken from the frontier
	Skipped    = events.Skipped    // a duplicate was popped after its node had been settled
	Joined     = events.Joined     // the best meeting so far of a bidirectional search; G is the whole route's cost
)

// Event is one thing that a search did to one node.
type Event[N any] struct {
	Kind     EventKind
	Backward bool // whether it was the side that searches from the goal
	// Parent is the step before Node. A node where a search begins is its own parent.
	Node, Parent N
	G, H         float64
	// Key is the place of a new entry on the frontier: the lowest comes out first, and the oldest among equals.
	Key [2]float64
}

func namedEvent[N comparable](m numbering[N], e events.Event) Event[N] {
	if e.Parent == None {
		e.Parent = e.Node
	}
	return Event[N]{e.Kind, e.Backward, m.node(e.Node), m.node(e.Parent), e.G, e.H, e.Key}
}

// Trace is a finished search that can be looked at as it stood after any step.
// Step 0 is before the first node is settled. A trace belongs to one goroutine.
type Trace[N comparable] struct {
	Result[N]
	// Log is all that the search did, with nodes given by number. Figures are drawn from it.
	Log *events.Log

	names  numbering[N]
	replay *events.Replay
}

// Record runs a search and keeps its events. If the search fails part way, as
// one does that runs out of budget, the trace up to there comes with the error.
func Record[N comparable](m Map[N], a Algorithm) (*Trace[N], error) {
	names, err := open(m)
	if err != nil {
		return nil, err
	}
	log, result, err := record(names, a)
	if log == nil {
		return nil, err
	}
	return &Trace[N]{Result: named(names, result), Log: log, names: names}, err
}

func record(m problem, a Algorithm) (*events.Log, Result[ID], error) {
	e, err := begin(m, a, true)
	if err != nil {
		return nil, Result[ID]{}, err
	}
	defer e.release()
	e.run(math.MaxInt)
	r := e.result()
	log := &events.Log{Style: a.Style(), Events: slices.Clone(e.events), Nodes: m.size(), Result: logged(r)}
	r.Path = log.Result.Path
	return log, r, e.err
}

// logged returns a result as a log holds it, with a path of its own.
func logged(r Result[ID]) events.Result {
	return events.Result{
		Found: r.Found, Cost: r.Cost, Steps: r.Steps, Settled: r.Settled, PeakFrontier: r.PeakFrontier,
		Path: slices.Clone(r.Path), Generated: r.Generated,
	}
}

// Node returns the node that has the given number in the trace's Log.
func (t *Trace[N]) Node(id ID) N { return t.names.node(id) }

func (t *Trace[N]) seek(step int) *events.Replay {
	if t.replay == nil {
		t.replay = t.Log.Replay()
	}
	t.replay.Seek(step)
	return t.replay
}

// Frontier lists, in pop order, the entries that waited after the given step.
// In a bidirectional search, the forward side's come first.
func (t *Trace[N]) Frontier(step int) []Event[N] {
	var entries []Event[N]
	for _, backward := range []bool{false, true} {
		for _, e := range t.seek(step).Frontier(backward) {
			entries = append(entries, namedEvent(t.names, e))
		}
	}
	return entries
}

// Latest returns the last thing that had happened to a node by the given step,
// which holds its g, h and parent, or false if it had not been seen. In a
// bidirectional search, the forward side answers if it can.
func (t *Trace[N]) Latest(step int, n N) (Event[N], bool) {
	if id := t.names.ID(n); id != None {
		for _, backward := range []bool{false, true} {
			if e, ok := t.seek(step).Latest(id, backward); ok {
				return namedEvent(t.names, e), true
			}
		}
	}
	return Event[N]{}, false
}
