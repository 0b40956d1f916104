package pathkit

import (
	"fmt"

	"github.com/pathlab-go/pathlab/internal/events"
)

// Tracer lets a search of your own show more than its calls of Neighbours do.
// Ask the map for it, as in show := grid.Tracer(). Every call is optional, and
// does nothing unless the search is being played or [Follow]ed.
type Tracer[N comparable] struct {
	follower *events.Follower
	id       func(N) ID
}

// Add shows a node going on the frontier, reached from another; the start is
// reached from itself. Give no number, the node's key, or its g and h. If the node
// is waiting already, a lower key replaces its entry and any other waits beside it.
// To raise a key, call Drop and then Add.
func (t *Tracer[N]) Add(n, from N, key ...float64) {
	if t != nil {
		t.follower.Add(func() (ID, ID) { return t.id(n), t.id(from) }, key...)
	}
}

// Drop shows a node leaving the frontier without being settled.
func (t *Tracer[N]) Drop(n N) {
	if t != nil {
		t.follower.Drop(func() ID { return t.id(n) })
	}
}

// Settle begins a step. A search needs it only if it also calls Neighbours for
// other reasons than to settle a node: once it is used, those calls are no longer steps.
func (t *Tracer[N]) Settle(n N) {
	if t != nil {
		t.follower.Settle(func() ID { return t.id(n) })
	}
}

// Walk shows a walker that comes to stand on a node; begin with the start. The figure then tells
// of a walk and not of a search, and on a grid the walls are faint until [Tracer.Bump] finds them.
func (t *Tracer[N]) Walk(to N) {
	if t != nil {
		t.follower.Walk(func() ID { return t.id(to) })
	}
}

// Bump shows a walker finding that it cannot go to a node.
func (t *Tracer[N]) Bump(wall N) {
	t.Add(wall, wall)
	t.Drop(wall)
}

// Restart shows the search beginning afresh, with an empty board.
func (t *Tracer[N]) Restart() {
	if t != nil {
		t.follower.Restart()
	}
}

// Resume says that all so far was an earlier search, which this one carries on
// from. The figure opens with that search in place, faded, and counts from here.
func (t *Tracer[N]) Resume() {
	if t != nil {
		t.follower.Resume()
	}
}

// Number shows a number of your own, such as a depth limit, among the figure's counters.
func (t *Tracer[N]) Number(label string, value any) {
	if t != nil {
		t.follower.Note(label, func() string { return formatValue(value) })
	}
}

// Say adds a sentence to the step in progress, formatted as by fmt.Sprintf.
func (t *Tracer[N]) Say(format string, args ...any) {
	if t != nil {
		t.follower.Note("", func() string { return fmt.Sprintf(format, args...) })
	}
}

func formatValue(value any) string {
	if cost, ok := value.(float64); ok {
		return formatCost(cost)
	}
	return fmt.Sprint(value)
}

// asked passes a call of Neighbours on.
func (t *Tracer[N]) asked(n N, neighbours []N) []N {
	if t != nil {
		t.follower.Asked(len(neighbours), func(i int) ID {
			if i < 0 {
				return t.id(n)
			}
			return t.id(neighbours[i])
		})
	}
	return neighbours
}

// A relay passes the events of one of pathkit's searches on to the follower of the function that runs it.
type relay struct {
	follower *events.Follower // nil if nobody follows
	number   func(ID) ID      // from the search's ids to the follower's
	style    *events.Style
}

// relayTo is not a method, because every cell that mentions a map compiles all of its tracer's methods.
func relayTo[N comparable](t *Tracer[N], names numbering[N]) relay {
	if t == nil {
		return relay{}
	}
	return relay{follower: t.follower, number: func(id ID) ID {
		if id == None {
			return None
		}
		return t.id(names.node(id))
	}}
}
