package exercise

import (
	"reflect"

	"github.com/pathlab-go/pathlab/pathkit"
)

// BFS checks a breadth-first search. It must return a route with the fewest
// steps, both ends included, or nil if there is none.
func BFS(search func(grid *pathkit.Grid) []pathkit.Cell) Verdict { return bfsCheck(search).run() }

func bfsCheck(search func(*pathkit.Grid) []pathkit.Cell) gridSearchCheck {
	c := functionCheck(pathkit.BFS(), uninformed(search), false)
	c.title, c.trials, c.smaller = "Breadth-first search", plainGrids(), smallerGrids
	return c
}

// Dijkstra checks Dijkstra's algorithm. It must return a cheapest route, both
// ends included, or nil if there is none.
func Dijkstra(search func(graph *pathkit.Graph) []string) Verdict { return dijkstraCheck(search).run() }

func dijkstraCheck(search func(*pathkit.Graph) []string) searchCheck[string, *pathkit.Graph] {
	c := functionCheck(pathkit.Dijkstra(), uninformed(search), false)
	c.title, c.smaller, c.renamed = "Dijkstra", smallerGraphs, withUsualEnds
	c.trials = append([]graphTrial{
		{"a direct edge that costs more than a detour", pathkit.TextGraph("S>G 3, S>A 1, A>G 1")},
		{"a cheaper way that is found second", pathkit.TextGraph("S-A 1, S-B 4, A-B 1, B-G 1, S-C 3, C-G 1")},
		{"two routes that tie", pathkit.TextGraph("S-A 1, S-B 2, A-G 2, B-G 1")},
		{"a one-way edge that points away from the goal", pathkit.TextGraph("S-A 1, A-B 1, B-S 1, G>A 1")},
		{"ends with other names", pathkit.TextGraph("Mill-Quay 1, Mill-Peak 1, Quay-Peak 3").Between("Quay", "Peak")},
		{"a start that is also the goal", pathkit.TextGraph("S-A 1").Between("S", "S")},
		{"an edge that costs nothing", pathkit.TextGraph("S-A 0, A-B 2, S-B 3, B-G 1")},
		{"costs that are not whole", pathkit.TextGraph("S-G 1.75, S-A 0.5, A-B 0.5, B-G 0.5")},
		{"costs that must not be rounded", pathkit.TextGraph("S-G 4, S-A 1.4, A-B 1.4, B-G 1.4")},
		{"two nodes that cost nothing to reach", pathkit.TextGraph("S>A 0, S>B 0, A>B 5, B>G 1")},
		{"two free edges, listed the other way", pathkit.TextGraph("S>B 0, S>A 0, A>B 5, B>G 1")},
		{"large costs", pathkit.TextGraph("S-A 4000000, A-G 4000000, S-G 9000000")},
	}, seeded("random graph", 60, func(seed int) *pathkit.Graph { return randomGraph(seed, 0.2) })...)
	return c
}

// AStar checks an A* search, which is handed a consistent heuristic h. It must
// return a cheapest route, both ends included, or nil if there is none.
func AStar(search func(grid *pathkit.Grid, h func(pathkit.Cell) float64) []pathkit.Cell) Verdict {
	return aStarCheck(search).run()
}

func aStarCheck(search func(*pathkit.Grid, func(pathkit.Cell) float64) []pathkit.Cell) gridSearchCheck {
	c := functionCheck(pathkit.AStar(), search, true)
	c.title, c.smaller = "A*", smallerGrids
	c.trials = append(namedGrids(),
		gridTrial{"a marsh in the way", pathkit.TextGrid("S~~G/....")},
		gridTrial{"a road beside the straight line", pathkit.TextGrid("S....G/======")},
		gridTrial{"a goal that lies in a marsh", pathkit.TextGrid("S./.~", pathkit.To(1, 1), pathkit.Moves(8))},
	)
	c.trials = append(c.trials, seeded("random grid", 40, func(seed int) *pathkit.Grid {
		return randomGrid(seed, ".....~~#", []int{4, 8, 8}[seed%3])
	})...)
	return c
}

// Stack checks a frontier that hands back its newest entry, and so makes
// pathkit's loop a depth-first search.
func Stack(newFrontier func() pathkit.Frontier) Verdict {
	c := stackCheck(pathkit.Custom(newFrontier, pathkit.Label("Your frontier")))
	c.suspects = []suspect[*pathkit.Grid]{{valueReceiver,
		"A method with a value receiver changes a copy, which is then thrown away. Give Push and Pop pointer receivers, " +
			"as in (s *myStack).",
		func(*pathkit.Grid) bool { return losesChanges(newFrontier()) }}}
	return c.run()
}

func stackCheck(mine pathkit.Algorithm) gridSearchCheck {
	c := algorithmCheck[pathkit.Cell, *pathkit.Grid](pathkit.DFS(), mine)
	c.title, c.trials, c.smaller = "A frontier of your own", plainGrids(), smallerGrids
	return c
}

// losesChanges reports whether Push or Pop has a value receiver, and leaves the frontier's length as it was.
func losesChanges(f pathkit.Frontier) bool {
	value := reflect.Indirect(reflect.ValueOf(f)).Interface()
	f.Push(pathkit.Entry{})
	if f.Len() == 0 {
		_, byValue := value.(interface{ Push(pathkit.Entry) })
		return byValue
	}
	f.Pop()
	_, byValue := value.(interface{ Pop() pathkit.Entry })
	return byValue && f.Len() == 1
}
