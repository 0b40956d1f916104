package charts

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

func ownHeuristic() pathkit.Heuristic {
	return pathkit.HeuristicFunc(func(n, goal pathkit.Cell) float64 {
		return math.Hypot(float64(n.Row-goal.Row), float64(n.Col-goal.Col)) / 2
	})
}

func TestAPlayerAddsAtMost40KB(t *testing.T) {
	for _, build := range []func(int, int, ...pathkit.GridOption) *pathkit.Grid{pathkit.OpenField, pathkit.Scatter, pathkit.Rooms, pathkit.Maze, pathkit.Marshland} {
		for _, moves := range []int{4, 8} {
			grid := build(48, 28, pathkit.Moves(moves))
			for name, f := range map[string]*Figure{
				"BFS and DFS":   Play(grid, pathkit.BFS(), pathkit.DFS()),
				"both ways":     Play(grid, pathkit.BFS(), pathkit.BFS(pathkit.Bidirectional)),
				"midway":        Play(grid, pathkit.DFS(pathkit.MarkOnPop), AtStep(300)),
				"overestimates": Sandbox(grid, pathkit.WeightedAStar(1.3), Overestimates(true)),
				"recorded":      Play(grid, pathkit.AStar(ownHeuristic())),
			} {
				if size := len(f.HTML()); f.Err() != nil || size > 40_000 {
					t.Errorf("%s on %d-way %s: %d bytes, error %v", name, moves, grid.Recipe().Builder, size, f.Err())
				}
			}
		}
	}
}

// oddPlayers are figures at the edges of what the player takes.
func oddPlayers() []*Figure {
	hostile := `</script><img src=x onerror=alert(1)>"{a}"`
	named := pathkit.GraphRecipe{Names: []string{hostile, "B", "alone"}, Links: []pathkit.Link{{From: 0, To: 1, Cost: 1e9}, {From: 1, To: 1}}, Credit: hostile}.Build()
	stacked := pathkit.TextGraph("S-A, A-G").Place(map[string]pathkit.Point{"S": {}, "A": {}, "G": {}})
	cutOff := pathkit.HeuristicFunc(func(n, _ pathkit.Cell) float64 { return []float64{0, math.Inf(1)}[n.Row] })
	return []*Figure{
		Play(named.Between(hostile, "B"), pathkit.Dijkstra(pathkit.Label(hostile)), Title(hostile), Mark(hostile, "alone")),
		Play(stacked, pathkit.AStar()),
		Play(pathkit.TextGraph("S").Between("S", "S"), pathkit.BFS(pathkit.Bidirectional)),
		Play(pathkit.OpenField(1, 1, pathkit.To(0, 0)), pathkit.AStar()),
		Play(pathkit.OpenField(3000, 1), pathkit.BFS(), pathkit.DFS(), pathkit.Greedy(), pathkit.BellmanFord()),
		Play(pathkit.OpenField(1, 900), pathkit.BFS()),
		Play(pathkit.TextGrid("S.G/..."), pathkit.AStar(cutOff)),
		Play(pathkit.TextGrid("S.#G"), pathkit.DFS(pathkit.MarkOnPop), pathkit.BFS(pathkit.Bidirectional), BarsOf(Settled)),
		Play(pathkit.RandomGraph(3000, 1), pathkit.AStar(pathkit.Landmarks(3)), AtStep(50)),
		Draw(pathkit.OpenField(2, 2), Arrows(map[pathkit.Cell]pathkit.Cell{{}: {}, {Row: 1}: {}, {Col: 1}: {}, {Row: 1, Col: 1}: {Row: 1}})),
		Draw(pathkit.TextGrid("..#/~=9"), Route("none", []pathkit.Cell{}), Route("two", []pathkit.Cell{{}, {Row: 1, Col: 2}})),
	}
}

func TestOddPlayersAreDrawnTheSameEachTime(t *testing.T) {
	again := oddPlayers()
	for i, f := range oddPlayers() {
		if html := f.HTML(); f.Err() != nil || html != again[i].HTML() || strings.Count(html, "<img") != 1 || strings.Count(html, "</script") != 1 {
			t.Errorf("figure %d: error %v, or output that varies or holds markup", i, f.Err())
		}
	}
}

