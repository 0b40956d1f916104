package events

import "slices"

// readAsks reads the calls of Neighbours as a whole, since one says little alone. It marks those
// that only ask again within a step, and those with which a search that never says so begins a round.
func (w *writer) readAsks() {
	asked := w.listAsks()
	if asksTwice(asked) {
		for k, a := range asked[1:] {
			w.calls[a.call].repeats = a.node == asked[k].node
		}
		asked = slices.DeleteFunc(asked, func(a ask) bool { return w.calls[a.call].repeats })
	}
	// A search that shows its frontier or its history says for itself when it starts afresh.
	saysSo := w.made[restarts]+w.made[resumes]+w.made[adds] > 0
	if len(asked) == 0 || saysSo || w.carriesOn(asked) {
		return
	}
	for _, i := range w.openings(asked) {
		w.calls[i].opens, w.log.Style.GuessedRounds = true, true
	}
}

// An ask is a call of Neighbours: its place among the calls, and that of its answer among the neighbours.
type ask struct {
	call           int32
	node, from, to ID
}

func (w *writer) listAsks() []ask {
	asked, from := make([]ask, 0, min(w.made[asks], len(w.calls))), ID(0)
	for i, c := range w.calls {
		if c.operation == asks {
			asked, from = append(asked, ask{int32(i), c.node, from, c.from}), c.from
		}
	}
	return asked
}

// asksTwice reports whether the code has a habit of asking more than once within a step. Any search
// may settle a node twice running now and then, but such code does so at three nodes in four or more.
func asksTwice(asked []ask) bool {
	nodes, doubled, streak := 0, 0, 0
	for k, a := range asked {
		if k == 0 || a.node != asked[k-1].node {
			nodes, streak = nodes+1, 0
		}
		streak++
		if streak == 2 {
			doubled++
		}
	}
	return doubled > 1 && 4*doubled >= 3*nodes
}

// carriesOn reports whether the steps are those of one walk or of one queue, which come to the start as to any node.
func (w *writer) carriesOn(asked []ask) bool {
	walks, queues := true, true
	for k, a := range asked[1:] {
		before := asked[k]
		walks = walks && slices.Contains(w.neighbours[before.from:before.to], a.node)
		queues = queues && k < int(before.to) && w.neighbours[k] == a.node
	}
	return walks || queues
}

// openings returns the calls that begin a round, if the search goes in rounds. A recursive
// search may come over its start within a round too, but is then deeper in its recursion.
func (w *writer) openings(asked []ask) []int32 {
	if !slices.ContainsFunc(asked[1:], func(a ask) bool { return a.node == asked[0].node }) {
		return nil
	}
	if openings := w.blindOpenings(asked); len(openings) > 1 {
		return openings[1:]
	}
	for _, deepest := range []uint8{w.calls[asked[0].call].depth, 255} {
		var rounds [][]ID
		var openings []int32
		for _, a := range asked {
			if a.node == asked[0].node && w.calls[a.call].depth <= deepest {
				rounds, openings = append(rounds, nil), append(openings, a.call)
			}
			rounds[len(rounds)-1] = append(rounds[len(rounds)-1], a.node)
		}
		if deepens(rounds) {
			return openings[1:]
		}
	}
	return nil
}

// blindOpenings reads the steps as iterative deepening with no check for cycles, which expands every neighbour
// down to a limit that grows by one. It returns the calls that begin its rounds, or nil if the steps are anything else.
func (w *writer) blindOpenings(asked []ask) (openings []int32) {
	type level struct {
		children []ID
		expanded int
	}
	var route []level
	for _, a := range asked {
		last := len(route) - 1
		for last >= 0 && route[last].expanded == len(route[last].children) {
			route, last = route[:last], last-1
		}
		switch {
		case last < 0 && a.node == asked[0].node:
			openings = append(openings, a.call)
		case last >= 0 && slices.Contains(route[last].children, a.node):
			route[last].expanded++
		default:
			return nil
		}
		if len(route)+1 < len(openings) {
			route = append(route, level{children: w.neighbours[a.from:a.to]})
		}
	}
	return openings
}

// deepens tells a search that goes in rounds from one that wanders back over its start. Each
// of its rounds covers the one before, but for the last, which the goal may cut short.
func deepens(rounds [][]ID) bool {
	if len(rounds) < 2 {
		return false
	}
	var inRound Table[int]
	for r := 1; r < len(rounds); r++ {
		for _, id := range rounds[r] {
			*inRound.At(id) = r
		}
		shared := 0
		for _, id := range rounds[r-1] {
			if *inRound.At(id) == r {
				shared++
			}
		}
		covers, last := shared == len(rounds[r-1]), r == len(rounds)-1
		if !covers && (!last || r == 1 && shared == 1) {
			return false
		}
	}
	return true
}
