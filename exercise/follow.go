package exercise

import (
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A follower is told each node that a learner's search settles. It works out
// what a model would then have on its frontier, and notes where the two part.
// It never chooses a node itself, which is how it can accept every tie-break.
type follower[N comparable] struct {
	m     mapview.Map[N]
	model model
	h     func(N) float64

	nodes    []record
	entries  []entry
	frontier Queue[int] // of entries, some of which no longer count
	steps    int
	// waiting counts the nodes that have been seen but not settled, and peak is the most that it has been.
	waiting, peak int
	// events is filled only for a follower that will be drawn.
	events []events.Event
	drawn  bool

	// mayStop says that the search could have returned by now. It is then free to
	// finish the map in any order, or to ask about nodes again on its way back.
	mayStop bool
	// jumped says that it settled a node that no earlier step had reached.
	jumped bool
	// early is the first node that was settled before its turn, and again the first
	// that was settled with no entry left.
	early, again *misstep[N]
}

// A record is what a model knows of one node.
type record struct {
	way
	seen      bool
	refused   bool  // whether a way to it has been turned down
	settledAt int   // 0 until it is settled
	entries   []int // those that have not been taken
	latest    int   // its newest entry
}

type entry struct {
	node  pathkit.ID
	rank  float64
	way   *way // if the model carries ways
	taken bool
}

// A misstep is a step that the model could not have taken. If the node was taken
// before its turn, waiting should have come first.
type misstep[N any] struct {
	step              int
	node, waiting     N
	rank, waitingRank float64
}

func newFollower[N comparable](r *run[N], model model, drawn bool) *follower[N] {
	m := r.m
	f := &follower[N]{m: m, model: model, h: r.h, drawn: drawn, nodes: make([]record, mapview.Size(m))}
	if drawn { // It will follow every step.
		f.entries, f.events = make([]entry, 0, len(r.steps)*5/4), make([]events.Event, 0, len(r.steps)*5/2)
	}
	f.admit(m.ID(m.Start()), way{h: r.h(m.Start()), parent: pathkit.None})
	f.mayStop = m.Start() == m.Goal()
	return f
}

func (f *follower[N]) goal() *record { return &f.nodes[f.m.ID(f.m.Goal())] }

func (f *follower[N]) admit(id pathkit.ID, w way) {
	node, kind := &f.nodes[id], pathkit.Discovered
	if node.seen {
		kind = pathkit.Improved
		if f.model.keepsParent {
			w.parent = node.parent
		}
	} else {
		f.waiting++
		f.peak = max(f.peak, f.waiting)
	}
	if !node.seen || !f.model.keepsEntry {
		node.latest = len(f.entries)
		node.entries = append(node.entries, node.latest)
		e := entry{node: id, rank: f.model.rank(w)}
		if f.model.carriesWays {
			e.way = new(w)
		}
		f.entries = append(f.entries, e)
		f.frontier.Push(node.latest, e.rank)
	}
	node.way, node.seen = w, true
	if node.settledAt == 0 {
		f.log(kind, id)
	}
}

func (f *follower[N]) log(kind events.Kind, id pathkit.ID) {
	if w := f.nodes[id].way; f.drawn {
		f.events = append(f.events, events.Event{Kind: kind, Node: id, Parent: w.parent, G: w.g, H: w.h})
	}
}

// front returns an entry of the lowest rank among those that must still be settled.
func (f *follower[N]) front() (entry, bool) {
	for f.frontier.Len() > 0 {
		i := f.frontier.peek()
		e := f.entries[i]
		node := &f.nodes[e.node]
		if !e.taken && (f.model.settlesCopies || node.settledAt == 0 && (node.latest == i || f.model.carriesWays)) {
			return e, true
		}
		f.frontier.Pop()
	}
	return entry{}, false
}

// lowest returns the place of the lowest among a node's entries.
func (f *follower[N]) lowest(node *record) (lowest int) {
	for i, e := range node.entries {
		if f.entries[e].rank < f.entries[node.entries[lowest]].rank {
			lowest = i
		}
	}
	return lowest
}

// take removes a node's lowest entry, and returns the misstep if another should have come first.
func (f *follower[N]) take(n N) *misstep[N] {
	node := &f.nodes[f.m.ID(n)]
	lowest := f.lowest(node)
	taken := &f.entries[node.entries[lowest]]
	node.entries = slices.Delete(node.entries, lowest, lowest+1)
	front, waiting := f.front()
	taken.taken = true
	if taken.way != nil {
		node.way = *taken.way
	}
	if waiting && pathkit.Exceeds(taken.rank, front.rank) {
		return &misstep[N]{f.steps, n, f.m.Node(front.node), taken.rank, front.rank}
	}
	return nil
}

// settle follows one step. runaway says that the search never returned, so that no step is on its way back.
func (f *follower[N]) settle(n N, runaway bool) {
	id := f.m.ID(n)
	if id == pathkit.None || !f.nodes[id].seen {
		f.jumped = f.jumped || !f.mayStop || id != pathkit.None && f.nodes[id].refused
		return
	}
	node := &f.nodes[id]
	repeat := node.settledAt > 0
	if repeat && f.mayStop && !runaway {
		return
	}
	f.steps++
	f.log(pathkit.Settled, id)
	if len(node.entries) == 0 {
		keepFirst(&f.again, &misstep[N]{step: f.steps, node: n})
		return
	}
	switch wrong := f.take(n); {
	case f.mayStop:
	case repeat && !f.model.settlesCopies: // Where such an entry waits depends on how the frontier is kept.
	default:
		keepFirst(&f.early, wrong)
	}
	if !repeat {
		node.settledAt = f.steps
		f.waiting--
	}
	f.expand(n)
	front, waiting := f.front()
	goal := f.goal()
	f.mayStop = f.mayStop || !waiting || goal.settledAt > 0 ||
		goal.seen && (!f.model.weighted || !pathkit.Exceeds(f.entries[goal.entries[f.lowest(goal)]].rank, front.rank))
}

func keepFirst[T any](first **T, next *T) {
	if *first == nil {
		*first = next
	}
}

func (f *follower[N]) expand(n N) {
	id := f.m.ID(n)
	for _, next := range f.m.Neighbours(n) {
		here, known := &f.nodes[id], &f.nodes[f.m.ID(next)]
		s := step{f.m.Cost(n, next), f.m.Cost(next, n), here.h, f.h(next)}
		w := way{g: f.model.extend(here.g, s), h: s.toH, last: s, since: f.steps, parent: id}
		if f.model.admits(known, w) {
			f.admit(f.m.ID(next), w)
			continue
		}
		known.refused = true
		if f.model.overwritesParent != nil && f.model.overwritesParent(known, w) {
			known.parent = id
		}
	}
}

// finish follows the step that most searches take in silence: they return on
// taking the goal, without asking for its neighbours. It returns the misstep if
// the goal's turn had not come.
func (f *follower[N]) finish() *misstep[N] {
	goal := f.goal()
	if !goal.seen || goal.settledAt > 0 {
		return nil
	}
	f.steps++
	f.log(pathkit.Settled, f.m.ID(f.m.Goal()))
	wrong := f.take(f.m.Goal())
	goal.settledAt = f.steps
	if f.mayStop {
		return nil
	}
	return wrong
}

// cost is that of the route that the model would return now, +Inf if it has
// none, or NaN if its way back goes round in a circle.
func (f *follower[N]) cost() (cost float64) {
	id := f.m.ID(f.m.Goal())
	for range f.nodes {
		node := &f.nodes[id]
		if !node.seen {
			return math.Inf(1)
		}
		if f.m.Node(id) == f.m.Start() {
			return cost
		}
		cost, id = cost+f.m.Cost(f.m.Node(node.parent), f.m.Node(id)), node.parent
	}
	return math.NaN()
}
