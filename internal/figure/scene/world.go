package scene

import (
	"math"
	"sync"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/board"
	"github.com/pathlab-go/pathlab/internal/figure/layout"
	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/pathkit"
)

// World is a map that has been built, with its nodes given by number whatever its kind.
type World struct {
	numbered
	Grid  *pathkit.Grid // nil for a graph
	Nodes int
	// Board is made when it is first needed, which in a sweep is never.
	Board func() board.Board

	best *events.Result // of a search that finds a cheapest route, once one has run
}

// numbered is what pathkit can do with a map, in terms of ids.
type numbered interface {
	Record(pathkit.Algorithm) (*events.Log, error)
	Solve(pathkit.Algorithm) (events.Result, error)
	// Audit returns, by id, a heuristic's estimates, the true costs, and where the first exceed the second.
	Audit(pathkit.Heuristic) (h, truth []float64, over []ID, err error)
	Landmarks(n int) []ID
	HasManyEnds() bool
	// Price is the cost of walking through the nodes.
	Price(path []ID) float64
}

// Open builds the map.
func (m Map) Open() (*World, error) {
	w := new(World)
	switch {
	case m.Grid != nil:
		g := m.Grid.Build()
		if err := g.Err(); err != nil {
			return nil, err
		}
		w.numbered, w.Grid, w.Nodes = byID[pathkit.Cell]{g}, g, g.Width()*g.Height()
		w.Board = sync.OnceValue(func() board.Board { return board.OfGrid(g) })
	case m.Graph != nil:
		g := m.Graph.Build()
		if err := g.Err(); err != nil {
			return nil, err
		}
		w.numbered, w.Nodes = byID[string]{g}, len(m.Graph.Names)
		points := m.Layout
		if points == nil {
			points = layout.Given(*m.Graph)
		}
		if len(points) != w.Nodes {
			return nil, errDamaged
		}
		w.Board = sync.OnceValue(func() board.Board { return board.OfGraph(g, points, m.Dashed) })
	default:
		return nil, errDamaged
	}
	return w, nil
}

// Noun is what a sentence calls one of the map's nodes.
func (w *World) Noun() string {
	if w.Grid == nil {
		return "node"
	}
	return "cell"
}

// Record runs a search and keeps its events. One that is sure of a cheapest route spares cheapest its own search.
func (w *World) Record(a pathkit.Algorithm) (*events.Log, error) {
	log, err := w.numbered.Record(a)
	a.Label = ""
	name := a.String() // It mentions any heuristic or weight.
	if err == nil && a.Variants == 0 && (name == pathkit.Dijkstra().String() || name == pathkit.AStar().String()) {
		w.best = new(log.Result)
	}
	return log, err
}

// cheapest is the cost of a cheapest route: +Inf if there is none, and NaN if none is cheapest.
func (w *World) cheapest() float64 {
	if w.best == nil {
		result, err := w.Solve(pathkit.AStar())
		if err != nil {
			result, err = w.Solve(pathkit.BellmanFord())
		}
		if err != nil {
			result = events.Result{Found: true, Cost: math.NaN()}
		}
		w.best = &result
	}
	if !w.best.Found {
		return math.Inf(1)
	}
	return w.best.Cost
}

type byID[N comparable] struct{ m mapview.Map[N] }

func (b byID[N]) Record(a pathkit.Algorithm) (*events.Log, error) {
	trace, err := pathkit.Record[N](b.m, a)
	if err != nil {
		return nil, err
	}
	return trace.Log, nil
}

func (b byID[N]) Solve(a pathkit.Algorithm) (events.Result, error) {
	r, err := pathkit.Solve[N](b.m, a) // pathkit.Untype would bring the follower into the browser's engine.
	return events.Result{
		Found: r.Found, Cost: r.Cost, Steps: r.Steps, Settled: r.Settled, PeakFrontier: r.PeakFrontier,
		Path: mapview.IDs(b.m, r.Path...), Generated: r.Generated,
	}, err
}

func (b byID[N]) Audit(h pathkit.Heuristic) (estimates, truth []float64, over []ID, err error) {
	audit, err := pathkit.AuditHeuristic[N](b.m, h)
	return audit.H.ByID, audit.True.ByID, mapview.IDs(b.m, audit.Overestimates...), err
}

func (b byID[N]) Landmarks(n int) []ID {
	nodes, _ := pathkit.LandmarksOf[N](b.m, n) // The search that uses them reports any error.
	return mapview.IDs(b.m, nodes...)
}

func (b byID[N]) HasManyEnds() bool { return mapview.HasManyEnds(b.m) }

func (b byID[N]) Price(path []ID) float64 {
	nodes := make([]N, len(path))
	for i, id := range path {
		nodes[i] = b.m.Node(id)
	}
	return mapview.Cost(b.m, nodes)
}
