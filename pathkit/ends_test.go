package pathkit_test

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	. "github.com/pathlab-go/pathlab/pathkit"
)

// some picks from one to four nodes, perhaps the same one twice.
func some[N any](r *rand.Rand, nodes []N) (picked []N) {
	for range 1 + r.IntN(4) {
		picked = append(picked, pick(r, nodes...))
	}
	return picked
}

func gridWithManyEnds(r *rand.Rand, g *Grid) *Grid {
	return g.WithStarts(some(r, g.Cells())...).WithGoals(some(r, g.Cells())...)
}

func graphWithManyEnds(r *rand.Rand, g *Graph) *Graph {
	return g.WithStarts(some(r, g.Nodes())...).WithGoals(some(r, g.Nodes())...)
}

func TestPromisesHoldWithManyEnds(t *testing.T) {
	for seed := range 500 * effort {
		r := seeded(seed)
		checkPromises(t, gridWithManyEnds(r, anyGrid(r)), everyAlgorithm)
		checkPromises(t, graphWithManyEnds(r, anyGraph(r)), everyAlgorithm)
		checkPromises(t, gridWithManyEnds(r, randomGrid(r, 18, ".", Moves(8))), jumping)
	}
}

func TestBellmanFordWithManyEndsAndNegativeCosts(t *testing.T) {
	for seed := range 500 * effort {
		r := seeded(seed)
		g := graphWithManyEnds(r, randomGraph(r, -2, 1, 3, 4, 9))
		if slices.ContainsFunc(g.Starts(), func(start string) bool { return trueCosts(g, start, g.Cost) == nil }) {
			wantError(t, errorOf(g, BellmanFord()), "less than nothing")
			continue
		}
		checkPromises(t, g, []Algorithm{BellmanFord()})
	}
}

func TestEveryWayToRunASearchAgreesWithManyEnds(t *testing.T) {
	for seed := range 15 * effort {
		r := seeded(seed)
		for _, a := range everyAlgorithm {
			checkViewsAgree(t, gridWithManyEnds(r, anyGrid(r)), a)
		}
	}
}

// toNearestGoal is the oracle's cost from one node.
func toNearestGoal[N comparable](m Map[N], from N) float64 {
	best := inf
	for n, cost := range trueCosts(m, from, m.Cost) {
		if m.IsGoal(n) {
			best = min(best, cost)
		}
	}
	return best
}

func TestFieldsAndAuditsMeasureToTheNearestGoal(t *testing.T) {
	for seed := range 60 * effort {
		r := seeded(seed)
		g := gridWithManyEnds(r, randomGrid(r, 7, ".~=", pick(r, Moves(4), Moves(8))))
		field, err := DistancesTo(g, g.Goals()...)
		if err != nil {
			t.Fatal(err)
		}
		for _, h := range []Heuristic{{}, Landmarks(2)} {
			audit := audited(t, g, h)
			if !audit.Consistent() || !slices.Equal(audit.True.ByID, field.ByID) {
				t.Fatalf("%v is %v\n%s", h, audit, describe(g))
			}
		}
		for _, c := range g.Cells() {
			if want := toNearestGoal(g, c); !near(field.At(c), want) {
				t.Fatalf("%v is %v away, want %v\n%s", c, field.At(c), want, describe(g))
			}
		}
	}
	_, err := DistancesTo(OpenField(2, 2))
	wantError(t, err, "DistancesTo needs at least one node")
}

func TestAHeuristicIsTheLowestOverTheGoals(t *testing.T) {
	columns := HeuristicFunc(func(n, goal Cell) float64 { return float64(max(n.Col-goal.Col, goal.Col-n.Col)) })
	for _, h := range []Heuristic{Manhattan, columns, Landmarks(1)} {
		got, err := Estimates(TextGrid("G..S.G"), h)
		if want := []float64{0, 1, 2, 2, 1, 0}; err != nil || !slices.Equal(got.ByID, want) {
			t.Errorf("%v gives %v, %v; want %v", h, got.ByID, err, want)
		}
	}
}

