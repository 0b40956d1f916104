package pathkit

import (
	"math"
	"slices"
)

// Replay moves back and forth through a [Log]. Moving costs time in proportion
// to the distance moved.
type Replay struct {
	log    *Log
	step   int
	steps  []moment
	links  []link     // by event
	latest [2][]int32 // by side and node: its last event so far, or -1
}

// A moment is the end of a step.
type moment struct {
	events        int32 // how many have happened
	waiting, peak int32
	join          int32 // the last Joined event, or -1
}

// A link ties an event to the others of its node.
type link struct {
	previous int32 // the node's event before this one, or -1
	until    int32 // the event that takes this one's entry off the frontier; 0 if it made no entry
	step     int32
}

func side(backward bool) int {
	if backward {
		return 1
	}
	return 0
}

// Replay returns a replay that stands at the last step.
func (log *Log) Replay() *Replay {
	r := &Replay{log: log, links: make([]link, len(log.Events)), steps: make([]moment, 0, log.Result.Settled+1)}
	now := moment{join: -1}
	duplicates := map[ID][]int32{} // entries buried under a newer one of the same node
	popping := false               // whether this step has popped, but not yet settled
	last := len(log.Events) - 1    // the last settling; duplicates skipped after it belong to its step
	for last >= 0 && log.Events[last].Kind != Settled {
		last--
	}
	for i, e := range log.Events {
		if (e.Kind == Settled || e.Kind == Skipped) && !popping && i <= last {
			r.steps = append(r.steps, now)
		}
		popping = e.Kind == Skipped
		now.events++
		r.links[i].step = int32(len(r.steps))
		if e.Kind == Joined {
			now.join = int32(i)
			continue
		}
		if r.latest[side(e.Backward)] == nil {
			r.latest[side(e.Backward)] = slices.Repeat([]int32{-1}, log.Nodes)
		}
		latest := &r.latest[side(e.Backward)][e.Node]
		leaving := *latest
		switch buried := duplicates[e.Node]; {
		case e.Kind == Duplicated:
			duplicates[e.Node], leaving = append(buried, leaving), -1
		case e.Kind == Skipped && len(buried) > 0:
			duplicates[e.Node], leaving = buried[:len(buried)-1], buried[len(buried)-1]
		}
		if leaving >= 0 && r.links[leaving].until == math.MaxInt32 {
			r.links[leaving].until = int32(i)
			now.waiting--
		}
		if e.Kind < Settled {
			r.links[i].until = math.MaxInt32
			now.waiting++
			now.peak = max(now.peak, now.waiting)
		}
		if e.Kind != Skipped {
			r.links[i].previous, *latest = *latest, int32(i)
		}
	}
	r.steps = append(r.steps, now)
	r.step = r.Last()
	return r
}

// Step is the step that the replay stands at.
func (r *Replay) Step() int { return r.step }

// Last is the number of the last step.
func (r *Replay) Last() int { return len(r.steps) - 1 }

// Seek moves to a step, or to the nearer end if there is no such step.
func (r *Replay) Seek(step int) {
	from := r.steps[r.step].events
	r.step = max(0, min(step, r.Last()))
	to := r.steps[r.step].events
	for i := from; i < to; i++ {
		if e := &r.log.Events[i]; e.Kind <= Settled {
			r.latest[side(e.Backward)][e.Node] = i
		}
	}
	for i := from - 1; i >= to; i-- {
		if e := &r.log.Events[i]; e.Kind <= Settled {
			r.latest[side(e.Backward)][e.Node] = r.links[i].previous
		}
	}
}

// Events returns what happened in the current step.
func (r *Replay) Events() []Event[ID] {
	from := int32(0)
	if r.step > 0 {
		from = r.steps[r.step-1].events
	}
	return slices.Clip(r.log.Events[from:r.steps[r.step].events]) // Appending must not overwrite the next step.
}

// Latest returns the last thing that one side has done to a node, if it has seen it.
func (r *Replay) Latest(id ID, backward bool) (Event[ID], bool) {
	if latest := r.latest[side(backward)]; latest != nil && latest[id] >= 0 {
		return r.log.Events[latest[id]], true
	}
	return Event[ID]{}, false
}

// State says how a node stands with one side: whether it is waiting on the
// frontier and, if not, at which step it was settled, or 0 if it never was.
func (r *Replay) State(id ID, backward bool) (waiting bool, settledAt int) {
	latest := r.latest[side(backward)]
	if latest == nil || latest[id] < 0 {
		return false, 0
	}
	if l := &r.links[latest[id]]; l.until == 0 {
		return false, int(l.step)
	}
	return true, 0
}

// Waiting returns the size of the frontier, both sides together, and the largest it has been.
func (r *Replay) Waiting() (now, peak int) {
	return int(r.steps[r.step].waiting), int(r.steps[r.step].peak)
}

// Join returns the best meeting so far of a bidirectional search.
func (r *Replay) Join() (Event[ID], bool) {
	if i := r.steps[r.step].join; i >= 0 {
		return r.log.Events[i], true
	}
	return Event[ID]{}, false
}

// Frontier lists one side's waiting entries in pop order. With [OwnOrder], that
// is the order in which they went on to be popped, and then oldest first.
func (r *Replay) Frontier(backward bool) []Event[ID] {
	events, end := r.log.Events, r.steps[r.step].events
	var waiting []int32
	for i, left := end-1, r.steps[r.step].waiting; left > 0; i-- {
		if r.links[i].until >= end {
			left--
			if events[i].Backward == backward {
				waiting = append(waiting, i)
			}
		}
	}
	switch a := &r.log.Algorithm; a.Order() {
	case StackOrder: // They were gathered newest first.
	case QueueOrder:
		slices.Reverse(waiting)
	default:
		ranked := a.Order() == PriorityOrder || a.Order() == AStarOrder
		entries := make([]Entry, len(waiting))
		for k, i := range waiting {
			if entries[k] = (Entry{F: float64(r.links[i].until), G: events[i].G, ticket: uint32(i)}); ranked {
				entries[k].F = a.F(events[i].G, events[i].H)
			}
		}
		order := priorityQueue{largerG: a.Order() == AStarOrder}
		slices.SortFunc(entries, order.compare)
		for k, e := range entries {
			waiting[k] = int32(e.ticket)
		}
	}
	list := make([]Event[ID], len(waiting))
	for k, i := range waiting {
		list[k] = events[i]
	}
	return list
}
