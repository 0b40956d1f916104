package charts

import (
	"errors"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Sandbox is [Play] with [Editing] and every control switched on. The arguments,
// all optional, are a grid, one or two searches, and options. It opens on a
// 48 × 28 map of rooms, with A*. A search or a heuristic of your own joins the menus.
func Sandbox(arguments ...any) *Figure {
	var grid *pathkit.Grid
	var rest []any
	searches := false
	for _, argument := range arguments {
		switch argument := argument.(type) {
		case *pathkit.Grid:
			grid = argument
		case *pathkit.Graph:
			return figure.Failed(errors.New("charts.Sandbox is for grids: use charts.Play for a graph")).Show()
		default:
			_, isSearch, _ := searchersIn("Sandbox", argument) // The player reports any mistake.
			rest, searches = append(rest, argument), searches || isSearch
		}
	}
	if grid == nil {
		grid = pathkit.Rooms(48, 28, pathkit.Seed(1), pathkit.From(12, 4), pathkit.To(18, 43))
	}
	if !searches {
		rest = append(rest, pathkit.AStar())
	}
	controls := []any{
		Editing(), sandboxMenu("search", 0), sandboxMenu("beside it", 1),
		HeuristicMenu(pathkit.Heuristic{}, pathkit.Manhattan, pathkit.Euclidean,
			pathkit.Chebyshev, pathkit.Octile, pathkit.Zero),
		WeightSlider(0, 5), Overestimates(false), MapMenu(), SeedSlider(), MovesMenu(), MarshSlider(1, 10),
	}
	for i, option := range controls {
		named := option.(playOption)
		named.name = "Sandbox"
		controls[i] = named
	}
	return showPlayer("Sandbox", grid, slices.Concat(controls, rest))
}

// sandboxMenu chooses the search of one pane. Its weight and heuristic have controls of their own.
func sandboxMenu(label string, pane int) Option {
	return control("Sandbox", func(s *playSettings) (scene.Control, error) {
		informed := slices.DeleteFunc(slices.Clone(s.algorithms), func(c scene.Choice) bool { return !c.Informed() })
		if len(s.algorithms) > 2 || len(informed) == 2 && !sameHeuristic(informed[0], informed[1]) {
			return scene.Control{}, errors.New("shows two searches at most, with one heuristic: " +
				"for more, use charts.Play with charts.Editing()")
		}
		var choices []scene.Choice
		if pane > 0 {
			choices = append(choices, scene.Choice{})
		}
		var present scene.Choice
		for i, c := range s.algorithms {
			c.Heuristic, c.Code.Heuristic = pathkit.Heuristic{}, 0
			if i == scene.LastAStar(s.algorithms) {
				c.Weight = 1
			}
			if i == pane {
				present = c
			}
			if c.Own() && !slices.ContainsFunc(choices, c.Is) {
				choices = append(choices, c)
			}
		}
		for _, a := range []pathkit.Algorithm{
			pathkit.BFS(), pathkit.DFS(), pathkit.Dijkstra(), pathkit.Greedy(), pathkit.AStar(),
			pathkit.BFS(pathkit.Bidirectional), pathkit.Dijkstra(pathkit.Bidirectional),
			pathkit.AStar(pathkit.JumpPoints),
		} {
			choices = append(choices, scene.Choice{Algorithm: a})
		}
		return s.searchMenu(label, pane, choices, present), nil
	})
}

func sameHeuristic(a, b scene.Choice) bool {
	return a.Heuristic.String() == b.Heuristic.String() && a.Code.Heuristic == b.Code.Heuristic
}

// Editing lets the reader draw walls, marsh and roads on a player's grid, and move its start and goal.
func Editing() Option {
	return playOption{name: "Editing", apply: func(s *playSettings) error {
		s.spec.Edit = true
		if s.spec.Map.Grid == nil {
			return errors.New("is for grids")
		}
		return nil
	}}
}