func TestTablesAndAuditsInSpacesWithAGoalTest(t *testing.T) {
	for seed := range 300 * effort {
		r := seeded(seed)
		g := randomGraph(r, 0, 1, 2, 5)
		g = g.WithGoals(some(r, g.Nodes())...)
		named := func(id ID) string { return g.Node(id) }
		space := NewSpace(g.ID(g.Start()), None, func(id ID) (next []ID) {
			for _, name := range g.Neighbours(named(id)) {
				next = append(next, g.ID(name))
			}
			return next
		}).Costs(func(from, to ID) float64 { return g.Cost(named(from), named(to)) })
		space = space.Until(func(id ID) bool { return g.IsGoal(named(id)) })

		// A search meets what it can reach without passing a goal.
		met := NewSpace(space.Start(), None, func(id ID) []ID {
			return slices.DeleteFunc(space.Neighbours(id), func(ID) bool { return space.IsGoal(id) })
		})
		states := slices.Sorted(maps.Keys(trueCosts(met, met.Start(), met.Cost)))
		h, truth, over, drops := map[ID]float64{}, map[ID]float64{}, []ID{}, 0
		for _, id := range states {
			h[id], truth[id] = pick(r, 0.0, 0, 1, 3), toNearestGoal(space, id)
			if h[id] > truth[id] {
				over = append(over, id)
			}
		}
		for _, id := range states {
			for _, next := range met.Neighbours(id) {
				if h[id] > space.Cost(id, next)+h[next] {
					drops++
				}
			}
		}
		audit := audited(t, space, HeuristicTable(h))
		slices.Sort(audit.Overestimates)
		if !slices.Equal(audit.Overestimates, over) || len(audit.Inconsistencies) != drops {
			t.Fatalf("%v, want %v too high and %d drops\n%s", audit, over, drops, describe(g))
		}
		estimates, _ := Estimates(space, HeuristicTable(h))
		for _, id := range states {
			if audit.True.At(id) != truth[id] || estimates.At(id) != h[id] {
				t.Fatalf("at %d the true cost is %v and h %v\n%s", id, audit.True.At(id), estimates.At(id), describe(g))
			}
		}
		best := solve(t, space, AStar(HeuristicTable(truth)))
		if want := truth[space.Start()]; best.Found != (want < inf) || best.Found && best.Cost != want {
			t.Fatalf("%v, want %v\n%s", best, want, describe(g))
		}
	}
}

func TestRecipesAndTextKeepEveryEnd(t *testing.T) {
	for seed := range 200 {
		r := seeded(seed)
		grid, graph := gridWithManyEnds(r, anyGrid(r)), graphWithManyEnds(r, anyGraph(r))
		for _, again := range []*Grid{throughJSON(t, grid.Recipe()).Build(), grid.With(Moves(8))} {
			if !slices.Equal(again.Starts(), grid.Starts()) || !slices.Equal(again.Goals(), grid.Goals()) {
				t.Fatalf("%s came back as %s", describe(grid), describe(again))
			}
		}
		again := throughJSON(t, graph.Recipe()).Build()
		if !slices.Equal(again.Starts(), graph.Starts()) || !slices.Equal(again.Goals(), graph.Goals()) {
			t.Fatalf("%s came back as %s", describe(graph), describe(again))
		}
	}
	const text = "G.S\n.#G\nS.."
	built := TextGrid(".../.#./...").WithStarts(Cell{2, 0}, Cell{0, 2}).WithGoals(Cell{1, 2}, Cell{0, 0}, Cell{1, 2})
	if read := TextGrid(text); built.String() != text || !reflect.DeepEqual(solve(t, read, BFS()), solve(t, built, BFS())) {
		t.Errorf("%q is not the grid that its text gives", built)
	}
	if one := built.With(From(0, 1)); len(one.Starts()) != 1 || len(one.Goals()) != 2 {
		t.Errorf("From left %s", describe(one))
	}
}

// Kept work is found by a hash of this JSON.
func TestARecipeWithOneOfEachEndIsWrittenAsItWasReleased(t *testing.T) {
	const rules = `"width":3,"height":1,"moves":4,"order":"UDLR","marshCost":5`
	const moved = `{"text":"S.G",` + rules + `,"start":{"Row":0,"Col":0},"goal":{"Row":0,"Col":1}}`
	for _, c := range [][2]any{
		{TextGrid("S.G").Recipe(), `{"text":"S.G",` + rules + `}`},
		{TextGrid("S.G").Between(Cell{0, 0}, Cell{0, 1}).Recipe(), moved},
		{TextGrid("S.G").WithGoals(Cell{0, 1}).Recipe(), moved},
		{TextGraph("S-G").Recipe(), `{"names":["S","G"],"links":[{"from":0,"to":1,"cost":1}],"start":"S","goal":"G"}`},
	} {
		if got, err := json.Marshal(c[0]); err != nil || string(got) != c[1] {
			t.Errorf("got %s, %v; want %s", got, err, c[1])
		}
	}
}

func TestWithTerrainGivesTheGridThatItsTextWould(t *testing.T) {
	for seed := range 300 * effort {
		r := seeded(seed)
		g := anyGrid(r)
		before, symbol := describe(g)+g.String(), pick[byte](r, Wall, Wall, Open, Marsh, Road, '7')
		var cells []Cell
		for range r.IntN(5) {
			cells = append(cells, Cell{r.IntN(g.Height()), r.IntN(g.Width())})
		}
		changed := g.WithTerrain(symbol, cells...)
		built := changed.Recipe().Build()
		for id := range ID(g.Width() * g.Height()) {
			c, want := g.Node(id), g.Terrain(g.Node(id))
			if slices.Contains(cells, c) {
				want = symbol
			}
			if changed.Terrain(c) != want || !slices.Equal(changed.Neighbours(c), built.Neighbours(c)) {
				t.Fatalf("%v is wrong in\n%s", c, describe(changed))
			}
		}
		if describe(g)+g.String() != before || built.String() != changed.String() {
			t.Fatalf("changing\n%s gave\n%s", before, describe(changed))
		}
		if errorOf(changed, BFS()) == nil {
			checkPromises(t, changed, cheapest)
		}
	}
	if edited := Maze(9, 9).WithTerrain(Open, Cell{1, 1}); edited.With(Seed(5)).String() != edited.String() {
		t.Error("a builder drew over the change")
	}
}

