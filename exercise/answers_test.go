package exercise

import (
	"math"
	"slices"
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

// An answer is a check of some code, and the mistake or tier that it must report; "" is simply solved.
type answer struct {
	name, want string
	check      func() Verdict
}

func with[F any](check func(F) Verdict, code F) func() Verdict {
	return func() Verdict { return check(code) }
}

func expect(t *testing.T, answers ...answer) {
	t.Helper()
	for _, a := range answers {
		t.Run(a.name, func(t *testing.T) {
			v := a.check()
			if solved := a.want == "" || slices.Contains(tierNames[:], a.want); v.Mistake+v.Tier != a.want || solved != (v.Status == Solved) {
				t.Fatalf("%v\nwant %q", v, a.want)
			}
			if f := v.figure(); f != nil && f.Err() != nil {
				t.Errorf("its picture cannot be drawn: %v", f.Err())
			}
			if again := a.check(); again.html() != v.html() || v.picture != nil && again.figure().HTML() != v.figure().HTML() {
				t.Errorf("a second check gave another verdict: %v", again)
			}
		})
	}
}

func TestWarmUp(t *testing.T) {
	expect(t,
		answer{"right", "", with(WarmUp, func(w, h int) int { return w + h - 2 })},
		answer{"cells", offByOne, with(WarmUp, func(w, h int) int { return w + h - 1 })},
		answer{"sides", offByOne, with(WarmUp, func(w, h int) int { return w + h })},
		answer{"area", wrongValue, with(WarmUp, func(w, h int) int { return w*h - 1 })},
	)
}

func TestWalkBack(t *testing.T) {
	var walk func(cameFrom map[cell]cell, start, goal cell) []cell
	walk = func(cameFrom map[cell]cell, start, goal cell) []cell {
		if before, ok := cameFrom[goal]; !ok {
			return nil
		} else if before != goal {
			return append(walk(cameFrom, start, before), goal)
		}
		return []cell{start}
	}
	then := func(change func([]cell) []cell) func() Verdict {
		return with(WalkBack, func(cameFrom map[cell]cell, start, goal cell) []cell { return change(walk(cameFrom, start, goal)) })
	}
	expect(t,
		answer{"recursive", "", with(WalkBack, walk)},
		answer{"reversed", reversed, then(func(p []cell) []cell { slices.Reverse(p); return p })},
		answer{"reversed, with no start", reversed, then(func(p []cell) []cell { slices.Reverse(p); return p[:len(p)-1] })},
		answer{"no start", missingEnd, then(func(p []cell) []cell { return p[1:] })},
		answer{"no goal", missingEnd, then(func(p []cell) []cell { return p[:len(p)-1] })},
		answer{"start twice", repeatedNode, then(func(p []cell) []cell { return slices.Insert(p, 0, p[0]) })},
		answer{"ends only", noSuchStep, then(func(p []cell) []cell { return []cell{p[0], p[len(p)-1]} })},
		answer{"goal taken to be reached", inventedRoute, with(WalkBack, func(cameFrom map[cell]cell, start, goal cell) []cell {
			before := cameFrom[goal]
			cameFrom[goal] = before
			return walk(cameFrom, start, goal)
		})},
	)
}

func TestBFS(t *testing.T) {
	bfs := func(s slips) func() Verdict { return with(BFS, bfsWith(s)) }
	expect(t,
		answer{"scan", "", bfs(slips{})},
		answer{"other ties and neighbour order", "", bfs(slips{lateTies: true})},
		answer{"goal on discovery", "", bfs(slips{goalOnDiscovery: true})},
		answer{"rings in random order", "", with(BFS, ringByRing)},
		answer{"no seen set", noSeenSet, bfs(slips{noSeenSet: true})},
		answer{"start not marked, which costs one step", "", bfs(slips{startUnmarked: true})},
		answer{"stack", stackForQueue, bfs(slips{newestFirst: true, neverImproves: true})},
		answer{"never removes", stuck, bfs(slips{neverRemoves: true})},
		answer{"reversed", reversed, bfs(slips{backwards: true})},
		answer{"no start", missingEnd, bfs(slips{onPath: func(n int) (int, int) { return 1, n }})},
		answer{"no goal", missingEnd, bfs(slips{onPath: func(n int) (int, int) { return 0, n - 1 }})},
		answer{"a step back", tooLong, with(BFS, func(g *pathkit.Grid) []cell {
			path := bfsWith(slips{})(g)
			return slices.Concat(path[:2], path)
		})},
		answer{"through walls", throughWall, with(BFS, beeline)},
		answer{"nil", missedRoute, with(BFS, func(*pathkit.Grid) []cell { return nil })},
		answer{"pathkit's", delegated, with(BFS, func(g *pathkit.Grid) []cell { return must(pathkit.Solve(g, pathkit.BFS())).Path })},
		answer{"panic", crashed, with(BFS, func(g *pathkit.Grid) []cell { return g.Neighbours(g.Start())[9:10] })},
	)
}

func TestDijkstra(t *testing.T) {
	dijkstra := func(s slips) func() Verdict { return with(Dijkstra, dijkstraWith(s)) }
	expect(t,
		answer{"scan", "", dijkstra(slips{})},
		answer{"other ties", "", dijkstra(slips{lateTies: true})},
		answer{"old entries expanded again", "", dijkstra(slips{keepsOldEntries: true})},
		answer{"whole graph", "", dijkstra(slips{floods: true})},
		answer{"goal on discovery", earlyGoal, dijkstra(slips{goalOnDiscovery: true})},
		answer{"never improves", notImproved, dijkstra(slips{neverImproves: true})},
		answer{"parent stays", parentKept, dijkstra(slips{parentStays: true})},
		answer{"not pushed again", notPushedAgain, dijkstra(slips{neverPushedAgain: true})},
		answer{"parent overwritten", overwritten, dijkstra(slips{overwrites: true})},
		answer{"steps", costsIgnored, dijkstra(slips{countsSteps: true})},
		answer{"last step", notSummed, dijkstra(slips{lastStepOnly: true})},
		answer{"highest first", highestFirst, dijkstra(slips{highestFirst: true})},
		answer{"no seen set", noSeenSet, dijkstra(slips{noSeenSet: true})},
		answer{"reversed", reversed, dijkstra(slips{backwards: true})},
	)
}

func TestAStar(t *testing.T) {
	aStar := func(s slips) func() Verdict { return with(AStar, aStarWith(s)) }
	expect(t,
		answer{"scan", "", aStar(slips{})},
		answer{"other ties", "", aStar(slips{lateTies: true})},
		answer{"old entries expanded again", "", aStar(slips{keepsOldEntries: true})},
		answer{"goal on discovery", earlyGoal, aStar(slips{goalOnDiscovery: true})},
		answer{"never improves", notImproved, aStar(slips{neverImproves: true})},
		answer{"Dijkstra", hIgnored, aStar(slips{noH: true})},
		answer{"greedy", gIgnored, aStar(slips{noG: true})},
		answer{"steps", costsIgnored, aStar(slips{countsSteps: true})},
		answer{"whole grid", "", aStar(slips{floods: true})},
		answer{"no seen set", noSeenSet, aStar(slips{noSeenSet: true})},
	)
}

func TestStack(t *testing.T) {
	expect(t,
		answer{"grows at the front", "", with(Stack, piles(front, false))},
		answer{"queue", queueForStack, with(Stack, piles(back, false))},
		answer{"never removes", brokenFrontier, with(Stack, piles(front, true))},
		answer{"past the end", crashed, with(Stack, piles(func(n int) int { return n }, false))},
	)
}

func TestHeuristic(t *testing.T) {
	of := func(f func(rows, cols float64) float64) func() Verdict {
		return with(Heuristic, func(a, b cell) float64 { return f(sides(a, b)) })
	}
	expect(t,
		answer{"octile with math.Sqrt2", "gold", of(func(r, c float64) float64 { return r + c + (math.Sqrt2-2)*min(r, c) })},
		answer{"Euclidean", "silver", of(math.Hypot)},
		answer{"Chebyshev", "bronze", of(math.Max)},
		answer{"zero", tooMuchWork, of(func(_, _ float64) float64 { return 0 })},
		answer{"Manhattan", noDiagonals, with(Heuristic, manhattan)},
		answer{"no Abs", badEstimate, with(Heuristic, func(a, b cell) float64 { return float64(b.Col - a.Col) })},
	)
}

func TestTighter(t *testing.T) {
	var chain func(c, goal cell, doors []cell) float64
	chain = func(c, goal cell, doors []cell) float64 {
		if i := slices.IndexFunc(doors, func(d cell) bool { return d.Col > c.Col }); i >= 0 {
			return manhattan(c, doors[i]) + chain(doors[i], goal, doors)
		}
		return manhattan(c, goal)
	}
	expect(t,
		answer{"every door", "gold", with(Tighter, chain)},
		answer{"the best one door", "silver", with(Tighter, func(c, goal cell, doors []cell) (h float64) {
			for i := range doors {
				h = max(h, chain(c, goal, doors[i:i+1]))
			}
			return h
		})},
		answer{"the last door", "bronze", with(Tighter, func(c, goal cell, doors []cell) float64 { return chain(c, goal, doors[len(doors)-1:]) })},
		answer{"Manhattan", tooMuchWork, with(Tighter, func(c, goal cell, _ []cell) float64 { return manhattan(c, goal) })},
		answer{"a door behind", doorsBehind, with(Tighter, func(c, goal cell, doors []cell) float64 { return manhattan(c, doors[0]) + manhattan(doors[0], goal) })},
	)
}

func TestLandmarks(t *testing.T) {
	fold := func(f func(h, c, g float64) float64) func() Verdict {
		return with(Landmarks, func(c, goal []float64) (h float64) {
			for i := range c {
				h = f(h, c[i], goal[i])
			}
			return h
		})
	}
	expect(t,
		answer{"both ways", "gold", fold(func(h, c, g float64) float64 { return max(h, c-g, g-c) })},
		answer{"one way", "silver", fold(func(h, c, g float64) float64 { return max(h, c-g) })},
		answer{"one landmark", "bronze", with(Landmarks, func(c, goal []float64) float64 { return math.Abs(c[0] - goal[0]) })},
		answer{"sum", boundsAdded, fold(func(h, c, g float64) float64 { return h + math.Abs(c-g) })},
		answer{"by way of the landmark", overestimate, fold(func(_, c, g float64) float64 { return c + g })},
		answer{"negative", badEstimate, fold(func(_, c, g float64) float64 { return c - g })},
	)
}

func TestTravelTime(t *testing.T) {
	of := func(f func(km float64) float64) func() Verdict {
		return with(TravelTime, func(a, b pathkit.Point) float64 { return f(pathkit.Kilometres(a, b)) })
	}
	expect(t,
		answer{"leg by leg", "gold", of(func(km float64) (minutes float64) {
			for ; km > 0; km -= 1000 {
				minutes += 45 + min(km, 1000)*0.075
			}
			return minutes
		})},
		answer{"one flight", "silver", of(func(km float64) float64 { return min(45, km) + km*0.075 })},
		answer{"air time", "bronze", of(func(km float64) float64 { return km * 0.075 })},
		answer{"hours", tooMuchWork, of(func(km float64) float64 { return km / 800 })},
		answer{"kilometres", wrongUnit, of(func(km float64) float64 { return km })},
		answer{"a flight from the goal", overestimate, of(func(km float64) float64 { return 45 + km*0.075 })},
	)
}

func TestFastest(t *testing.T) {
	of := func(a pathkit.Algorithm) func() Verdict { return with(Fastest, func() pathkit.Algorithm { return a }) }
	expect(t,
		answer{"an inflated h", "gold", of(pathkit.AStar(pathkit.Octile.Times(1.12), pathkit.NoReopening))},
		answer{"between", "silver", of(pathkit.WeightedAStar(1.08))},
		answer{"the bound", "bronze", of(pathkit.WeightedAStar(1.05))},
		answer{"plain", tooMuchWork, of(pathkit.AStar())},
		answer{"greedy", tooCostly, of(pathkit.Greedy())},
		answer{"negative w", refused, of(pathkit.WeightedAStar(-1))},
	)
}

func TestAdmissible(t *testing.T) {
	type table = map[string]float64
	nowhere := func(bad func(g *pathkit.Graph, h table, n string) bool) func() Verdict {
		return with(Admissible, func(g *pathkit.Graph, h table) bool {
			return !slices.ContainsFunc(g.Nodes(), func(n string) bool { return bad(g, h, n) })
		})
	}
	cost := func(g *pathkit.Graph, from, to string) float64 { return must(pathkit.DistancesFrom(g, from)).At(to) }
	expect(t,
		answer{"a search from each node", "", nowhere(func(g *pathkit.Graph, h table, n string) bool { return h[n] > cost(g, n, g.Goal()) })},
		answer{">=", equalRefused, nowhere(func(g *pathkit.Graph, h table, n string) bool { return h[n] >= cost(g, n, g.Goal()) })},
		answer{"start", oneNodeOnly, nowhere(func(g *pathkit.Graph, h table, n string) bool { return n == g.Start() && h[n] > cost(g, n, g.Goal()) })},
		answer{"from the goal", wrongDirection, nowhere(func(g *pathkit.Graph, h table, n string) bool { return h[n] > cost(g, g.Goal(), n) })},
		answer{"from the start", wrongDirection, nowhere(func(g *pathkit.Graph, h table, n string) bool { return h[n] > cost(g, g.Start(), n) })},
		answer{"along edges", consistency, nowhere(func(g *pathkit.Graph, h table, n string) bool {
			return slices.ContainsFunc(g.Neighbours(n), func(next string) bool { return h[n] > g.Cost(n, next)+h[next] })
		})},
		answer{"always false", sameAnswer, nowhere(func(*pathkit.Graph, table, string) bool { return true })},
		answer{"always true", sameAnswer, nowhere(func(*pathkit.Graph, table, string) bool { return false })},
	)
}

func TestStoppingRule(t *testing.T) {
	rule := func(f func(a, b, best float64) bool) func() Verdict { return with(StoppingRule, f) }
	expect(t,
		answer{"rearranged", "", rule(func(a, b, best float64) bool { return best-a <= b })},
		answer{"going on at a tie", "", rule(func(a, b, best float64) bool { return a+b > best })},
		answer{"first meeting", firstMeeting, rule(func(_, _, best float64) bool { return !math.IsInf(best, 1) })},
		answer{"at once", stopsEarly, rule(func(a, b, best float64) bool { return a+b <= best })},
		answer{"a step ahead", stopsEarly, rule(func(a, b, best float64) bool { return a+b+1 >= best })},
		answer{"either top", stopsLate, rule(func(a, b, best float64) bool { return max(a, b) >= best })},
		answer{"never", stopsLate, rule(func(_, _, _ float64) bool { return false })},
	)
}

func TestJugs(t *testing.T) {
	// Pouring goes a litre at a time, for as long as more allows.
	moves := func(ways int, more func(from, room int) bool) func() Verdict {
		return with(Jugs, func(jugs, sizes [2]int) (states [][2]int) {
			for i := range 2 {
				full, empty, poured := jugs, jugs, jugs
				full[i], empty[i] = sizes[i], 0
				for i < ways && more(poured[i], sizes[1-i]-poured[1-i]) {
					poured[i]--
					poured[1-i]++
				}
				states = append(states, poured, empty, full)
			}
			return states
		})
	}
	fits := func(from, room int) bool { return from > 0 && room > 0 }
	expect(t,
		answer{"litre by litre", "", moves(2, fits)},
		answer{"pours one way", missingMove, moves(1, fits)},
		answer{"overflows", illegalMove, moves(2, func(from, _ int) bool { return from > 0 })},
		answer{"goes below empty", illegalMove, moves(2, func(_, room int) bool { return room > 0 })},
	)
}

func TestCases(t *testing.T) {
	one := func(got, want any) func() Verdict {
		return func() Verdict { return Cases("", Case{Got: func() any { return got }, Want: want}) }
	}
	expect(t,
		answer{"slices", "", one([]int{1}, []int{1})},
		answer{"rounding", "", one(math.Nextafter(0.3, 1), 0.3)},
		answer{"another number", wrongValue, one(0.31, 0.3)},
		answer{"NaN", wrongValue, one(math.NaN(), 0.3)},
		answer{"finite for infinite", wrongValue, one(1.0, math.Inf(1))},
		answer{"another type", wrongValue, one(1, 1.0)},
	)
}
