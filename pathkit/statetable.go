package pathkit

import "hash/maphash"

// A stateTable numbers states in the order in which they are met.
//
// A map from state to id would do the same, but a search of a space spends most of its time here. This table
// is quicker because it hashes a state once, keeps only 8 bytes in a slot, and looks many states up together.
type stateTable[S comparable] struct {
	states []S // by id; its capacity is the room in slots
	seed   maphash.Seed
	slots  slots
	batch  []slot // numberAll's answer
}

// slots is a hash table with linear probing. Its length is a power of two.
type slots []slot

// A slot is empty if its hash is 0.
type slot struct {
	hash uint32
	id   ID
}

func newStateTable[S comparable]() stateTable[S] {
	return stateTable[S]{seed: maphash.MakeSeed(), slots: make(slots, 32)}
}

// hash is never 0. Cells are common states, and two products spread them well for much less than the general hash.
func (t *stateTable[S]) hash(state S) uint32 {
	const goldenRatio, rootOfTwo = 0x9E3779B97F4A7C15, 0x6A09E667F3BCC909 // the first 64 bits of their fractions
	if cell, ok := any(state).(Cell); ok {
		return uint32((uint64(cell.Row)*goldenRatio+uint64(cell.Col)*rootOfTwo)>>32) | 1
	}
	return uint32(maphash.Comparable(t.seed, state)) | 1
}

// probe returns the state's slot, or else the empty one where it belongs.
func (t *stateTable[S]) probe(state S, hash uint32) *slot {
	for i := t.slots.home(hash); ; i++ {
		s := t.slots.at(i)
		if s.hash == hash && t.states[s.id] == state || s.hash == 0 {
			return s
		}
	}
}

// ID returns the id of a state that has been met, or None.
func (t *stateTable[S]) ID(state S) ID {
	s := t.probe(state, t.hash(state))
	if s.hash == 0 {
		return None
	}
	return s.id
}

// number returns a state's id, giving it the next if it has none.
func (t *stateTable[S]) number(state S) ID { return t.numberAll([]S{state})[0].id }

// numberAll is number for many states. Its answer is good until the next call.
func (t *stateTable[S]) numberAll(states []S) []slot {
	if len(t.states)+len(states) > cap(t.states) || len(states) > len(t.batch) {
		t.makeRoom(len(states))
	}
	// With the hashing done first, the processor can wait for several slots to come from memory at once.
	batch := t.batch[:len(states)]
	for i, state := range states {
		batch[i].hash = t.hash(state)
	}
	for i, state := range states {
		s := t.probe(state, batch[i].hash)
		if s.hash == 0 {
			*s, t.states = slot{batch[i].hash, ID(len(t.states))}, append(t.states, state)
		}
		batch[i].id = s.id
	}
	return batch
}

// makeRoom readies the table for a batch of states that may all be new.
func (t *stateTable[S]) makeRoom(batch int) {
	if batch > len(t.batch) {
		t.batch = make([]slot, 2*batch)
	}
	for len(t.states)+batch > cap(t.states) {
		t.slots = t.slots.doubled()
		t.states = append(make([]S, 0, t.slots.room()), t.states...)
	}
}

// room is how many slots may be used before probing gets slow.
func (table slots) room() int { return len(table) / 8 * 5 }

// home is where probing begins: as far along the table as the hash is towards 2³².
func (table slots) home(hash uint32) int { return int(uint64(hash) * uint64(len(table)) >> 32) }

// at goes round to the beginning from the end.
func (table slots) at(i int) *slot { return &table[i&(len(table)-1)] }

func (table slots) doubled() slots {
	larger := make(slots, 2*len(table))
	for _, s := range table {
		if s.hash == 0 {
			continue
		}
		i := larger.home(s.hash)
		for larger.at(i).hash != 0 {
			i++
		}
		*larger.at(i) = s
	}
	return larger
}
