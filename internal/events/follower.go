package events

import (
	"fmt"
	"runtime"
	"sync"
)

// The limits of a follower. Beyond them it counts steps, and keeps nothing more.
const (
	mostCalls     = 2 << 20
	mostNoteBytes = 1 << 20
	// MostNumbers is how many numbers of its own a search may show. Further labels are passed over.
	MostNumbers = 8
)

// A Follower listens to a search that is written as a plain function. It only
// takes notes: what a call means depends on which others the function makes, so
// that is worked out afterwards, by [Follower.Log]. Goroutines may share one.
type Follower struct {
	mu         sync.Mutex
	calls      []call
	neighbours []ID
	notes      []Note // After counts calls
	noteBytes  int
	labels     map[string]bool

	made             [operations]int // how many calls of each sort, kept or not
	generated, limit int
	origin           ID    // the first node that was asked about
	stopped          error // why, if it was
	delegated, walks bool
}

type operation uint8

const (
	asks     operation = iota // for a node's neighbours
	settles                   // says that it settles a node
	searches                  // pathkit settles a node for it
	adds
	relays // pathkit does anything else for it
	drops
	restarts
	resumes
	operations
)

type call struct {
	operation
	numbers    uint8 // how many of g and h were given
	kind       Kind  // of an event of pathkit's
	backward   bool
	depth      uint8 // of the call stack, where the origin is asked about
	repeats    bool  // an ask that belongs to the step of the one before: see [writer.readAsks]
	opens      bool  // an ask that begins a round
	node, from ID    // for asks, from is where its neighbours end
	g, h       float64
}

// NewFollower returns a follower that stops a search after the given number of steps,
// or once its calls are nested a fifth as deep, which is before Go's stack overflows.
func NewFollower(limit int) *Follower {
	return &Follower{limit: limit, origin: None, labels: map[string]bool{}}
}

// Run calls the search, and says why if it had to be stopped. Any panic of its own goes on its way.
func (f *Follower) Run(search func()) (stopped error) {
	defer func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		stopped = f.stopped
		if stopped != nil {
			_ = recover() // Whatever it is, it came of the stop.
		}
	}()
	search()
	return nil
}

// stopIfRunaway ends a search that is past its limits, after so many steps.
func (f *Follower) stopIfRunaway(steps int) {
	const measureEvery = 1 << 18 // Measuring the stack means walking it.
	switch deepest := f.limit / 5; {
	case f.stopped != nil:
	case steps >= f.limit:
		f.stopped = fmt.Errorf("it was still going after %d steps", steps)
	case steps > 0 && steps%measureEvery == 0 && runtime.Callers(deepest, make([]uintptr, 1)) > 0:
		f.stopped = fmt.Errorf("its recursion was more than %d calls deep", deepest)
	default:
		return
	}
	panic(f.stopped)
}

// callDepth is how many calls deep its caller is, as far as it matters.
func callDepth() uint8 {
	var frames [100]uintptr
	return uint8(runtime.Callers(0, frames[:]))
}

// do counts a call and, if there is room, keeps what describe returns.
// describe runs under the lock, so it may number nodes.
func (f *Follower) do(op operation, generated int, describe func() call) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if op <= searches {
		f.stopIfRunaway(f.made[op])
	}
	if op == resumes && f.made[op] == 0 {
		f.generated = 0 // Counts begin here.
	}
	f.made[op]++
	f.generated += generated
	if len(f.calls) >= mostCalls {
		return
	}
	c := describe()
	c.operation = op
	if c.node != None || op == restarts || op == resumes { // What is not on the map cannot be drawn.
		f.calls = appendDoubling(f.calls, c)
	}
}

// Asked notes a call of Neighbours. number returns the id of the node for -1, and else of that neighbour.
func (f *Follower) Asked(neighbours int, number func(i int) ID) {
	f.do(asks, neighbours, func() call {
		node := number(-1)
		for i := range neighbours {
			f.neighbours = appendDoubling(f.neighbours, number(i))
		}
		c := call{node: node, from: ID(len(f.neighbours))}
		if f.origin == None {
			f.origin = node
		}
		if node == f.origin {
			c.depth = callDepth()
		}
		return c
	})
}

// Settle notes that the function settles a node. From then on, and before, its calls of Neighbours settle nothing.
func (f *Follower) Settle(node func() ID) {
	f.do(settles, 0, func() call { return call{node: node()} })
}

// Walk notes that the function is a walker, and comes to stand on a node.
func (f *Follower) Walk(node func() ID) {
	f.do(settles, 0, func() call {
		f.walks = true
		return call{node: node()}
	})
}

// Add notes that a node goes on the frontier with no number, with its key, or with g and h.
func (f *Follower) Add(nodes func() (node, from ID), numbers ...float64) {
	f.do(adds, 0, func() (c call) {
		c.node, c.from = nodes()
		c.numbers = uint8(min(2, len(numbers)))
		for i, n := range numbers {
			if i == 0 {
				c.g = n
			} else {
				c.h += n
			}
		}
		return c
	})
}

// Drop notes that a node is taken off the frontier.
func (f *Follower) Drop(node func() ID) { f.do(drops, 0, func() call { return call{node: node()} }) }

// Restart notes that the search begins afresh.
func (f *Follower) Restart() { f.do(restarts, 0, func() call { return call{node: None} }) }

// Resume notes that the search carries on from what it has done so far.
func (f *Follower) Resume() { f.do(resumes, 0, func() call { return call{node: None} }) }

// Relay notes an event of a search that pathkit runs for the function, with the numbers that order its frontier.
func (f *Follower) Relay(e Event, style *Style, number func(ID) ID) {
	op, c := relays, call{kind: e.Kind, backward: e.Backward}
	if e.Kind == Settled {
		op = searches
	}
	switch {
	case !style.Ranked:
	case style.Sums() && style.HWeight == 1:
		c.numbers, c.g, c.h = 2, e.G, e.H
	default:
		c.numbers, c.g = 1, style.Value(e.G, e.H)
	}
	f.do(op, 0, func() call {
		c.node, c.from = number(e.Node), number(e.Parent)
		return c
	})
}

// Generate counts the nodes that a search generated which pathkit ran for the function.
func (f *Follower) Generate(nodes int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.generated += nodes
}

// Delegate notes that the function has handed the map to pathkit.
func (f *Follower) Delegate() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.delegated = true
}

// Note keeps a sentence or, given a label, a number. text is called only if there is room.
func (f *Follower) Note(label string, text func() string) {
	f.mu.Lock()
	full := len(f.calls) >= mostCalls || f.noteBytes > mostNoteBytes
	f.mu.Unlock()
	if full {
		return
	}
	note := Note{Label: label, Text: text()} // Outside the lock: a String method may ask the map.
	f.mu.Lock()
	defer f.mu.Unlock()
	if label != "" && !f.labels[label] && len(f.labels) >= MostNumbers {
		return
	}
	if label != "" {
		f.labels[label] = true
	}
	note.After = len(f.calls)
	f.notes, f.noteBytes = append(f.notes, note), f.noteBytes+len(label)+len(note.Text)+20
	if f.noteBytes > mostNoteBytes { // A number that stopped changing would be a lie.
		for _, earlier := range f.notes {
			if f.labels[earlier.Label] {
				delete(f.labels, earlier.Label)
				f.notes = append(f.notes, Note{note.After, earlier.Label, "…"})
			}
		}
		f.notes = append(f.notes, Note{After: note.After, Text: "The figure has no room for more of its notes."})
	}
}