func TestPlayerMistakesGetOneSentence(t *testing.T) {
	grid, graph := pathkit.TextGrid("S.G"), pathkit.TextGraph("S>G -1")
	for want, f := range map[string]*Figure{
		"row 1 of the grid is 2 cells wide":    Play(pathkit.TextGrid("S.G/.."), pathkit.BFS()),
		"the goal (0, 1) is on a wall":         Play(pathkit.TextGrid("S#G", pathkit.To(0, 1)), pathkit.BFS()),
		"charts.Play needs a search":           Play(grid),
		"without its brackets":                 Play(grid, pathkit.BFS),
		"charts.Editing(), not charts.Editing": Play(grid, pathkit.BFS(), Editing),
		"only inside an algorithm":             Play(grid, pathkit.AStar(), pathkit.Manhattan),
		"only inside the grid":                 Play(grid, pathkit.AStar(), pathkit.Moves(8)),
		"use Bellman-Ford":                     Play(graph, pathkit.Dijkstra()),
		"charts.WeightSlider needs pathkit":    Play(grid, pathkit.BFS(), WeightSlider(0, 5)),
		"the lower end first, not 5 to 1":      Play(grid, pathkit.BFS(), MarshSlider(5, 1)),
		"charts.CurveOf needs a slider":        Play(grid, pathkit.AStar(), CurveOf(Cost)),
		"charts.MapMenu is for grids":          Play(graph, pathkit.BFS(), MapMenu()),
		"(4, 4), which is not on the map":      Draw(grid, Mark("here", pathkit.Cell{Row: 4, Col: 4})),
		"charts.LoopsSlider needs a grid from": Play(grid, pathkit.BFS(), LoopsSlider()),
		"charts.Sandbox is for grids":          Sandbox(graph),
		"too large to draw":                    Play(pathkit.OpenField(3000, 2000), pathkit.BFS()),
	} {
		if err := f.Err(); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got the error %v, want one line with %q", err, want)
		}
	}
}

func TestTheStillOfAPausedSearchListsItsLatestVisit(t *testing.T) {
	_, _, still := figure.Parts(Play(pathkit.TextGrid("S....#../...#.##./.....##./.##.#.../......#G"), pathkit.BFS(), AtStep(12)))
	for _, chip := range []string{">0,4<", ">4,0<", ">2,2<"} {
		if !strings.Contains(still.String(), chip) {
			t.Errorf("the still lacks %s", chip)
		}
	}
}

// Any mix of maps, searches and options gives a figure or an error, and no control can then break it.
func TestAnyArgumentsGiveAFigureOrAnError(t *testing.T) {
	table := pathkit.HeuristicTable(map[string]float64{"A": 4})
	grids := []*pathkit.Grid{pathkit.Marshland(9, 6), pathkit.Maze(9, 7, pathkit.Moves(8)), pathkit.TextGrid("S#G"), pathkit.TextGrid("..#"), pathkit.OpenField(1, 1)}
	graphs := []*pathkit.Graph{pathkit.TextGraph("S>A 1, S>B 3, A>B 1, B>G 3"), pathkit.TextGraph("S>A 1, A>G -2, G>A 1"), pathkit.RandomGraph(9, 1)}
	arguments := []any{
		pathkit.BFS(), pathkit.AStar(), pathkit.AStar(), pathkit.AStar(table), pathkit.Greedy(), pathkit.Dijkstra(pathkit.Bidirectional), pathkit.BellmanFord(),
		pathkit.WeightedAStar(0, pathkit.JumpPoints), pathkit.AStar(pathkit.Landmarks(2)), []pathkit.Algorithm{}, nil,
		Editing(), AtStep(3), MapMenu(), MapMenu(grids[2], grids[3]), SeedSlider(), LoopsSlider(), MovesMenu(), OrderMenu(), MarshSlider(1, 3), WeightSlider(0, 2),
		HeuristicMenu(), EstimateSlider("A", 0, 9), SearchMenu(pathkit.DFS()), Toggle("both", pathkit.Bidirectional), Overestimates(true),
		CurveOf(Cost), CurveOf(Saving), BarsOf(Steps), BarsOf(Saving), Crossover(), Dashed("A"), Mark("here", pathkit.Cell{}),
	}
	random, drawn := rand.New(rand.NewPCG(1, 1)), 0
	for range 1500 {
		var chosen []any
		if random.IntN(8) > 0 {
			chosen = append(chosen, arguments[random.IntN(7)])
		}
		for range random.IntN(5) {
			chosen = append(chosen, arguments[random.IntN(len(arguments))])
		}
		grid, graph := grids[random.IntN(len(grids))], graphs[random.IntN(len(graphs))]
		f := []func() *Figure{
			func() *Figure { return Play(grid, chosen...) }, func() *Figure { return Play(graph, chosen...) },
			func() *Figure { return Draw(grid, chosen...) }, func() *Figure { return Sandbox(append(chosen, grid)...) },
		}[random.IntN(4)]()
		if f.Err() != nil {
			continue
		}
		drawn++
		var data struct {
			Spec scene.Spec `json:"spec"`
		}
		if _, encoded, _ := figure.Parts(f); json.Unmarshal(encoded, &data) != nil {
			t.Fatal("the figure's data cannot be read back")
		}
		session := Must(scene.Open(data.Spec))
		for i := range data.Spec.Controls {
			_ = session.Do(scene.Command{Op: "set", Index: i, Value: 3 * random.Float64()}) // A refusal is shown to the reader.
			if _, err := json.Marshal(session.View()); err != nil {
				t.Fatalf("the view cannot be sent to the page: %v", err)
			}
		}
	}
	if drawn < 200 {
		t.Errorf("only %d figures were drawn", drawn)
	}
}