func TestCopiesOfAMapAreStillWatchedAndFollowed(t *testing.T) {
	asked := 0
	trace, err := Follow(OpenField(3, 3).Watch(func(Cell) { asked++ }), func(g *Grid) []Cell {
		for i, c := range []*Grid{g.WithTerrain(Wall, Cell{2, 2}), g.With(Moves(8)), g.WithGoals(Cell{}).WithStarts(Cell{})} {
			c.Neighbours(Cell{0, i})
		}
		return nil
	})
	if err != nil || asked != 3 || trace.Settled != 3 || trace.Generated != 2+5+2 {
		t.Errorf("watched %d calls; followed %v, generating %d; %v", asked, trace, trace.Generated, err)
	}
}

func TestMistakesInEndsAndChanges(t *testing.T) {
	grid, graph := TextGrid("S#G"), TextGraph("S-G")
	for want, err := range map[string]error{
		"WithGoals needs at least one cell":      grid.WithGoals().Err(),
		"WithStarts needs at least one name":     graph.WithStarts().Err(),
		"the goal (0, 1) is on a wall":           errorOf(grid.WithGoals(Cell{0, 2}, Cell{0, 1}), BFS()),
		`the start "X" is not in the graph`:      errorOf(graph.WithStarts("S", "X"), BFS()),
		"changed cell (1, 0) is off the grid":    grid.WithTerrain(Wall, Cell{1, 0}).Err(),
		"given 'S', but terrain is":              grid.WithTerrain('S', Cell{}).Err(),
		"a cost in quotes":                       grid.WithTerrain(5, Cell{}).Err(),
		"the start (0, 0) is on a wall":          errorOf(grid.WithTerrain(Wall, Cell{}), BFS()),
		`has the end "0,1x"`:                     GridRecipe{Text: "S.G", MoreGoals: "0,1x"}.Build().Err(),
		"heuristic's node (4, 4) is off the":     errorOf(grid, AStar(HeuristicTable(map[Cell]float64{{4, 4}: 1}))),
		"gives -1 at (0, 2)":                     errorOf(grid, AStar(HeuristicTable(map[Cell]float64{{0, 2}: -1}))),
		"StraightFirst is for grids":             errorOf(graph, AStar(StraightFirst)),
		"one tie rule":                           errorOf(grid, AStar(StraightFirst, OldestFirst)),
		"does not take the option StraightFirst": errorOf(grid, AStar(StraightFirst, JumpPoints)),
	} {
		wantError(t, err, want)
	}
}

func TestGeneratedIsTheTextbooksCount(t *testing.T) {
	tenChildren := func(n int) (children []int) {
		for i := range 10 {
			children = append(children, 10*n+1+i)
		}
		return children
	}
	const lastAtDepthFive = 111_110
	if r, err := Solve(NewSpace(0, lastAtDepthFive, tenChildren), BFS(GoalTestOnDiscovery)); r.Generated != 111_110 {
		t.Errorf("BFS generated %d nodes with b = 10 and d = 5; %v", r.Generated, err)
	}
	for seed := range 60 * effort {
		r := seeded(seed)
		grid, graph := gridWithManyEnds(r, anyGrid(r)), randomGraph(r, -1, 3, 4, 9)
		for _, a := range []Algorithm{BFS(), DFS(MarkOnPop), Dijkstra(), AStar(), Greedy(), BellmanFord()} {
			checkGenerated(t, grid, a)
		}
		if errorOf(graph, BellmanFord()) == nil {
			checkGenerated(t, graph, BellmanFord())
		}
	}
}

func checkGenerated[N comparable, M Map[N]](t *testing.T, m M, a Algorithm) {
	t.Helper()
	trace, expanded, want := record(t, m, a), settleOrder(t, m, a), 0
	if trace.Found && a.Kind != BellmanFord().Kind {
		expanded = expanded[:len(expanded)-1]
	}
	for _, n := range expanded {
		want += len(m.Neighbours(n))
	}
	followed, _ := Follow(m, func(m M) []N {
		r, _ := Solve(m, a)
		return r.Path
	})
	if trace.Generated != want || trace.Log.Result.Generated != want || followed.Generated != want {
		t.Fatalf("%v generated %d, and %d when followed; want %d\n%s", a, trace.Generated, followed.Generated, want, describe(m))
	}
}

func TestAFollowedFunctionMayTakeAnyMap(t *testing.T) {
	grid := TextGrid("S.G")
	trace, err := Follow(grid, func(m Map[Cell]) []Cell {
		r, _ := Solve(m, BFS())
		return r.Path
	})
	if err != nil || trace.Cost != 2 || trace.Settled != 3 {
		t.Errorf("got %v, %v", trace, err)
	}
	_, err = Follow(asSpace(grid), func(*Grid) []Cell { return nil })
	wantError(t, err, "the function is a func(*pathkit.Grid)")
}
