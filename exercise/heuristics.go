package exercise

import (
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

type (
	gridHeuristic = func(cell, goal pathkit.Cell) float64
	gridCheck     = heuristicCheck[pathkit.Cell, *pathkit.Grid]
	gridSlip      = heuristicSlip[pathkit.Cell, *pathkit.Grid]
)

func onAnyGrid(h gridHeuristic) func(*pathkit.Grid) gridHeuristic {
	return func(*pathkit.Grid) gridHeuristic { return h }
}

func manhattan(a, b pathkit.Cell) float64 {
	return math.Abs(float64(a.Row-b.Row)) + math.Abs(float64(a.Col-b.Col))
}

// Heuristic checks that h never overestimates on 8-way grids whose open cells
// cost 1, and scores it by the cells that A* settles.
func Heuristic(h func(cell, goal pathkit.Cell) float64) Verdict {
	return gridCheck{
		title: "A heuristic", nodes: "cells", smaller: smallerGrids, tiers: tiers{3000, 2100, 1500},
		trials: append([]gridTrial{
			{"an open field", pathkit.TextGrid("S.../..../...G", pathkit.Moves(8))},
			{"a goal in the middle", pathkit.TextGrid("S..../...../..G../...../.....", pathkit.Moves(8))},
		}, seeded("random grid", 20, func(seed int) *pathkit.Grid { return randomGrid(2*seed, "....#", 8) })...),
		scoring: seeded("scoring map", 10, func(seed int) *pathkit.Grid {
			return pathkit.Scatter(48, 28, pathkit.Walls(0.15), pathkit.Moves(8), pathkit.Seed(seed), pathkit.RandomEnds())
		}),
		bind: onAnyGrid(h),
		slips: []gridSlip{
			{noDiagonals, "Rows plus columns is the Manhattan distance. A diagonal step covers one of each at once, " +
				"and costs √2, not 2.", onAnyGrid(manhattan)},
			{squared, "That is the square of the straight-line distance. math.Sqrt gives the distance itself.",
				onAnyGrid(func(a, b pathkit.Cell) float64 {
					return float64((a.Row-b.Row)*(a.Row-b.Row) + (a.Col-b.Col)*(a.Col-b.Col))
				})},
		},
		tooLow: "The nearer h is to the true cost, the less A* settles. What would the route cost if there were no walls?",
	}.run()
}

// Tighter checks a heuristic for 4-way grids that are cut from top to bottom by
// walls with one door each, and scores it by the cells that A* settles. The
// doors are listed from left to right, and the goal is to the right of them all.
func Tighter(h func(cell, goal pathkit.Cell, doors []pathkit.Cell) float64) Verdict {
	const ahead = "Count a door only if it is to the right of the cell."
	return gridCheck{
		title: "A tighter heuristic", nodes: "cells", smaller: smallerGrids, tiers: tiers{5000, 4000, 1000},
		trials:  seeded("small house", 12, func(seed int) *pathkit.Grid { return house(seed, 2+seed/6, 3+seed/2) }),
		scoring: seeded("scoring map", 10, func(seed int) *pathkit.Grid { return house(seed, 11, 28) }),
		bind:    withDoors(h),
		slips: []gridSlip{
			{doorsBehind, "You go through every door, even those that the cell has already passed. " + ahead,
				withDoors(throughDoors)},
			{doorsBehind, "You go back to the first door, even from a cell that has already passed it. " + ahead,
				withDoors(func(cell, goal pathkit.Cell, doors []pathkit.Cell) float64 {
					return throughDoors(cell, goal, doors[:1])
				})},
			{doorsBehind, "You take the longest way through any door, even one that the cell has already passed. " + ahead,
				withDoors(func(cell, goal pathkit.Cell, doors []pathkit.Cell) (h float64) {
					for i := range doors {
						h = max(h, throughDoors(cell, goal, doors[i:i+1]))
					}
					return h
				})},
		},
		tooLow: "Every route must pass through each door that lies between the cell and the goal. Add up the stretches: " +
			"to the next door, from door to door, and on to the goal.",
	}.run()
}

func withDoors(h func(cell, goal pathkit.Cell, doors []pathkit.Cell) float64) func(*pathkit.Grid) gridHeuristic {
	return func(grid *pathkit.Grid) gridHeuristic {
		doors := doorsOf(grid)
		return func(cell, goal pathkit.Cell) float64 { return h(cell, goal, slices.Clone(doors)) }
	}
}

func throughDoors(cell, goal pathkit.Cell, doors []pathkit.Cell) (total float64) {
	for _, door := range doors {
		total, cell = total+manhattan(cell, door), door
	}
	return total + manhattan(cell, goal)
}

// house is four rooms in a row, with a door between each two and a few pillars.
func house(seed, roomWidth, height int) *pathkit.Grid {
	random, s := newRandom(seed), sketchOf(pathkit.OpenField(4*roomWidth+3, height))
	for col := range s.rows[0] {
		door, within := random.IntN(height), col%(roomWidth+1)
		for row := range s.rows {
			// Pillars stand apart, and clear of the walls, so that they shut nothing off.
			pillar := within%2 == 1 && within < roomWidth-1 && row%2 == 1 && random.IntN(3) == 0
			if pillar || within == roomWidth && row != door {
				s.rows[row][col] = pathkit.Wall
			}
		}
	}
	s.start, s.goal = pathkit.Cell{Row: random.IntN(height)}, pathkit.Cell{Row: random.IntN(height),
		Col: len(s.rows[0]) - 1}
	return s.build()
}

// doorsOf reads the doors off the grid, so that they are still true of one that has been cut down.
func doorsOf(grid *pathkit.Grid) (doors []pathkit.Cell) {
	columns := make([][]pathkit.Cell, grid.Width())
	for _, cell := range grid.Cells() {
		columns[cell.Col] = append(columns[cell.Col], cell)
	}
	for _, open := range columns[:grid.Goal().Col] {
		if len(open) == 1 && grid.Height() > 1 {
			doors = append(doors, open[0])
		}
	}
	return doors
}
