package pathkit_test

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"testing"

	. "github.com/pathlab-go/pathlab/pathkit"
)

// exactCosts is an oracle that rounds nothing. It returns nil if a negative cycle is in reach.
func exactCosts(g *Graph, exact func(float64) *big.Rat) map[string]*big.Rat {
	r, costs := g.Recipe(), map[string]*big.Rat{g.Start(): new(big.Rat)}
	for range r.Names {
		changed := false
		for _, link := range r.Links {
			here, old := costs[r.Names[link.From]], costs[r.Names[link.To]]
			if here == nil {
				continue
			}
			cost := new(big.Rat).Add(here, exact(link.Cost))
			if old == nil || cost.Cmp(old) < 0 {
				costs[r.Names[link.To]], changed = cost, true
			}
		}
		if !changed {
			return costs
		}
	}
	return nil
}

func inBinary(cost float64) *big.Rat { return new(big.Rat).SetFloat64(cost) }

func asWritten(cost float64) *big.Rat {
	exact, _ := new(big.Rat).SetString(strconv.FormatFloat(cost, 'g', -1, 64))
	return exact
}

func TestBellmanFordAgreesWithExactArithmetic(t *testing.T) {
	for _, c := range []struct {
		exact func(float64) *big.Rat
		costs []float64
	}{
		{inBinary, []float64{-1e13, -1, 0, 1, 2, 1e13, 1e13, 1e13 + 1, 1e13 - 1}},
		{inBinary, []float64{-1e13 - 0.5, -0.25, 0.5, 1, 1e13, 1e13 + 0.5, 1e13 + 0.25}},
		{inBinary, []float64{-1e16, -1, 1, 3, 1e16, 1e16, 1e16 + 2}},
		{inBinary, []float64{-1e25, -1, 1, 2, 1e25, 1e25}},
		{asWritten, []float64{-0.8, -0.3, 0.1, 0.2, 0.3, 0.7, 0.8, 1.1}},
		{asWritten, []float64{-8e-20, -3e-20, 1e-20, 2e-20, 7e-20, 8e-20}},
		{asWritten, []float64{-1e13, -0.3, 0.1, 0.2, 0.7, 1e13, 1e13}},
	} {
		routes, cycles := 0, 0
		for seed := range 400 * effort {
			g := randomGraph(seeded(seed), c.costs...)
			truth := exactCosts(g, c.exact)
			for _, m := range []Map[string]{g, asSpace(g)} {
				got, err := Solve(m, BellmanFord())
				want := truth[g.Goal()]
				if (err != nil) != (truth == nil) || got.Found != (want != nil) {
					t.Fatalf("%v, %v; want %v of %v\n%s", got, err, want, truth, describe(g))
				}
				if err != nil {
					cycles++
					wantError(t, err, "going round n")
				}
				if !got.Found {
					continue
				}
				routes++
				walked, stored := new(big.Rat), new(big.Rat)
				for i, to := range got.Path[1:] {
					walked.Add(walked, c.exact(g.Cost(got.Path[i], to)))
					stored.Add(stored, inBinary(g.Cost(got.Path[i], to)))
				}
				cost, _ := stored.Float64()
				if walked.Cmp(want) != 0 || !near(got.Cost, cost) {
					t.Fatalf("%v by %v, which costs %v; want %v\n%s", got.Cost, got.Path, walked, want, describe(g))
				}
			}
		}
		if routes < 100 || cycles < 100 {
			t.Errorf("costs %v gave only %d routes and %d cycles", c.costs, routes, cycles)
		}
	}
}

func TestLargeCostsCancel(t *testing.T) {
	wantCost(t, TextGraph("S>G 1, S>A 1e13, A>G -1e13"), 0, BellmanFord())
	for _, a := range []Algorithm{BellmanFord(), BFS(), Greedy()} {
		if r, err := Solve(TextGraph("S>A 1e16, A>B 1, B>G -1e16"), a); err != nil || r.Cost != 1 {
			t.Errorf("%v: %v, %v", a, r, err)
		}
	}
	wantCost(t, TextGraph("S>G 0.5, S>A 1e16, A>B 1, B>G -1e16"), 0.5, BellmanFord())
	wantError(t, errorOf(TextGraph("S>A 1e13, A>B 1, B>A -2, B>G"), BellmanFord()), "going round")
	wantError(t, errorOf(TextGraph("S>A 1e13, A>B 1e-6, B>A -2e-6, B>G"), BellmanFord()), "going round")
}

func TestFairExchangeRatesMakeNoNegativeCycle(t *testing.T) {
	for cents := 1; cents < 300; cents++ {
		rate := 1 + float64(cents)/100
		g := TextGraph(fmt.Sprintf("S>G %v, G>S %v", -math.Log(rate), -math.Log(1/rate)))
		wantCost(t, g, -math.Log(rate), BellmanFord())
	}
}

func TestDijkstraRefusesOnlyTheNegativeStepsOfASpaceThatItMeets(t *testing.T) {
	hidden := TextGraph("S>G 2, S>A 3, A>G -2")
	wantError(t, errorOf(hidden, Dijkstra()), "from A to G costs -2")
	wantCost(t, asSpace(hidden), 2, Dijkstra(), AStar())
	wantCost(t, asSpace(hidden), 1, BellmanFord())
	wantError(t, errorOf(asSpace(TextGraph("S>G 4, S>A 3, A>G -2")), Dijkstra()), "from A to G costs -2")
}
