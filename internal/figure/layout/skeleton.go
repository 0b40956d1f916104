package layout

import (
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// A skeleton is a graph without its directions, costs, loops and repeated edges.
type skeleton struct {
	graph *pathkit.Graph
	pairs [][2]pathkit.ID
	near  [][]pathkit.ID
}

func newSkeleton(r pathkit.GraphRecipe) *skeleton {
	s := &skeleton{near: make([][]pathkit.ID, len(r.Names))}
	bare := pathkit.GraphRecipe{Names: r.Names}
	known := make(map[[2]pathkit.ID]bool, len(r.Links))
	for _, link := range r.Links {
		a, b := min(link.From, link.To), max(link.From, link.To)
		if pair := [2]pathkit.ID{a, b}; a != b && !known[pair] {
			known[pair] = true
			s.pairs = append(s.pairs, pair)
			s.near[a], s.near[b] = append(s.near[a], b), append(s.near[b], a)
			bare.Links = append(bare.Links, pathkit.Link{From: a, To: b, Cost: 1})
		}
	}
	s.graph = bare.Build()
	return s
}

// steps counts the steps from one node to each of the others: +Inf where there is no way.
func (s *skeleton) steps(from pathkit.ID) []float64 {
	d, _ := pathkit.DistancesFrom(s.graph, s.graph.Node(from)) // The node exists and no cost is negative.
	return d.ByID
}

func (s *skeleton) connected() bool { return slices.Max(s.steps(0)) < float64(len(s.near)) }

// tree gives each leaf a column of its own, and centres each parent over its children.
func (s *skeleton) tree(root pathkit.ID) []pathkit.Point {
	points, depth := make([]pathkit.Point, len(s.near)), s.steps(root)
	placed := make([]bool, len(s.near))
	columns := 0.0
	var place func(id pathkit.ID)
	place = func(id pathkit.ID) {
		var children []pathkit.ID
		for _, next := range s.near[id] {
			if !placed[next] && depth[next] == depth[id]+1 {
				placed[next], children = true, append(children, next)
			}
		}
		for _, child := range children {
			place(child)
		}
		points[id].Y = depth[id]
		if len(children) == 0 {
			points[id].X = columns
			columns++
			return
		}
		points[id].X = (points[children[0]].X + points[children[len(children)-1]].X) / 2
	}
	place(root)

	// Levels are spaced so that a bushy tree is about twice as wide as it is tall.
	_, high := Bounds(points)
	for id := range points {
		points[id].Y *= max(0.5, 0.45*high.X/max(1, high.Y))
	}
	return points
}
