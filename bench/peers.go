package main

import (
	"log"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
	"github.com/pathlab-go/pathlab/pathkit/mapfile"
)

// A query is a map with its ends, and the cost of the cheapest route between them.
type query[N comparable] struct {
	pathkit.Map[N]
	cost float64
}

func (q query[N]) expect(who any, cost float64) {
	if cost != q.cost {
		log.Fatalf("%v found a cost of %v from %v to %v, but the cheapest is %v", who, cost, q.Start(), q.Goal(), q.cost)
	}
}

func ours[N comparable](queries []query[N], a pathkit.Algorithm) job {
	name := any(a)
	return func(i int) { queries[i].expect(name, must(pathkit.Solve(queries[i].Map, a)).Cost) }
}

func theirs[N comparable](queries []query[N], m numberedMap[N], size int,
	search func(g *peerGraph, start, goal pathkit.ID) float64) job {
	if !*withPeer {
		return nil
	}
	peer := newPeerGraph(m, size)
	return func(i int) {
		q := queries[i]
		q.expect("gonum", search(peer, m.ID(q.Start()), m.ID(q.Goal())))
	}
}

var gridSearches = []pathkit.Algorithm{
	pathkit.AStar(pathkit.Label("A\\*")),
	pathkit.AStar(pathkit.Landmarks(16), pathkit.Label("A\\*, 16 landmarks")),
	pathkit.AStar(pathkit.JumpPoints, pathkit.Label("Jump points")),
	pathkit.AStar(pathkit.JumpPoints, pathkit.Landmarks(16), pathkit.Label("Jump points, 16 landmarks")),
}

func movingAI(title string, names ...string) {
	columns := []string{"Map", "gonum A\\*"}
	for _, a := range gridSearches {
		columns = append(columns, a.Label)
	}
	times := make([][]float64, 1+len(gridSearches)) // by contender and map
	var preparation [][]string
	for _, name := range names {
		file, ok := dataFile("movingai", name+".map")
		if !ok {
			continue
		}
		if preparation == nil {
			header(title, columns...)
		}
		grid := must(mapfile.ReadGrid(file))
		preparation = append(preparation,
			[]string{name, prepare(grid, pathkit.JumpPoints), prepare(grid, pathkit.Landmarks(16))})
		queries := spread(grid, must(mapfile.ReadScenarios(file+".scen")))
		jobs := []job{theirs(queries, grid, grid.Width()*grid.Height(), (*peerGraph).aStar)}
		for _, a := range gridSearches {
			jobs = append(jobs, ours(queries, a))
		}
		means := race(len(queries), jobs...)
		for k, mean := range means {
			times[k] = append(times[k], mean)
		}
		peerRow(name, means)
	}
	if preparation == nil {
		return
	}
	var means []float64
	for _, byMap := range times {
		means = append(means, geometricMean(byMap))
	}
	peerRow("**Geometric mean**", means)
	header(title+": preparation, once for each map", "Map", "Jump points", "16 landmarks")
	for _, cells := range preparation {
		row(cells...)
	}
}

// peerRow prints gonum's time, which comes first, and the others against it.
func peerRow(name string, times []float64) {
	cells := []string{name, duration(times[0])}
	for _, t := range times[1:] {
		cells = append(cells, against(t, times[0]))
	}
	row(cells...)
}

func prepare(grid *pathkit.Grid, option pathkit.Option) string {
	seconds, bytes := once(func() { check(pathkit.Prepare(grid, pathkit.AStar(option))) })
	runtime.KeepAlive(grid)
	return duration(seconds) + ", " + figure(bytes/1e6, " MB")
}

// spread takes scenarios evenly from a file, which lists them from short to long.
// Published lengths are rounded, so Dijkstra gives the exact cost and they check it.
func spread(grid *pathkit.Grid, all []mapfile.Scenario) []query[pathkit.Cell] {
	all = slices.DeleteFunc(all, func(s mapfile.Scenario) bool {
		return s.Length == 0 || grid.Terrain(s.Start) == pathkit.Wall || grid.Terrain(s.Goal) == pathkit.Wall
	})
	queries := make([]query[pathkit.Cell], min(*scenarios, len(all)))
	for i := range queries {
		s := all[(2*i+1)*len(all)/(2*len(queries))]
		m := grid.Between(s.Start, s.Goal)
		result := must(pathkit.Solve(m, pathkit.Dijkstra()))
		if !s.Matches(result) {
			log.Fatalf("the scenario on line %d has the length %v, but Dijkstra gives: %v", s.Line, s.Length, result)
		}
		queries[i] = query[pathkit.Cell]{m, result.Cost}
	}
	return queries
}

func graphs() {
	header("Graphs, between random nodes", "Graph", "gonum Dijkstra", "Dijkstra", "Bidirectional Dijkstra",
		"A\\*, 16 landmarks")
	if file, ok := dataFile("graphs", "rome99.gr"); ok {
		graphRow("rome99 (3,353 nodes)", must(mapfile.ReadGraph(file)), 200)
	}
	graphRow("`RandomGraph(1_000_000, 1)`", pathkit.RandomGraph(1_000_000, 1), 10)
}

func graphRow(name string, g *pathkit.Graph, count int) {
	nodes, random := g.Nodes(), rand.New(rand.NewPCG(1, 1))
	var queries []query[string]
	for len(queries) < count {
		m := g.Between(nodes[random.IntN(len(nodes))], nodes[random.IntN(len(nodes))])
		if cost := must(pathkit.DistancesTo(m, m.Goal())).At(m.Start()); !math.IsInf(cost, 1) {
			queries = append(queries, query[string]{m, cost})
		}
	}
	guided := pathkit.AStar(pathkit.Landmarks(16))
	check(pathkit.Prepare(g, guided))
	peerRow(name, race(count, theirs(queries, g, len(nodes), (*peerGraph).dijkstra),
		ours(queries, pathkit.Dijkstra()), ours(queries, pathkit.Dijkstra(pathkit.Bidirectional)), ours(queries, guided)))
}
