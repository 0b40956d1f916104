package exercise

import (
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// The model answers are in the lessons, and package check's tests grade them there.
// The answers here are written another way, with switches that add typical mistakes.

type cell = pathkit.Cell

// slips are the mistakes, and harmless differences, that a learner's search may have.
type slips struct {
	noSeenSet, startUnmarked, newestFirst, highestFirst, neverRemoves bool
	goalOnDiscovery, neverImproves, parentStays, neverPushedAgain     bool
	overwrites, countsSteps, lastStepOnly, noH, noG, floods           bool
	lateTies, keepsOldEntries                                         bool
	onPath                                                            func(length int) (from, to int)
	backwards                                                         bool
}

// scanSearch finds the next node by a linear scan. With g counting steps and h = 0 it is BFS.
func scanSearch[N comparable](m pathkit.Map[N], h func(N) float64, s slips) []N {
	type entry struct {
		node N
		f    float64
	}
	g, parent, done := map[N]float64{m.Start(): 0}, map[N]N{}, map[N]bool{}
	if s.startUnmarked {
		clear(g)
	}
	route := func() []N {
		path := Path(parent, m.Start(), m.Goal())
		if s.backwards {
			slices.Reverse(path)
		}
		if s.onPath != nil && path != nil {
			from, to := s.onPath(len(path))
			path = path[from:to]
		}
		return path
	}
	for open := []entry{{m.Start(), 0}}; len(open) > 0; {
		at := 0
		for i, e := range open {
			if s.newestFirst || s.highestFirst && e.f > open[at].f || !s.highestFirst && (e.f < open[at].f || s.lateTies && e.f == open[at].f) {
				at = i
			}
		}
		here := open[at].node
		if !s.neverRemoves {
			open = slices.Delete(open, at, at+1)
		}
		if here == m.Goal() && !s.floods {
			return route()
		}
		if done[here] && !s.keepsOldEntries && !s.noSeenSet && !s.startUnmarked && !s.neverRemoves {
			continue
		}
		done[here] = true
		neighbours := m.Neighbours(here)
		if s.lateTies {
			slices.Reverse(neighbours)
		}
		for _, next := range neighbours {
			step := m.Cost(here, next)
			if s.countsSteps {
				step = 1
			}
			cost := g[here] + step
			known, seen := g[next]
			if s.overwrites && !done[next] {
				parent[next] = here
			}
			if seen && !s.noSeenSet && (cost >= known || s.neverImproves || done[next]) {
				continue
			}
			if g[next] = cost; !seen || !s.parentStays {
				parent[next] = here
			}
			if next == m.Goal() && s.goalOnDiscovery {
				return route()
			}
			f := cost + h(next)
			switch {
			case seen && s.neverPushedAgain:
				continue
			case s.lastStepOnly:
				f = step + h(next)
			case s.noH:
				f = cost
			case s.noG:
				f = h(next)
			}
			open = append(open, entry{next, f})
		}
	}
	return route()
}

func zero[N any](N) float64 { return 0 }

func bfsWith(s slips) func(*pathkit.Grid) []cell {
	s.countsSteps = true
	return func(grid *pathkit.Grid) []cell { return scanSearch(grid, zero[cell], s) }
}

func dijkstraWith(s slips) func(*pathkit.Graph) []string {
	return func(graph *pathkit.Graph) []string { return scanSearch(graph, zero[string], s) }
}

func aStarWith(s slips) func(*pathkit.Grid, func(cell) float64) []cell {
	return func(grid *pathkit.Grid, h func(cell) float64) []cell { return scanSearch(grid, h, s) }
}

// ringByRing keeps no parents: it floods the grid, then asks for neighbours again on the way down.
func ringByRing(grid *pathkit.Grid) []cell {
	distance := map[cell]int{grid.Start(): 1}
	for ring := map[cell]bool{grid.Start(): true}; len(ring) > 0; {
		outer := map[cell]bool{}
		for here := range ring {
			for i := range grid.Neighbours(here) {
				if next := grid.Neighbours(here)[i]; distance[next] == 0 {
					distance[next], outer[next] = distance[here]+1, true
				}
			}
		}
		ring = outer
	}
	if distance[grid.Goal()] == 0 {
		return nil
	}
	path := []cell{grid.Goal()}
	for path[0] != grid.Start() {
		around := grid.Neighbours(path[0])
		path = slices.Insert(path, 0, around[slices.IndexFunc(around, func(c cell) bool { return distance[c] == distance[path[0]]-1 })])
	}
	return path
}

// beeline ignores the map.
func beeline(grid *pathkit.Grid) []cell {
	path := []cell{grid.Start()}
	for here, goal := grid.Start(), grid.Goal(); here != goal; path = append(path, here) {
		if here.Col != goal.Col {
			here.Col += max(-1, min(1, goal.Col-here.Col))
		} else {
			here.Row += max(-1, min(1, goal.Row-here.Row))
		}
	}
	return path
}

// A pile is a frontier that pops the entry that pick chooses.
type pile struct {
	entries []pathkit.Entry
	pick    func(length int) int
	keeps   bool
}

func (p *pile) Len() int             { return len(p.entries) }
func (p *pile) Push(e pathkit.Entry) { p.entries = slices.Insert(p.entries, 0, e) }

func (p *pile) Pop() pathkit.Entry {
	at := p.pick(len(p.entries))
	e := p.entries[at]
	if !p.keeps {
		p.entries = slices.Delete(p.entries, at, at+1)
	}
	return e
}

func piles(pick func(int) int, keeps bool) func() pathkit.Frontier {
	return func() pathkit.Frontier { return &pile{pick: pick, keeps: keeps} }
}

func front(int) int  { return 0 }
func back(n int) int { return n - 1 }

func sides(a, b cell) (rows, cols float64) {
	return math.Abs(float64(a.Row - b.Row)), math.Abs(float64(a.Col - b.Col))
}
