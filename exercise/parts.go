package exercise

import (
	"cmp"
	"container/heap"
	"fmt"
	"slices"
)

// Queue is a priority queue for searches of your own. Its zero value is empty:
//
//	var frontier exercise.Queue[string]
//
// To lower a node's priority, push the node again. The older entry stays in the
// queue and comes out later.
type Queue[N any] struct {
	entries byPriority[N]
	pushes  int
}

type queued[N any] struct {
	node     N
	priority float64
	ticket   int // lower for older entries
}

// byPriority is a [heap.Interface].
type byPriority[N any] []queued[N]

func (h byPriority[N]) Len() int      { return len(h) }
func (h byPriority[N]) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *byPriority[N]) Push(e any)   { *h = append(*h, e.(queued[N])) }

func (h byPriority[N]) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].priority, h[j].priority), cmp.Compare(h[i].ticket, h[j].ticket)) < 0
}

func (h *byPriority[N]) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// Push adds a node.
func (q *Queue[N]) Push(node N, priority float64) {
	q.pushes++
	heap.Push(&q.entries, queued[N]{node, priority, q.pushes})
}

// Pop removes and returns the node with the lowest priority, the oldest among equals.
// It panics if the queue is empty.
func (q *Queue[N]) Pop() N {
	if len(q.entries) == 0 {
		panic("Pop was called on an empty queue")
	}
	return heap.Pop(&q.entries).(queued[N]).node
}

func (q *Queue[N]) peek() N { return q.entries[0].node }

// Len is the number of entries.
func (q *Queue[N]) Len() int { return len(q.entries) }

const circle = "cameFrom goes round in a circle"

// Path follows cameFrom back from the goal, and returns the route from the start
// to the goal, or nil if the goal was never reached. It panics if cameFrom does
// not lead back to the start.
func Path[N comparable](cameFrom map[N]N, start, goal N) []N {
	var undefined N
	path := []N{goal}
	for here := goal; here != start; {
		before, known := cameFrom[here]
		switch {
		case !known && here == goal:
			return nil
		case !known && here == undefined && len(path) == 2: // Textbooks begin with every node's entry undefined.
			return nil
		case !known:
			panic(fmt.Sprintf("cameFrom does not say how %v was reached", here))
		case before == here:
			panic(fmt.Sprintf("cameFrom leads back to %v, but Path was told that the start is %v: "+
				"it takes the start first, then the goal", here, start))
		case len(path) > len(cameFrom):
			panic(fmt.Sprintf("%s through %v, and never comes to the start", circle, here))
		}
		here, path = before, append(path, before)
	}
	slices.Reverse(path)
	return path
}
