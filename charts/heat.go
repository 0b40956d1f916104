package charts

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/plot"
	"github.com/pathlab-go/pathlab/pathkit"
)

// mostHeatCells keeps a heat map, with its search, well inside the memory that a cell is allowed.
const mostHeatCells = 4096 * 4096

// Heat shades the cells of a grid in the order in which a search settled them,
// and marks its frontier and its route. [AtStep] stops the search early.
//
// In all heat maps, a grid of more than 16,000 cells is drawn in blocks, and one of more than 4096 × 4096 is refused.
func Heat(grid *pathkit.Grid, algorithm pathkit.Algorithm, options ...Option) *Figure {
	return showHeat("Heat", grid, options, func(s *chartSettings, heat *plot.Heat) error {
		heat.Name = "settle order"
		return shadeSearch(heat, grid, algorithm, s.step, func(step int, _ pathkit.Event[pathkit.Cell]) float64 {
			return float64(step)
		})
	})
}

// HeatOfF is [Heat] with each cell shaded by the f at which it was settled, and the contours of f drawn.
func HeatOfF(grid *pathkit.Grid, algorithm pathkit.Algorithm, options ...Option) *Figure {
	return showHeat("HeatOfF", grid, options, func(s *chartSettings, heat *plot.Heat) error {
		heat.Name, heat.Contours = "f", true
		style := algorithm.Style()
		return shadeSearch(heat, grid, algorithm, s.step, func(_ int, e pathkit.Event[pathkit.Cell]) float64 {
			return style.Value(e.G, e.H)
		})
	})
}

// HeatOfTrueCost shades each cell by the cost of the cheapest route from it to a goal.
func HeatOfTrueCost(grid *pathkit.Grid, options ...Option) *Figure {
	return showHeat("HeatOfTrueCost", grid, options, func(_ *chartSettings, heat *plot.Heat) error {
		if !grid.Contains(grid.Goal()) {
			return errors.New("the grid has no goal to measure from: put a G on it, or use pathkit.To")
		}
		costs, err := pathkit.DistancesTo(grid, grid.Goals()...)
		if err != nil {
			return err
		}
		heat.Name, heat.Values, heat.Contours = "true cost to the goal", costs.ByID, true
		least := math.Inf(1)
		for _, start := range grid.Starts() {
			least = min(least, costs.At(start))
		}
		switch {
		case math.IsInf(least, 0):
		case len(grid.Starts()) > 1:
			heat.Summary = "From the nearest start it is " + plot.Number(least) + "."
		default:
			heat.Summary = "From the start it is " + plot.Number(least) + "."
		}
		return nil
	})
}

// HeatOfOverestimates shades the cells where a heuristic is above the true cost to the goal, by how much.
func HeatOfOverestimates(grid *pathkit.Grid, heuristic pathkit.Heuristic, options ...Option) *Figure {
	return showHeat("HeatOfOverestimates", grid, options, func(s *chartSettings, heat *plot.Heat) error {
		// An audit would also list every inconsistent step, which on a large grid takes gigabytes.
		estimates, err := pathkit.Estimates(grid, heuristic)
		if err != nil {
			return err
		}
		truth, err := pathkit.DistancesTo(grid, grid.Goals()...)
		if err != nil {
			return err
		}
		heat.Name, heat.Warm = "h too high by", true
		over, open := 0.0, 0.0
		for id, h := range estimates.ByID {
			if grid.Terrain(grid.Node(pathkit.ID(id))) != pathkit.Wall {
				open++
			}
			if pathkit.Exceeds(h, truth.ByID[id]) {
				over++
				heat.Values[id] = min(h-truth.ByID[id], math.MaxFloat32)
			}
		}
		verdict := fmt.Sprintf("h is too high on %s of %s cells.", plot.Number(over), plot.Number(open))
		if over == 0 {
			verdict = "h is too high on no cell: it is admissible on this map."
		}
		s.noteOutcome(&heat.Summary, verdict)
		return nil
	})
}

// noteOutcome makes a sentence the caption or, if there is one already, puts it in the alt text.
func (s *chartSettings) noteOutcome(alt *string, sentence string) {
	if s.Caption == "" {
		s.Caption = sentence
	} else {
		*alt = sentence
	}
}

