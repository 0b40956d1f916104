package exercise

import (
	"fmt"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// WarmUp checks a function that gives the fewest steps from one corner of an
// open 4-way field to the opposite corner.
func WarmUp(steps func(width, height int) int) Verdict {
	var trials []gridTrial
	for _, sides := range [][2]int{{4, 3}, {3, 2}, {2, 2}, {5, 1}, {1, 4}, {1, 1}, {3, 7}, {12, 9}, {48, 28}} {
		field := pathkit.OpenField(sides[0], sides[1], pathkit.From(0, 0), pathkit.To(sides[1]-1, sides[0]-1))
		trials = append(trials, gridTrial{fmt.Sprintf("a field %d wide and %d high", sides[0], sides[1]), field})
	}
	const fence = "A row of 3 cells is crossed in 2 steps, since you begin on the first. The same goes for a column."
	over := func(extra int) suspect[*pathkit.Grid] {
		return suspect[*pathkit.Grid]{offByOne, fence, func(field *pathkit.Grid) bool {
			return steps(field.Width(), field.Height()) == field.Width()+field.Height()-2+extra
		}}
	}
	return check[*pathkit.Grid]{
		title: "Warm-up", trials: trials, suspects: []suspect[*pathkit.Grid]{over(1), over(2)},
		draw: bare[pathkit.Cell, *pathkit.Grid],
		try: func(field *pathkit.Grid) *Verdict {
			got, best := steps(field.Width(), field.Height()), must(pathkit.Solve(field, pathkit.BFS()))
			if got == best.Steps {
				return nil
			}
			return wrong(wrongValue, "You returned %d, but the fewest steps are %d.", got, best.Steps).
				draw(bothRoutes(field, nil, best.Path))
		},
	}.run()
}

// WalkBack checks a function that turns a search's came-from map into the route
// from the start to the goal, or nil if the goal is not in the map. The start
// is in the map, as having come from itself.
func WalkBack(walk func(cameFrom map[pathkit.Cell]pathkit.Cell, start, goal pathkit.Cell) []pathkit.Cell) Verdict {
	c := check[*pathkit.Grid]{title: "Walking back", trials: plainGrids(), smaller: smallerGrids,
		draw: bare[pathkit.Cell, *pathkit.Grid]}
	c.try = func(grid *pathkit.Grid) *Verdict {
		search, cameFrom := must(pathkit.Begin(grid, pathkit.BFS())), map[pathkit.Cell]pathkit.Cell{}
		for e := range search.Events() {
			cameFrom[e.Node] = e.Parent
		}
		path, best := walk(cameFrom, grid.Start(), grid.Goal()), must(search.Result())
		v := judgeRoute(grid, path, best)
		if v == nil && !slices.Equal(path, best.Path) {
			v = wrong(wrongValue, "You returned %s, but cameFrom leads along %s.", spell(path), spell(best.Path))
		}
		if v == nil {
			return nil
		}
		return v.draw(bothRoutes(grid, path, best.Path))
	}
	return c.run()
}
