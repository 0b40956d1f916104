package scene

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

func TestTheMarshRoutesCrossAtTwo(t *testing.T) {
	s := opened(t, pathkit.TextGrid("S~~~~G/.####./......"), func(spec *Spec) {
		spec.Controls = []Control{{Setting: "marsh", Min: 1, Max: 5, Step: 1, Value: 5}}
		spec.Plots = []Plot{{Kind: "routes"}}
	}, pathkit.Dijkstra())
	v := after(t, s, Command{Op: "set", Value: 1.5})
	plot := v.Plots[0]
	if !slices.Equal(plot.Series[0].Y, []float64{5, 9, 13, 17, 21}) || !slices.Equal(plot.Series[1].Y, []float64{9, 9, 9, 9, 9}) {
		t.Errorf("the routes cost %v", plot.Series)
	}
	if plot.Markers[0].X != 2 || plot.Markers[1].X != 1.5 || readout(v.Panes[0], "cost") != "7" {
		t.Errorf("the markers are %v and the readouts %v", plot.Markers, v.Panes[0].Readouts)
	}
}

func TestACurveFollowsTheOtherControls(t *testing.T) {
	s := opened(t, pathkit.Scatter(30, 20), func(spec *Spec) {
		spec.Controls = []Control{{Setting: "weight", Max: 3, Step: 0.5, Value: 1}, {Setting: "seed", Max: 9, Step: 1}}
		spec.Plots = []Plot{{Kind: "curve", Measure: "settled"}, {Kind: "curve", Measure: "cost"}}
	}, pathkit.AStar())
	for seed := range 4 {
		plots := after(t, s, Command{Op: "set", Index: 1, Value: float64(seed)}).Plots
		if len(plots[0].X) != 7 {
			t.Fatalf("the curve is drawn at %v", plots[0].X)
		}
		for i, w := range plots[0].X {
			want, _ := pathkit.Solve(pathkit.Scatter(30, 20, pathkit.Seed(seed)), pathkit.WeightedAStar(w))
			if settled, cost := plots[0].Series[0].Y[i], plots[1].Series[0].Y[i]; settled != float64(want.Settled) || cost != want.Cost {
				t.Errorf("seed %d, w = %v: the curves give %v and %v, pathkit %v", seed, w, settled, cost, want)
			}
		}
	}
}

func TestAStoredSearchWithNoWeightStillHasWeightZero(t *testing.T) {
	var spec Spec
	const stored = `{"map":{"grid":{"text":"S../.../..G"}},"searches":[{"algorithm":{"kind":"astar"}}]}`
	if err := json.Unmarshal([]byte(stored), &spec); err != nil {
		t.Fatal(err)
	}
	s, err := Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	if got := readout(s.View().Panes[0], "settled"); got != "9" {
		t.Errorf("it settles %s of the 9 cells", got)
	}
}
