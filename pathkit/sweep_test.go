package pathkit_test

import (
	"math"
	"slices"
	"testing"

	. "github.com/pathlab-go/pathlab/pathkit"
)

func TestSweepKeepsTheOrderOfSeeds(t *testing.T) {
	square := func(seed int) int { return seed * seed }
	if got := Sweep(5, square); !slices.Equal(got, []int{1, 4, 9, 16, 25}) || len(Sweep(-1, square)) != 0 {
		t.Errorf("got %v", got)
	}
}

func TestSpreadInterpolates(t *testing.T) {
	if got, want := SpreadOf([]int{30, 0, 10, 20, 40, 110}), (Spread{Low: 5, Median: 25, High: 75, Max: 110, Mean: 35}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := SpreadOf([]int{}); !math.IsNaN(got.Median) {
		t.Errorf("with no values: %+v", got)
	}
}

func TestSpreadHidesNoNaN(t *testing.T) {
	got := SpreadOf([]float64{1, 2, math.NaN(), 3, 4})
	for _, field := range []float64{got.Min, got.Low, got.Median, got.High, got.Max, got.Mean} {
		if !math.IsNaN(field) {
			t.Fatalf("got %#v", got)
		}
	}
	if got := SpreadOf([]float64{-inf, 1, inf}); got.Low != -inf || got.Median != 1 || got.High != inf {
		t.Errorf("with infinities: %#v", got)
	}
}
