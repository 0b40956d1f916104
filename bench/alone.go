package main

import (
	"fmt"

	"github.com/pathlab-go/pathlab/pathkit"
)

// These tables have no peer. Their queries differ by seed, because a processor
// learns the branches of one search that is run again and again.

type gridBuilder func(width, height int, options ...pathkit.GridOption) *pathkit.Grid

func seeded(count int, build gridBuilder, width, height, moves int) []*pathkit.Grid {
	grids := make([]*pathkit.Grid, count)
	for seed := range grids {
		grids[seed] = build(width, height, pathkit.Seed(seed), pathkit.Moves(moves))
	}
	return grids
}

func solving(grids []*pathkit.Grid, a pathkit.Algorithm) job {
	return func(i int) { must(pathkit.Solve(grids[i], a)) }
}

func timesRow(name string, times []float64) {
	cells := []string{name}
	for _, t := range times {
		cells = append(cells, duration(t))
	}
	row(cells...)
}

func smallGrids() {
	header("Small searches: `Rooms(48, 28)`, 8-way, corner to corner", "Search", "Solve",
		"Build, prepare, record and replay")
	grids := seeded(50, pathkit.Rooms, 48, 28, 8)
	simpler := []pathkit.Algorithm{pathkit.BFS(), pathkit.DFS(), pathkit.Dijkstra(), pathkit.Greedy()}
	for _, a := range append(simpler, gridSearches...) {
		edit := func(i int) { must(pathkit.Record(grids[i].Recipe().Build(), a)).Log.Replay() }
		timesRow(a.String(), race(len(grids), solving(grids, a), edit))
	}
}

func tracing() {
	header("Tracing, on 8-way `Rooms`", "Search", "Solve", "Record", "Ratio")
	for _, size := range []struct{ width, height, count int }{{48, 28, 50}, {512, 512, 4}} {
		grids := seeded(size.count, pathkit.Rooms, size.width, size.height, 8)
		for _, a := range []pathkit.Algorithm{pathkit.BFS(), pathkit.Dijkstra(), gridSearches[0]} {
			times := race(len(grids), solving(grids, a), func(i int) { must(pathkit.Record(grids[i], a)) })
			row(fmt.Sprintf("%v, %d×%d", a, size.width, size.height), duration(times[0]), duration(times[1]),
				figure(times[1]/times[0], "×"))
		}
	}
}

func builders() {
	header("Builders", "Builder", "48×28", "480×280")
	for _, b := range []struct {
		name  string
		build gridBuilder
	}{
		{"`OpenField`", pathkit.OpenField}, {"`Scatter`", pathkit.Scatter}, {"`Rooms`", pathkit.Rooms},
		{"`Maze`", pathkit.Maze}, {"`PrimMaze`", pathkit.PrimMaze}, {"`Marshland`", pathkit.Marshland},
	} {
		builderRow(b.name, func(width, height, seed int) error { return b.build(width, height, pathkit.Seed(seed)).Err() })
	}
	texts := map[int]string{48: pathkit.Maze(48, 28).String(), 480: pathkit.Maze(480, 280).String()}
	builderRow("`TextGrid`", func(width, _, _ int) error { return pathkit.TextGrid(texts[width]).Err() })
	builderRow("`RandomGraph`, with as many nodes", func(width, height, seed int) error {
		return pathkit.RandomGraph(width*height, seed).Err()
	})
}

func builderRow(name string, build func(width, height, seed int) error) {
	timesRow(name, race(20, func(seed int) { check(build(48, 28, seed)) }, func(seed int) { check(build(480, 280, seed)) }))
}
