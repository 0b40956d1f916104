// Package mapview is how players, games and checks see a grid or a graph: as nodes that have numbers.
package mapview

import (
	"math"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Map is a *pathkit.Grid or a *pathkit.Graph.
type Map[N comparable] interface {
	pathkit.Map[N]
	ID(N) events.ID
	Node(events.ID) N
}

// Size is the number of ids that a grid or a graph uses. A grid's walls have ids too.
func Size(m any) int {
	if grid, ok := m.(*pathkit.Grid); ok {
		return grid.Width() * grid.Height()
	}
	return m.(*pathkit.Graph).Len()
}

// IsWall reports whether n is a wall of a grid, or off that grid.
func IsWall(m, n any) bool {
	grid, ok := m.(*pathkit.Grid)
	return ok && grid.Terrain(n.(pathkit.Cell)) == pathkit.Wall
}

// Nodes lists a map's nodes, which a grid's walls are not.
func Nodes[N comparable](m Map[N]) (nodes []N) {
	for id := range events.ID(Size(m)) {
		if n := m.Node(id); !IsWall(m, n) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// IDs numbers the nodes, leaving out any that are not on the map.
func IDs[N comparable](m Map[N], nodes ...N) (ids []events.ID) {
	for _, n := range nodes {
		if id := m.ID(n); id != events.None {
			ids = append(ids, id)
		}
	}
	return ids
}

// Cost is the price of walking through the nodes: +Inf if there is no step from one of them to the next.
func Cost[N comparable](m pathkit.Map[N], path []N) (cost float64) {
	for i := 1; i < len(path); i++ {
		cost += m.Cost(path[i-1], path[i])
	}
	return cost
}

// Gap returns the index of the first node of a path from which no step leads to the next, or -1.
func Gap[N comparable](m pathkit.Map[N], path []N) int {
	for i := 1; i < len(path); i++ {
		if math.IsInf(m.Cost(path[i-1], path[i]), 1) {
			return i - 1
		}
	}
	return -1
}

// HasManyEnds reports whether a grid or a graph has more than one start or more than one goal.
func HasManyEnds(m any) bool {
	if grid, ok := m.(*pathkit.Grid); ok {
		return len(grid.Starts()) > 1 || len(grid.Goals()) > 1
	}
	graph := m.(*pathkit.Graph)
	return len(graph.Starts()) > 1 || len(graph.Goals()) > 1
}
