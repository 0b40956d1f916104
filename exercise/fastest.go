package exercise

import (
	"fmt"

	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Fastest checks that a search's route costs at most 5% more than the cheapest on
// each of twenty 8-way grids, and scores it by the cells that it settles.
func Fastest(search func() pathkit.Algorithm) Verdict {
	trials := seeded("scoring map", 20, func(seed int) *pathkit.Grid {
		return pathkit.Scatter(48, 28, pathkit.Moves(8), pathkit.Seed(seed))
	})
	settled, plain, worst, medals := 0, 0, 0.0, tiers{8000, 7000, 6000}
	// A failing map is not cut down: the search was chosen for these maps, and owes nothing to others.
	return check[*pathkit.Grid]{title: "The fastest search within 5%", trials: trials, tiers: medals,
		try: func(grid *pathkit.Grid) *Verdict {
			mine := search()
			got, err := pathkit.Solve(grid, mine)
			if err != nil {
				return wrong(refused, "The search cannot run: %v.", err)
			}
			best := must(pathkit.Solve(grid, pathkit.AStar()))
			if v := judgeRoute(grid, got.Path, best); v != nil {
				return v
			}
			extra := 100 * (got.Cost/best.Cost - 1)
			if pathkit.Exceeds(extra, 5) {
				over, _ := number.Apart(extra, 5)
				v := wrong(tooCostly, "Your route costs %s, which is %s%% more than the cheapest, %s.",
					number.Text(got.Cost), over, number.Text(best.Cost))
				if mine.Weight > 1.05 {
					v.Advice = "Trust h a little less: a lower w keeps the route nearer to the cheapest."
				}
				return v.draw(bothRoutes(grid, got.Path, best.Path))
			}
			settled, plain, worst = settled+got.Settled, plain+best.Settled, max(worst, extra)
			return nil
		}, passed: func() *Verdict {
			return medals.award(settled,
				fmt.Sprintf("Your worst route costs %s%% more than the cheapest. You settle %s cells on the %d maps, "+
					"where plain A* settles %s.",
					number.Text(worst), thousands(settled), len(trials), thousands(plain)),
				"Weighted A* promises at most w times the cheapest cost, but that is a worst case. "+
					"Real routes stay well under it.")
		}}.run()
}