func showHeat(function string, grid *pathkit.Grid, options []Option, shade func(*chartSettings, *plot.Heat) error) *Figure {
	return showChart(function, options, func(s *chartSettings) (*Figure, error) {
		if err := grid.Err(); err != nil {
			return nil, err
		}
		if grid.Width()*grid.Height() > mostHeatCells {
			return nil, fmt.Errorf("a grid of %d × %d is too large for a heat map, the limit being "+
				"4096 × 4096 cells: pathkit.Solve can still search it", grid.Width(), grid.Height())
		}
		heat := unshadedHeat(grid)
		if err := shade(s, &heat); err != nil {
			return nil, err
		}
		heat = heat.Coarsened()
		return s.chartFigure(heat.Chart(), chartData{Box: heat.Box()}, heat.Still())
	})
}

func unshadedHeat(grid *pathkit.Grid) plot.Heat {
	wall := plot.Layer{Name: "wall", Color: palette.Light.Wall}
	marsh := plot.Layer{Name: "marsh", Color: palette.Light.Marsh, Symbol: "triangle"}
	road := plot.Layer{Name: "road", Color: palette.Light.Road, Symbol: "rect"}
	cells := grid.Width() * grid.Height()
	for id := range cells {
		switch terrain := grid.Terrain(grid.Node(pathkit.ID(id))); {
		case terrain == pathkit.Wall:
			wall.Cells = append(wall.Cells, id)
		case terrain == pathkit.Road:
			road.Cells = append(road.Cells, id)
		case terrain == pathkit.Marsh:
			marsh.Cells = append(marsh.Cells, id)
		case '2' <= terrain && terrain <= '9':
			marsh.Name, marsh.Cells = "costs over 1", append(marsh.Cells, id)
		}
	}
	return plot.Heat{
		Rows: grid.Height(), Cols: grid.Width(), Values: slices.Repeat([]float64{math.NaN()}, cells),
		Layers: []plot.Layer{wall, marsh, road},
		Starts: heatCells(grid, grid.Starts()), Goals: heatCells(grid, grid.Goals()),
	}
}

func heatCells(grid *pathkit.Grid, cells []pathkit.Cell) (ids []int) {
	for _, id := range mapview.IDs(grid, cells...) {
		ids = append(ids, int(id))
	}
	return ids
}

// A shading gives a cell's value from the step that settled it, and that step's event.
type shading func(step int, settling pathkit.Event[pathkit.Cell]) float64

// shadeSearch gives each cell settled up to a step (or, if that is -1, at all) the value of its last settling.
// It takes the events as they come, because a trace of a large grid would fill the memory.
func shadeSearch(heat *plot.Heat, grid *pathkit.Grid, algorithm pathkit.Algorithm, step int, value shading) error {
	search, err := pathkit.Begin(grid, algorithm)
	if err != nil {
		return err
	}
	waiting := make([]int8, len(heat.Values)) // by cell: its entries on the frontier
	settled, past := 0, false
	for event := range search.Events() {
		change := frontierChange(event.Kind)
		past = past || change < 0 && settled == step
		if past {
			continue // The search may yet fail, or turn out to end here.
		}
		waiting[grid.ID(event.Node)] += change
		if event.Kind == pathkit.Settled {
			settled++
			heat.Values[grid.ID(event.Node)] = value(settled, event)
		}
	}
	result, err := search.Result()
	if err != nil {
		return err
	}
	frontier := plot.Layer{Name: "frontier", Color: palette.Light.Frontier, Symbol: "circle", Thin: true}
	for id, entries := range waiting {
		if entries > 0 {
			frontier.Cells = append(frontier.Cells, id)
		}
	}
	heat.Layers = append(heat.Layers, frontier)

	heat.Summary = fmt.Sprintf("%s after %d settled.", algorithm, settled)
	if settled == result.Settled {
		heat.Summary = fmt.Sprintf("%s: %s.", algorithm, result)
		heat.Route = heatCells(grid, result.Path)
	}
	return nil
}

// frontierChange is the number of entries that an event adds to the frontier.
func frontierChange(kind events.Kind) int8 {
	switch kind {
	case pathkit.Discovered, pathkit.Reopened, events.Duplicated:
		return 1
	case pathkit.Settled, events.Skipped:
		return -1
	}
	return 0
}
