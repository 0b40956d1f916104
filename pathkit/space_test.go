package pathkit_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	. "github.com/pathlab-go/pathlab/pathkit"
)

func doubleOrAdd(n int) []int { return []int{2 * n, n + 1} }

func TestEndlessSpaceStopsAtItsBudget(t *testing.T) {
	line := NewSpace(0.0, 0.5, func(x float64) []float64 { return []float64{x - 1, x + 1} }).Reversible().Budget(500)
	for _, a := range everyAlgorithm {
		if a.Heuristic.Name != "" {
			continue
		}
		trace, err := Record(line, a)
		wantError(t, err, "500 states")
		if !errors.Is(err, ErrBudget) || trace.Found || trace.Log.Nodes < 500 || trace.Log.Nodes > 504 || trace.Log.Replay().Last() != trace.Settled {
			t.Errorf("%v: %v, %v after %d states", a, trace.Result, err, trace.Log.Nodes)
		}
	}
	if _, err := DistancesFrom(line, 0); !errors.Is(err, ErrBudget) {
		t.Errorf("DistancesFrom: %v", err)
	}
}

func TestBudgetThatJustFitsIsEnough(t *testing.T) {
	ring := NewSpace(0, 9, func(n int) []int { return []int{(n + 1) % 10} }).Budget(10)
	wantCost(t, ring, 9, BFS(), DFS(), Dijkstra(), BellmanFord())
}

func TestGoalTestFindsTheNearestGoal(t *testing.T) {
	space := NewSpace(1, 0, func(n int) []int { return slices.DeleteFunc(doubleOrAdd(n), func(n int) bool { return n > 99 }) }).
		Until(func(n int) bool { return n%16 == 0 })
	for _, a := range []Algorithm{BFS(), BFS(GoalTestOnDiscovery), Dijkstra(), AStar(), BellmanFord()} {
		if r, err := Solve(space, a); err != nil || !slices.Equal(r.Path, []int{1, 2, 4, 8, 16}) {
			t.Errorf("%v: %v, %v", a, r.Path, err)
		}
	}
}

func TestAskingAboutAStateDoesNotAddIt(t *testing.T) {
	ring := NewSpace(0, 2, func(n int) []int { return []int{(n + 1) % 3} })
	distances, _ := DistancesFrom(ring, 0)
	// Under the race detector, this fails if a look-up writes.
	for _, cost := range Sweep(64, func(seed int) float64 { return distances.At(2 + seed) }) {
		if cost != inf {
			t.Errorf("a state outside the space is %v away", cost)
		}
	}
}

func TestASpaceSearchesLikeTheMapBehindIt(t *testing.T) {
	// Going down counts for more than going up, so a backward search must ask the right way round.
	h := HeuristicFunc(func(from, to Cell) float64 { return float64(max(0, to.Row-from.Row)) / 2 })
	for seed := range 20 {
		g := Marshland(20, 12, Seed(seed), Moves(8), RandomEnds())
		for _, a := range []Algorithm{AStar(h), AStar(h, Bidirectional), Greedy(h), DFS(MarkOnPop)} {
			if got, want := settleOrder(t, asSpace(g).Reversible(), a), settleOrder(t, g, a); !slices.Equal(got, want) {
				t.Fatalf("seed %d, %v: settled\n%v, want\n%v", seed, a, got, want)
			}
		}
	}
}

func TestStatesThatCannotBeRecognisedAreRefused(t *testing.T) {
	stay := func(state any) []any { return []any{state} }
	for want, space := range map[string]*Space[any]{
		"use an array": NewSpace[any]([]int{1}, 2, stay),
		"holds NaN":    NewSpace[any](nil, [1]float64{math.NaN()}, stay),
	} {
		if _, err := Solve(space, BFS()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
