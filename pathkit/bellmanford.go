package pathkit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/catalog"
)

// BellmanFord goes on improving nodes, in queue order, until none can be
// improved. It finds a cheapest route even with negative costs, in O(nodes ×
// edges) time, and reports a negative cycle that it can reach as an error.
//
// Among negative costs, it adds and compares to about 30 digits. A cycle that is
// negative only by the rounding of its own fractions, as 0.1 + 0.7 - 0.8 is, costs nothing.
func BellmanFord(options ...Option) Algorithm { return bellmanFord.with(options) }

var bellmanFord = define(descriptor{
	kind: "bellman-ford", name: "Bellman-Ford", constructor: "BellmanFord", command: "bellman-ford",
	frontier: queueOrder, key: byG, again: whenCheaper, exhaustive: true,
	promise: catalog.Cheapest, closing: "Nothing is left to improve.",
})

// runWithNegativeCosts drives a loop that a negative cycle would keep busy for
// ever. Such a cycle soon shows as a cycle among the parents. Looking for one
// each time the settled count doubles adds little to the search's own work.
func (e *engine) runWithNegativeCosts(turns int) {
	l := &e.sides[0]
	for ; turns > 0 && !l.done; turns-- {
		l.run(1)
		if l.reopened && l.settled&(l.settled-1) == 0 || l.done {
			e.refuseCycle(l)
		}
	}
	e.done = l.done
	if e.done && e.err == nil && e.algorithm.exhaustive {
		e.pickGoal(l)
	}
}

// pickGoal finds the cheapest goal among the nodes that a finished loop reached.
func (e *engine) pickGoal(l *loop) {
	for _, id := range l.reached {
		if e.goalTest(id) && (l.found == None || l.nodes[id].g < l.nodes[l.found].g) {
			l.found = id
		}
	}
}

// refuseCycle fails the search if following parents ever leads in a circle.
func (e *engine) refuseCycle(l *loop) {
	walk := make([]int, e.problem.size()) // which walk first passed each node
	for i, id := range l.reached {
		for id != None && walk[id] == 0 {
			walk[id], id = i+1, l.nodes[id].parent
		}
		if id == None || walk[id] != i+1 {
			continue
		}
		cycle := []string{e.problem.label(id)}
		for at := l.nodes[id].parent; at != id; at = l.nodes[at].parent {
			cycle = append(cycle, e.problem.label(at))
		}
		cycle = append(cycle, cycle[0])
		slices.Reverse(cycle)
		if len(cycle) > 12 {
			cycle = slices.Replace(cycle, 10, len(cycle)-1, "…")
		}
		e.fail(fmt.Errorf("no route is cheapest, because going round %s costs less than nothing",
			strings.Join(cycle, " > ")))
		return
	}
}
