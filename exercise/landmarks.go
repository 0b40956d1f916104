package exercise

import (
	"math"

	"github.com/pathlab-go/pathlab/pathkit"
)

// Landmarks checks a heuristic that is handed the true costs from a cell and from
// the goal to each of a few landmarks, and scores it by the cells that A* settles.
// Every step costs the same both ways.
func Landmarks(h func(cell, goal []float64) float64) Verdict {
	const detour = "Adding a landmark's two costs gives a route by way of it, which may be a long way round. " +
		"It is their difference that the true cost cannot be below."
	byWayOf := func(cell, goal float64) float64 { return cell + goal }
	return gridCheck{
		title: "A landmark heuristic", nodes: "cells", smaller: smallerGrids, tiers: tiers{2400, 1700, 1300},
		trials: seeded("random grid", 12, func(seed int) *pathkit.Grid { return randomGrid(2*seed, "....#", 4) }),
		scoring: seeded("scoring map", 10, func(seed int) *pathkit.Grid {
			return pathkit.Maze(48, 28, pathkit.Loops(0.5), pathkit.Seed(seed), pathkit.RandomEnds())
		}),
		bind: withLandmarks(h),
		slips: []gridSlip{
			{boundsAdded, "Each landmark gives a lower bound on the same route, " +
				"so their sum counts it several times over. " +
				"The largest of them is safe.",
				overLandmarks(func(a, b float64) float64 { return a + b },
					func(cell, goal float64) float64 { return math.Abs(cell - goal) })},
			{viaLandmark, detour, overLandmarks(math.Min, byWayOf)},
			{viaLandmark, detour, overLandmarks(math.Max, byWayOf)},
		},
		tooLow: "Every landmark gives a bound, whether the cell or the goal is the farther from it. " +
			"Take the best of them all.",
	}.run()
}

func withLandmarks(h func(cell, goal []float64) float64) func(*pathkit.Grid) gridHeuristic {
	return func(grid *pathkit.Grid) gridHeuristic {
		var tables []pathkit.Distances[pathkit.Cell]
		for _, landmark := range must(pathkit.LandmarksOf(grid, 4)) {
			tables = append(tables, must(pathkit.DistancesTo(grid, landmark)))
		}
		return func(cell, goal pathkit.Cell) float64 {
			fromCell, fromGoal := make([]float64, len(tables)), make([]float64, len(tables))
			for i, table := range tables {
				fromCell[i], fromGoal[i] = table.At(cell), table.At(goal)
				if math.IsInf(fromCell[i]+fromGoal[i], 1) {
					return 0 // The learner is spared cells that are cut off.
				}
			}
			return h(fromCell, fromGoal)
		}
	}
}

// overLandmarks is the heuristic that combines what each landmark gives.
func overLandmarks(combine, each func(a, b float64) float64) func(*pathkit.Grid) gridHeuristic {
	return withLandmarks(func(cell, goal []float64) float64 {
		h := each(cell[0], goal[0])
		for i := 1; i < len(cell); i++ {
			h = combine(h, each(cell[i], goal[i]))
		}
		return h
	})
}
