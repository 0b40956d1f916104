package events

import (
	"math"
	"slices"
)

// Log turns the calls of a function that has returned into events. nodes is above every id. If the function
// reached a goal, ends are the last and the first node of its route. Only the counts of the log's Result are filled in.
func (f *Follower) Log(nodes int, ends ...ID) *Log {
	f.mu.Lock()
	defer f.mu.Unlock()
	w := &writer{Follower: f, log: &Log{Nodes: nodes, Delegated: f.delegated}}
	w.log.Style = followedStyle(f.calls)
	if f.walks {
		w.log.Style = Style{Followed: true, Walks: true}
	}
	w.stepsByAsking, w.seesByAsking = f.made[settles] == 0, f.made[adds] == 0
	whole := len(f.calls) < mostCalls && f.stopped == nil
	if !whole {
		f.calls = f.calls[:min(len(f.calls), mostCalls/4)] // Only the beginning will be shown.
	}
	w.write()
	w.log.Style.TakesOldest = w.stackLike < 0
	if whole {
		w.arrive(ends)
	}
	w.flushNotes(len(f.calls))
	w.log.Result = Result{Settled: w.settled, Generated: f.generated}
	// What a function has seen need not be what it keeps, nor its beginning hold the peak.
	if w.log.Style.Frontier != "" && whole {
		w.log.Result.PeakFrontier = w.log.Replay().Counts().Peak
	}
	if !whole {
		w.log.Cut = true
		w.log.Result.Settled = f.made[searches] + f.made[settles]
		if w.stepsByAsking {
			w.log.Result.Settled += f.made[asks] + min(1, len(ends))
		}
	}
	return w.log
}

// OwnKey is the [Style.Number] of a function that gives each node one number, of which no more is known.
const OwnKey = "key"

func followedStyle(calls []call) Style {
	s := Style{Followed: true, UnknownTies: true, GWeight: 1}
	numbers := uint8(0)
	for _, c := range calls {
		if c.operation == adds || c.operation == relays {
			s.Frontier, s.BothWays, numbers = "Frontier", s.BothWays || c.backward, max(numbers, c.numbers)
		}
	}
	switch numbers {
	case 1:
		s.Ranked, s.Number, s.Meaning = true, OwnKey, "its key on the frontier"
	case 2:
		s.Ranked, s.Number, s.Meaning, s.HWeight = true, "f", "f = g + h", 1
	}
	return s
}

// A writer writes a follower's log.
type writer struct {
	*Follower
	log *Log
	// These say that calls of Neighbours stand in for calls that the function never makes.
	stepsByAsking, seesByAsking bool

	places  Table[place]
	round   int32 // counts fresh starts
	settled int   // counts steps, without those of an earlier search that this one resumed
	resumed bool
	// stack holds the round's entries, newest last. Some have left the frontier.
	stack   []int32
	begun   bool // whether the round has settled anything
	written int  // how many notes
	// stackLike is how many more steps took the newest entry than took another.
	stackLike int
	// byPathkit says that the latest step was taken by one of pathkit's searches.
	byPathkit bool
}

// A place is what the writer knows of a node.
type place struct {
	round   int32
	known   bool
	last    int32    // its last event, if it is known
	entries []int32  // its events that wait on the frontier, oldest first
	room    [1]int32 // for entries, since most nodes never have two
}

func (w *writer) place(id ID) *place {
	p := w.places.At(id)
	if p.entries == nil {
		p.entries = p.room[:0]
	}
	if p.round != w.round {
		p.round, p.known, p.entries = w.round, false, p.entries[:0]
	}
	return p
}

func (w *writer) entries(id ID) []int32 { return w.place(id).entries }

func (w *writer) write() {
	if w.stepsByAsking {
		w.readAsks()
	}
	expected := len(w.calls) + 2 // The first and the last node may make no call.
	if w.seesByAsking {
		expected += min(w.log.Nodes, len(w.neighbours))
	}
	w.log.Events = make([]Event, 0, expected)
	from := ID(0) // in w.neighbours
	for i := 0; i < len(w.calls); i++ {
		c := w.calls[i]
		if c.operation == restarts || c.opens {
			w.restart()
		}
		w.flushNotes(i)
		switch c.operation {
		case asks:
			neighbours := w.neighbours[from:c.from]
			from = c.from
			if !c.repeats {
				w.ask(c.node, neighbours)
			}
		case settles:
			w.settle(c.node)
		case searches, relays:
			w.relay(c)
		case adds:
			w.add(c, false)
		case drops:
			if next := i + 1; next < len(w.calls) && w.calls[next].operation == adds && w.calls[next].node == c.node {
				w.add(w.calls[next], true) // That is how a heap changes a key.
				i++
			} else {
				w.drop(c.node)
			}
		case resumes:
			if !w.resumed {
				w.resumed, w.settled = true, 0
			}
			w.emit(Event{Kind: Resumed, Node: None, Parent: None})
		}
	}
}

// flushNotes writes the notes that were made before the given call. Those made just before a fresh start belong to it.
func (w *writer) flushNotes(call int) {
	for ; w.written < len(w.notes) && w.notes[w.written].After <= call; w.written++ {
		note := w.notes[w.written]
		note.After = len(w.log.Events)
		w.log.Notes = append(w.log.Notes, note)
	}
}

