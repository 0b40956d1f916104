package pathkit_test

import (
	"math"
	"strings"
	"testing"

	. "github.com/pathlab-go/pathlab/pathkit"
)

func TestExceedsHoldsAtEveryScale(t *testing.T) {
	for _, c := range []struct {
		a, b float64
		want bool
	}{
		{math.Nextafter(0.3, 1), 0.3, false}, {math.Nextafter(1e200, inf), 1e200, false}, {inf, inf, false},
		{1, 2, false},
		{2e-20, 1e-20, true}, {1e15 + 1, 1e15, true}, {-1e15, -1e15 - 1, true}, {inf, 1e200, true}, {1e-300, 0, true},
	} {
		if Exceeds(c.a, c.b) != c.want {
			t.Errorf("Exceeds(%v, %v) is %v", c.a, c.b, !c.want)
		}
	}
}

func TestOneInALargeCostIsNotRounding(t *testing.T) {
	// B is settled by the dearer way first, and must be reopened for a gain of 1.
	kite := TextGraph("S>A 1e14, S>B 100000000000002, A>B 1, B>G 9")
	wantCost(t, kite, 1e14+10, AStar(table(map[string]float64{"A": 10})))

	audit := audited(t, TextGraph("S>G 1e10"), table(map[string]float64{"S": 1e10 + 1}))
	if audit.Admissible() || !strings.HasSuffix(audit.String(), "h is 10000000001 and the true cost 10000000000") {
		t.Errorf("got %v", audit)
	}
}

func TestAResultPrintsItsCostAtEveryScale(t *testing.T) {
	for _, cost := range []string{"0", "0.0004", "2e-09", "1.5", "9007199254740991"} {
		got := solve(t, TextGraph("S>G "+cost), Dijkstra()).String()
		if !strings.HasPrefix(got, "cost "+cost+",") {
			t.Errorf("a cost of %s prints as %q", cost, got)
		}
	}
}
