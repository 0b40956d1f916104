package events

import (
	"cmp"
	"slices"
	"sort"
)

// Replay moves back and forth through a [Log], in time proportional to the distance moved.
//
// A step is a settling with all that follows it, or a fresh start. Step 0 is
// before the first of them, and holds any earlier search that this one resumes.
type Replay struct {
	log  *Log
	step int
	index
}

// Replay returns a replay that stands at the last step.
func (log *Log) Replay() *Replay {
	r := &Replay{log: log, index: newIndex(log)}
	r.step = r.Last()
	return r
}

func (r *Replay) now() *moment { return &r.steps[r.step] }

// Style is that of the log.
func (r *Replay) Style() *Style { return &r.log.Style }

// Step is the step that the replay stands at.
func (r *Replay) Step() int { return r.step }

// Last is the number of the last step.
func (r *Replay) Last() int { return len(r.steps) - 1 }

// Seek moves to a step, or to the nearer end if there is no such step.
func (r *Replay) Seek(step int) {
	from := r.now().events
	r.step = max(0, min(step, r.Last()))
	to := r.now().events
	slots, latest := r.slots, r.latest
	for i := from; i < to; i++ {
		if slots[i] >= 0 {
			latest[slots[i]] = i
		}
	}
	for i := from - 1; i >= to; i-- {
		if slots[i] >= 0 {
			latest[slots[i]] = r.links[i].previous
		}
	}
}

// Events returns what happened in the current step.
func (r *Replay) Events() []Event { return r.EventsOf(r.step) }

// EventsOf returns what happened in a step.
func (r *Replay) EventsOf(step int) []Event {
	from := int32(0)
	if step > 0 {
		from = r.steps[step-1].events
	}
	return slices.Clip(r.log.Events[from:r.steps[step].events]) // Appending must not overwrite the next step.
}

// SettledAt returns the event of the node that a step settled, if it settled one.
func (r *Replay) SettledAt(step int) (Event, bool) {
	if step > 0 && step <= r.Last() {
		for _, e := range r.EventsOf(step) {
			if e.Kind == Settled {
				return e, true
			}
		}
	}
	return Event{Node: None, Parent: None}, false
}

// last returns the place of a node's last event since the search began afresh, or a number below 0.
func (r *Replay) last(id ID, backward bool) int32 {
	slot := int(r.log.slot(id, backward))
	if slot < len(r.latest) && r.latest[slot] >= r.now().round {
		return r.latest[slot]
	}
	return -1
}

// Latest returns the last thing that one side has done to a node, if it knows the node.
func (r *Replay) Latest(id ID, backward bool) (Event, bool) {
	if i := r.last(id, backward); i >= 0 {
		return r.log.Events[i], true
	}
	return Event{}, false
}

// Parent is the step before a node, on the forward side if that knows the node, and else on the backward one.
func (r *Replay) Parent(id ID) ID {
	for _, backward := range [2]bool{false, true} {
		i := r.last(id, backward)
		if i < 0 {
			continue
		}
		if f := r.finals[r.log.slot(id, backward)]; int(f.step) <= r.step {
			return f.parent
		}
		return r.log.Events[i].Parent
	}
	return None
}

// Untouched reports whether nothing has yet happened to a node, on either side.
func (r *Replay) Untouched(id ID) bool {
	return r.latest[id] < 0 && (len(r.latest) == r.log.Nodes || r.latest[int(id)+r.log.Nodes] < 0)
}

// SettledForGood reports whether the forward side has settled a node and does no more with it, and at which step.
// Unlike [Replay.State], it heeds neither a fresh start nor a resumption.
func (r *Replay) SettledForGood(id ID) (step int, ok bool) {
	step = int(r.finals[id].step)
	return step, step <= r.step
}

// State is how a node stands with one side of a search.
type State uint8

// The states of a node.
const (
	Unseen State = iota
	Waiting
	Done // settled
	Kept // settled by an earlier search that this one resumed
	Lost // dropped from the frontier
)

// State says how a node stands with one side, and since which step.
func (r *Replay) State(id ID, backward bool) (state State, since int) {
	i := r.last(id, backward)
	if i < 0 {
		return Unseen, 0
	}
	since = int(r.finals[r.log.slot(id, backward)].step)
	if since > r.step {
		since = int(r.links[i].step)
		if r.links[i].until != 0 {
			return Waiting, since
		}
		if r.log.Events[i].Kind == Dropped {
			return Lost, since
		}
	}
	if i < r.now().resumed {
		return Kept, since
	}
	return Done, since
}