func (w *writer) emit(e Event) {
	at := int32(len(w.log.Events))
	w.log.Events = appendDoubling(w.log.Events, e)
	if e.Kind == Settled {
		w.settled++
	}
	if e.Node == None || e.Backward || e.Kind == Skipped {
		return
	}
	p := w.place(e.Node)
	p.known, p.last = true, at
	if e.Kind.Enters() {
		p.entries, w.stack = append(p.entries, at), appendDoubling(w.stack, at)
	}
}

func (w *writer) restart() {
	if w.begun || len(w.stack) > 0 {
		w.round, w.stack, w.begun = w.round+1, w.stack[:0], false
		w.emit(Event{Kind: Restarted, Node: None, Parent: None})
	}
}

func (w *writer) ask(node ID, neighbours []ID) {
	if w.stepsByAsking {
		w.settle(node)
	}
	for _, next := range neighbours {
		if w.seesByAsking && next != None && !w.place(next).known {
			w.emit(Event{Kind: Discovered, Node: next, Parent: node, G: w.noNumber()})
		}
	}
}

// noNumber is the g of a node that was given none: NaN where others have one.
func (w *writer) noNumber() float64 {
	if w.log.Style.Number != "" {
		return math.NaN()
	}
	return 0
}

func (w *writer) settle(node ID) {
	p := w.place(node)
	if !p.known && !w.begun {
		w.emit(Event{Kind: Discovered, Node: node, Parent: None, G: w.noNumber()})
	}
	w.begun, w.byPathkit = true, false
	e := Event{Node: node, Parent: None, G: w.noNumber()}
	switch {
	case len(p.entries) > 0:
		at := w.next(p.entries)
		e = w.log.Events[p.entries[at]]
		p.entries = slices.Delete(p.entries, at, at+1)
	case p.known:
		e = w.log.Events[p.last]
	}
	e.Kind, e.Key = Settled, Key{}
	w.emit(e)
}

// arrive settles the end of the route that the search was heading for. Most searches return on
// taking it, and never ask for its neighbours. One that searches from the goal heads for the start.
func (w *writer) arrive(ends []ID) {
	first, last := None, None
	for i := range w.log.Events {
		e := &w.log.Events[i]
		if e.Kind == Settled && first == None {
			first = e.Node
		}
		if e.Kind == Settled {
			last = e.Node
		}
	}
	for _, end := range ends {
		switch {
		case end == first:
		case end == last || w.byPathkit:
			return
		case len(w.entries(end)) > 0 || first == None && ends[0] == ends[1]:
			w.settle(end)
			return
		}
	}
}

// relay writes an event of pathkit's, about which there is nothing to guess.
func (w *writer) relay(c call) {
	e := w.entry(c)
	e.Kind, e.Backward = c.kind, c.backward
	if !e.Kind.Enters() {
		e.Key = Key{}
	}
	if p := w.place(e.Node); kinds[e.Kind].leaves && !e.Backward && len(p.entries) > 0 {
		p.entries = p.entries[:len(p.entries)-1]
	}
	if e.Kind == Settled {
		w.begun, w.byPathkit = true, true
	}
	w.emit(e)
}

// next picks the one of a node's entries that is being settled. That is the lowest; among equals
// the oldest, unless the search goes as a stack does and the newest is the newest on the whole frontier.
func (w *writer) next(entries []int32) (best int) {
	top := w.stack[len(w.stack)-1]
	for !slices.Contains(w.entries(w.log.Events[top].Node), top) {
		w.stack = w.stack[:len(w.stack)-1]
		top = w.stack[len(w.stack)-1]
	}
	for i, entry := range entries {
		order := w.log.Events[entry].Key.Compare(w.log.Events[entries[best]].Key)
		if order < 0 || order == 0 && entry == top && w.stackLike >= 0 {
			best = i
		}
	}
	switch {
	case len(w.stack) == 1:
	case entries[best] == top:
		w.stackLike++
	default:
		w.stackLike--
	}
	return best
}

// A node has at most this many entries at once, so that a tree search takes linear time. A further one replaces the last.
const mostEntries = 64

// entry is the event of a node that is new to the frontier.
func (w *writer) entry(c call) Event {
	e := Event{Kind: Discovered, Node: c.node, Parent: c.from, G: c.g, H: c.h, Key: Key{c.g + c.h}}
	if c.numbers == 0 || math.IsNaN(e.Key[0]) {
		e.G, e.H, e.Key = w.noNumber(), 0, Key{}
	}
	if e.Parent == e.Node {
		e.Parent = None
	}
	return e
}

// add puts an entry on the frontier. It replaces the node's newest if it is lower, or if it must.
func (w *writer) add(c call, replaces bool) {
	e := w.entry(c)
	p := w.place(c.node)
	switch newest := len(p.entries) - 1; {
	case newest < 0 && p.known:
		e.Kind = Reopened
	case newest < 0:
	case replaces && e.Key == w.log.Events[p.entries[newest]].Key && e.Parent == w.log.Events[p.entries[newest]].Parent:
		return // It was taken out and put back as it was.
	case replaces || newest+1 == mostEntries || e.Key.Compare(w.log.Events[p.entries[newest]].Key) < 0:
		e.Kind, p.entries = Improved, p.entries[:newest]
	default:
		e.Kind = Duplicated
	}
	w.emit(e)
}

func (w *writer) drop(node ID) {
	p := w.place(node)
	for _, entry := range p.entries {
		e := w.log.Events[entry]
		e.Kind, e.Key = Dropped, Key{}
		w.emit(e)
	}
	p.entries = p.entries[:0]
}
