package exercise

import (
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

func BenchmarkVerdict(b *testing.B) {
	played := func(grid *pathkit.Grid) func() Verdict {
		return func() Verdict {
			Play(grid, marksOnPush, pathkit.BFS())
			return Verdict{}
		}
	}
	for _, c := range []struct {
		name    string
		verdict func() Verdict
	}{
		{"a right BFS", with(BFS, marksOnPush)},
		{"a right A*", with(AStar, aStarWith(slips{}))},
		{"a wrong A*", with(AStar, aStarWith(slips{neverImproves: true}))},
		{"Play 48x28", played(pathkit.Scatter(48, 28))},
		{"Play 512x512", played(pathkit.OpenField(512, 512))},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.verdict()
			}
		})
	}
}

func marksOnPush(grid *pathkit.Grid) []cell {
	parent := map[cell]cell{grid.Start(): grid.Start()}
	for queue := []cell{grid.Start()}; len(queue) > 0 && queue[0] != grid.Goal(); queue = queue[1:] {
		for _, next := range grid.Neighbours(queue[0]) {
			if _, seen := parent[next]; !seen {
				parent[next], queue = queue[0], append(queue, next)
			}
		}
	}
	return Path(parent, grid.Start(), grid.Goal())
}
