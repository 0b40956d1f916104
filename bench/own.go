package main

import (
	"fmt"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// ownMaps times spaces whose states are of the sorts that learners write.
func ownMaps() {
	header("Maps of your own, as a `Space`", "States", "Search", "Settled", "Time", "Its own functions", "On the grid")
	for _, size := range [][3]int{{512, 512, 1}, {48, 28, 20}} {
		grids := seeded(size[2], pathkit.Marshland, size[0], size[1], 8)
		spaces := make([]*pathkit.Space[pathkit.Cell], len(grids))
		for i, grid := range grids {
			spaces[i] = pathkit.NewSpace(grid.Start(), grid.Goal(), grid.Neighbours).Costs(grid.Cost)
		}
		cost := func(i int, from, to pathkit.Cell) float64 { return grids[i].Cost(from, to) }
		spaceRow(fmt.Sprintf("Cells of 8-way `Marshland(%d, %d)`", size[0], size[1]), pathkit.Dijkstra(), spaces, cost,
			solving(grids, pathkit.Dijkstra()))
	}
	pointRow(pathkit.Marshland(512, 512, pathkit.Moves(8), pathkit.Seed(1)))
	unpricedRow("The 8-puzzle, a `[9]byte`", tiles{8, 6, 7, 2, 5, 4, 3, 0, 1}, tiles{1, 2, 3, 4, 5, 6, 7, 8, 0}, slides)
	unpricedRow("Eight pancakes, a `string`", "bdfhaceg", "abcdefgh", flips)
	unpricedRow("A struct with a bool, a float and an interface", rover{cargo: 0}, rover{true, 100, 200, 0}, drives)
	unpricedRow("Two jugs, a `[2]int`", [2]int{}, [2]int{4, 0}, pours)
}

// pointRow is the first row again, with a type for its cells that pathkit does not know.
func pointRow(grid *pathkit.Grid) {
	type point pathkit.Cell
	neighbours := func(p point) []point {
		next := make([]point, 0, 8)
		for _, cell := range grid.Neighbours(pathkit.Cell(p)) {
			next = append(next, point(cell))
		}
		return next
	}
	cost := func(from, to point) float64 { return grid.Cost(pathkit.Cell(from), pathkit.Cell(to)) }
	space := pathkit.NewSpace(point(grid.Start()), point(grid.Goal()), neighbours).Costs(cost)
	spaceRow("512×512 again, as a struct of your own", pathkit.Dijkstra(), []*pathkit.Space[point]{space},
		func(_ int, from, to point) float64 { return cost(from, to) }, nil)
}

func unpricedRow[S comparable](name string, start, goal S, neighbours func(S) []S) {
	spaceRow(name, pathkit.BFS(), []*pathkit.Space[S]{pathkit.NewSpace(start, goal, neighbours)}, nil, nil)
}

// spaceRow sets a search against the calls of the space's own functions that it makes, which no search can avoid.
func spaceRow[S comparable](name string, a pathkit.Algorithm, spaces []*pathkit.Space[S],
	cost func(space int, from, to S) float64, onGrid job) {
	settled, total := make([][]S, len(spaces)), 0
	for i, space := range spaces {
		search := must(pathkit.Begin(space, a))
		for state, ok := search.Step(); ok; state, ok = search.Step() {
			settled[i] = append(settled[i], state)
		}
		total += len(settled[i])
	}
	own := func(i int) {
		for _, here := range settled[i] {
			for _, next := range spaces[i].Neighbours(here) {
				if cost != nil {
					cost(i, here, next)
				}
			}
		}
	}
	times := race(len(spaces), func(i int) { must(pathkit.Solve(spaces[i], a)) }, own, onGrid)
	row(name, a.String(), fmt.Sprint(total/len(spaces)), duration(times[0]), duration(times[1]), duration(times[2]))
}

func flips(stack string) (next []string) {
	for n := 2; n <= len(stack); n++ {
		top := []byte(stack[:n])
		slices.Reverse(top)
		next = append(next, string(top)+stack[n:])
	}
	return next
}

// A rover cannot be hashed or compared as plain bytes.
type rover struct {
	lit   bool
	x     float64
	y     int16
	cargo any
}

func drives(r rover) []rover {
	return []rover{
		{!r.lit, r.x, r.y, r.cargo},
		{r.lit, min(r.x+0.5, 100), r.y, r.cargo}, {r.lit, max(r.x-0.5, 0), r.y, r.cargo},
		{r.lit, r.x, min(r.y+1, 200), r.cargo}, {r.lit, r.x, max(r.y-1, 0), r.cargo},
	}
}

func pours(jugs [2]int) [][2]int {
	a, b := jugs[0], jugs[1]
	right, left := min(a, 3-b), min(b, 5-a)
	return [][2]int{{5, b}, {a, 3}, {0, b}, {a, 0}, {a - right, b + right}, {a + left, b - left}}
}

// flood is a BFS as a learner writes it. It shows its frontier if it is given a tracer.
func flood(grid *pathkit.Grid, show *pathkit.Tracer[pathkit.Cell]) (route []pathkit.Cell) {
	cameFrom := map[pathkit.Cell]pathkit.Cell{grid.Start(): grid.Start()}
	for queue := []pathkit.Cell{grid.Start()}; len(queue) > 0 && queue[0] != grid.Goal(); queue = queue[1:] {
		for _, next := range grid.Neighbours(queue[0]) {
			if _, seen := cameFrom[next]; !seen {
				cameFrom[next], queue = queue[0], append(queue, next)
				show.Add(next, queue[0])
			}
		}
	}
	for at := grid.Goal(); at != grid.Start(); at = cameFrom[at] {
		route = append(route, at)
	}
	route = append(route, grid.Start())
	slices.Reverse(route)
	return route
}

func following() {
	header("Following a plain BFS, on `Rooms`", "Map", "Alone", "Followed", "Followed, with `Tracer.Add`")
	plain := func(grid *pathkit.Grid) []pathkit.Cell { return flood(grid, nil) }
	showing := func(grid *pathkit.Grid) []pathkit.Cell { return flood(grid, grid.Tracer()) }
	for _, size := range []struct{ width, height, moves, count int }{
		{16, 10, 4, 50}, {48, 28, 4, 50}, {48, 28, 8, 50}, {512, 512, 4, 1}, {512, 512, 8, 1},
	} {
		grids := seeded(size.count, pathkit.Rooms, size.width, size.height, size.moves)
		times := race(len(grids), func(i int) { plain(grids[i]) },
			func(i int) { must(pathkit.Follow(grids[i], plain)) },
			func(i int) { must(pathkit.Follow(grids[i], showing)) })
		beside := func(t float64) string { return fmt.Sprintf("%s (%s)", duration(t), figure(t/times[0], "×")) }
		row(fmt.Sprintf("%d×%d, %d-way", size.width, size.height, size.moves),
			duration(times[0]), beside(times[1]), beside(times[2]))
	}
}
