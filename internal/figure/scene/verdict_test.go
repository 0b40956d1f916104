package scene

import (
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

func TestOnlyASureSearchSetsTheBestCost(t *testing.T) {
	grid := pathkit.TextGrid("S~~G/....")
	for _, hasty := range []pathkit.Algorithm{
		pathkit.Greedy(pathkit.Label("Dijkstra")), pathkit.WeightedAStar(9), pathkit.AStar(pathkit.Manhattan.Times(9)),
	} {
		panes := opened(t, grid, func(*Spec) {}, pathkit.Dijkstra(), hasty).View().Panes
		if panes[0].Bad || !strings.HasSuffix(panes[1].Verdict, "the best, which costs 5.") {
			t.Errorf("beside %v, the verdicts are %q and %q", hasty, panes[0].Verdict, panes[1].Verdict)
		}
	}
}