// Times is how often the forward side has settled a node, fresh starts included, since it last resumed.
func (r *Replay) Times(id ID) int {
	if r.latest[id] >= r.now().resumed {
		return int(r.links[r.latest[id]].times)
	}
	return 0
}

// MostTimes is the largest that [Replay.Times] ever gets.
func (r *Replay) MostTimes() int { return int(r.mostTimes) }

// Has reports whether the log holds any event of a kind.
func (r *Replay) Has(kind Kind) bool { return r.kinds&(1<<kind) != 0 }

// A Happening is an event and its step.
type Happening struct {
	Event
	Step int
}

// History lists all that happens to some nodes in the whole search, wherever the replay stands.
func (r *Replay) History(ids ...ID) (history []Happening) {
	wanted := make([]bool, r.log.Nodes)
	for _, id := range ids {
		wanted[id] = true
	}
	for i := range r.log.Events {
		if e := &r.log.Events[i]; e.Node != None && wanted[e.Node] {
			history = append(history, Happening{*e, int(r.links[i].step)})
		}
	}
	return history
}

// Counts are a search's numbers after a step, both sides together.
type Counts struct {
	Settled int // every settling
	Again   int // those of a node that had been settled before
	Waiting int // the entries on the frontier
	Peak    int // the most that there have been
}

// Counts returns the numbers so far.
func (r *Replay) Counts() Counts {
	m := r.now()
	return Counts{int(m.settled), int(m.again), int(m.waiting), int(m.peak)}
}

// Join returns the best meeting so far of a bidirectional search.
func (r *Replay) Join() (Event, bool) {
	if i := r.now().join; i >= 0 {
		return r.log.Events[i], true
	}
	return Event{}, false
}

// Frontier lists one side's waiting entries by key, and oldest first among equals unless [Style.UnknownTies].
func (r *Replay) Frontier(backward bool) []Event {
	waiting := r.waiting(backward)
	list := make([]Event, len(waiting))
	for k, i := range waiting {
		list[k] = r.log.Events[i]
	}
	return list
}

// Entries is [Replay.Frontier] with the step at which each entry was made.
func (r *Replay) Entries(backward bool) []Happening {
	waiting := r.waiting(backward)
	list := make([]Happening, len(waiting))
	for k, i := range waiting {
		list[k] = Happening{r.log.Events[i], int(r.links[i].step)}
	}
	return list
}

func (r *Replay) waiting(backward bool) []int32 {
	events, end := r.log.Events, r.now().events
	var waiting []int32
	for i, left := end-1, r.now().waiting; left > 0; i-- {
		if r.links[i].until >= end {
			left--
			if events[i].Backward == backward {
				waiting = append(waiting, i)
			}
		}
	}
	slices.SortFunc(waiting, func(a, b int32) int {
		order := events[a].Key.Compare(events[b].Key)
		if order == 0 && r.log.Style.UnknownTies {
			order = cmp.Compare(r.links[a].until, r.links[b].until)
		}
		return cmp.Or(order, cmp.Compare(a, b))
	})
	return waiting
}

// notesBy counts the notes that were made by the end of a step.
func (r *Replay) notesBy(step int) int {
	if step < 0 {
		return 0
	}
	notes := r.log.Notes
	return sort.Search(len(notes), func(i int) bool { return notes[i].After > int(r.steps[step].events) })
}

// Sentences returns what the search said in the current step.
func (r *Replay) Sentences() (sentences []string) {
	for _, note := range r.log.Notes[r.notesBy(r.step-1):r.notesBy(r.step)] {
		ofEarlierSearch := r.step == 0 && r.Has(Resumed) && note.After <= int(r.now().resumed)
		if note.Label == "" && !ofEarlierSearch {
			sentences = append(sentences, note.Text)
		}
	}
	return sentences
}

// Numbers returns the search's own numbers as they now stand, in the order in
// which it first gives them. One that it has not yet given has no text.
func (r *Replay) Numbers() []Note {
	numbers, given := make([]Note, len(r.numbers)), r.notesBy(r.step)
	for i, places := range r.numbers {
		numbers[i].Label = r.log.Notes[places[0]].Label
		if n := sort.SearchInts(places, given); n > 0 {
			numbers[i] = r.log.Notes[places[n-1]]
		}
	}
	return numbers
}
