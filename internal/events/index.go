package events

import (
	"cmp"
	"math"
	"slices"
)

// An index is what one pass through a log works out, so that a replay can stand at any step.
type index struct {
	steps []moment
	links []link // by event
	// slots holds, by event, the slot of the node whose standing it changes, or -1.
	// A slot is a node's id, plus the number of nodes if the side is the backward one.
	slots     []int32
	latest    []int32 // by slot: its last event so far, or -1
	finals    []final // by slot
	numbers   [][]int // by label: the places of its notes
	mostTimes int32
	kinds     uint32 // a bit for each kind in the log
}

// A final is a node's last event in the whole log, if that settles it. A board asks
// after every node in every frame, and to look each up in the log would miss the cache each time.
type final struct {
	step   int32 // never, if there is no such event
	parent ID
}

const never = math.MaxInt32

// A moment is the end of a step.
type moment struct {
	events                        int32 // how many have happened
	settled, again, waiting, peak int32
	join                          int32 // the last Joined event, or -1
	round, resumed                int32 // the last Restarted and the last Resumed event, or 0
}

// A link ties an event to the others of its node.
type link struct {
	previous int32 // the node's event before this one, or -1
	until    int32 // the event that takes this one's entry off the frontier; 0 if it made no entry
	step     int32
	times    int32 // how often the node has been settled
}

func (log *Log) slot(id ID, backward bool) int32 {
	if backward {
		return id + int32(log.Nodes)
	}
	return id
}

// An indexer makes an index.
type indexer struct {
	index
	log *Log
	now moment
	// buried holds, by node, the entries that wait though they are not its last event.
	buried map[ID][]int32
}

func newIndex(log *Log) index {
	x := indexer{log: log, now: moment{join: -1}, buried: map[ID][]int32{}}
	x.links, x.steps = make([]link, len(log.Events)), make([]moment, 0, min(log.Result.Settled, len(log.Events))+1)
	x.slots = slices.Repeat([]int32{-1}, len(log.Events))
	x.addSide()
	first := -1 // All up to here belongs to an earlier search, and so to step 0.
	if log.Style.Followed {
		first = slices.IndexFunc(log.Events, func(e Event) bool { return e.Kind == Resumed })
	}
	last := len(log.Events) - 1 // Duplicates that are skipped after the last settling belong to its step.
	for last >= 0 && log.Events[last].Kind != Settled {
		last--
	}
	skipping := false // whether this step has taken duplicates, but not yet settled
	for i := range log.Events {
		e := &log.Events[i]
		opens := e.Kind == Settled || e.Kind == Skipped && i < last || e.Kind == Restarted || e.Kind == Resumed
		if opens && !skipping && i > first {
			x.steps = append(x.steps, x.now)
		}
		skipping = e.Kind == Skipped
		x.now.events++
		x.kinds |= 1 << e.Kind
		x.links[i].step = int32(len(x.steps))
		if e.Kind.aboutNode() {
			x.addToNode(int32(i), e)
		} else {
			x.mark(int32(i), e.Kind)
		}
		if i == first {
			x.now.settled, x.now.again, x.now.peak, x.mostTimes = 0, 0, x.now.waiting, 0
		}
	}
	x.steps = append(x.steps, x.now)
	x.indexNumbers()
	return x.index
}

// addSide makes the slots of one more side.
func (x *indexer) addSide() {
	x.latest, x.finals = slices.Grow(x.latest, x.log.Nodes), slices.Grow(x.finals, x.log.Nodes)
	for range x.log.Nodes {
		x.latest, x.finals = append(x.latest, -1), append(x.finals, final{step: never})
	}
}

// mark notes an event that is about the whole search.
func (x *indexer) mark(i int32, kind Kind) {
	switch kind {
	case Joined:
		x.now.join = i
	case Restarted:
		x.now.round, x.now.waiting = i, 0
		clear(x.buried)
	case Resumed:
		x.now.resumed = i
	}
}

func (x *indexer) addToNode(i int32, e *Event) {
	slot := x.log.slot(e.Node, e.Backward)
	if int(slot) >= len(x.latest) {
		x.addSide()
	}
	latest, l := &x.latest[slot], &x.links[i]
	waiting := int32(-1)
	if *latest >= x.now.round && x.links[*latest].until == never {
		waiting = *latest
	}
	switch {
	case !kinds[e.Kind].leaves:
	case len(x.buried) > 0:
		waiting = x.take(i, e, waiting)
	case waiting >= 0: // As a rule no node has two entries, and there is no choice to make.
		x.leave(waiting, i)
		waiting = -1
	}
	if e.Kind == Skipped { // Passing over a duplicate does not change how its node stands.
		return
	}
	if waiting >= 0 {
		x.buried[e.Node] = append(x.buried[e.Node], waiting)
	}
	if *latest >= x.now.resumed {
		l.times = x.links[*latest].times
	}
	l.previous, *latest = *latest, i
	x.slots[i], x.finals[slot].step = slot, never
	switch e.Kind {
	case Settled:
		x.finals[slot] = final{l.step, e.Parent}
		l.times++
		x.now.settled++
		x.now.again += min(1, l.times-1)
		x.mostTimes = max(x.mostTimes, l.times)
	case Dropped:
	default:
		l.until = never
		x.now.waiting++
		x.now.peak = max(x.now.peak, x.now.waiting)
	}
}

// take removes one of a node's entries from the frontier: the newest that the event
// repeats (but see [Style.TakesOldest]), or else the newest. top is the node's last event if that still waits,
// or -1; take returns what is left of it.
func (x *indexer) take(i int32, e *Event, top int32) int32 {
	repeats := func(entry int32) bool {
		return entry >= 0 && x.log.Events[entry].Parent == e.Parent && cmp.Compare(x.log.Events[entry].G, e.G) == 0
	}
	taken, buried := top, x.buried[e.Node]
	at := len(buried) - 1
	for e.Kind != Skipped && at >= 0 && !repeats(buried[at]) {
		at--
	}
	if at < 0 && top < 0 {
		at = len(buried) - 1
	}
	oldest := -1
	if x.log.Style.TakesOldest && e.Kind == Settled {
		oldest = slices.IndexFunc(buried, repeats)
	}
	if oldest >= 0 {
		at = oldest
	}
	if oldest >= 0 || at >= 0 && !repeats(top) {
		taken = buried[at]
		x.buried[e.Node] = slices.Delete(buried, at, at+1)
	}
	if taken >= 0 {
		x.leave(taken, i)
	}
	if taken == top {
		return -1
	}
	return top
}

// leave notes that the event at i takes an entry off the frontier.
func (x *indexer) leave(entry, i int32) {
	x.links[entry].until = i
	x.now.waiting--
}

func (x *indexer) indexNumbers() {
	var labels []string
	for i, note := range x.log.Notes {
		if note.Label == "" {
			continue
		}
		at := slices.Index(labels, note.Label)
		if at < 0 {
			at, labels, x.numbers = len(labels), append(labels, note.Label), append(x.numbers, nil)
		}
		x.numbers[at] = append(x.numbers[at], i)
	}
}
