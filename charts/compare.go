package charts

import (
	"fmt"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/plot"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Compare runs algorithms on a map. It shows the nodes that each settled as
// bars, above a table of their work and their routes; extra cost is measured
// from the cheapest of those routes. The arguments are algorithms, slices of
// algorithms, functions of your own as [Play] takes them, and options.
func Compare[N comparable](m pathkit.Map[N], arguments ...any) *Figure {
	return showSearches("Compare", m, arguments, drawComparison)
}

func drawComparison(s *chartSettings, m pathkit.Untyped) (*Figure, error) {
	var results []outcome
	settled := plot.Values{Name: "nodes settled"}
	for _, searcher := range s.searchers {
		result, err := scene.Solve(m, searcher)
		if err != nil {
			return nil, err
		}
		results = append(results, outcome{
			found: result.Found, strays: !result.Found && len(result.Path) > 0,
			unpriced: result.AnyAngle && hasTerrain(m.Map),
			settled:  result.Settled, peak: result.PeakFrontier, steps: result.Steps, cost: result.Cost,
		})
		settled.Values = append(settled.Values, float64(result.Settled))
	}
	bars := plot.Bars{Labels: distinctNames(s.algorithms), Series: []plot.Values{settled}}
	if err := bars.Check(); err != nil {
		return nil, err
	}
	table, err := resultsTable(bars.Labels, results)
	if err != nil {
		return nil, err
	}
	below := table.Still(chartWidth)
	above := bars.Still(below.Width)
	still := svg.Picture{Width: below.Width, Height: above.Height + 8 + below.Height, Alt: above.Alt + "\n" + below.Alt}
	still.Place(0, 0, above)
	still.Place(0, above.Height+8, below)
	return s.chartFigure(bars.Chart(), chartData{Box: barsBox(bars), Alt: above.Alt, Table: &table}, still)
}

// An outcome is a search's row in the table.
type outcome struct {
	settled, peak, steps int
	cost                 float64
	found                bool
	strays               bool // it returned a route that does not run from a start to a goal
	unpriced             bool // its cost is a length that ignores the terrain, which the others pay for
}

// hasTerrain reports whether m is a grid on which some step costs other than its length.
func hasTerrain(m any) bool {
	grid, ok := m.(*pathkit.Grid)
	return ok && slices.ContainsFunc(grid.Cells(), func(c pathkit.Cell) bool {
		return grid.Terrain(c) != pathkit.Open && grid.Terrain(c) != '1'
	})
}

func resultsTable(names []string, results []outcome) (plot.Table, error) {
	lowest := math.Inf(1)
	for _, result := range results {
		if result.found && !result.unpriced {
			lowest = min(lowest, result.cost)
		}
	}
	var rows [][]any
	for i, result := range results {
		row := []any{names[i], result.settled, result.peak}
		if result.peak == 0 { // A function that does not show its frontier.
			row[2] = nil
		}
		switch extra := result.cost - lowest; {
		case result.strays:
			row = append(row, nil, "not start to goal", nil)
		case !result.found:
			row = append(row, nil, "no route", nil)
		case math.IsInf(result.cost, 1):
			row = append(row, nil, "broken route", nil)
		case result.unpriced:
			row = append(row, result.steps, "length "+plot.Number(plot.Round(result.cost, 4)), nil)
		case !pathkit.Exceeds(result.cost, lowest):
			row = append(row, result.steps, result.cost, 0)
		case lowest > 0:
			row = append(row, result.steps, result.cost, "+"+plot.Number(plot.Round(100*extra/lowest, 3))+"%")
		default:
			row = append(row, result.steps, result.cost, "+"+plot.Number(extra))
		}
		rows = append(rows, row)
	}
	return tableOf([]string{"algorithm", "settled", "peak frontier", "steps", "cost", "extra cost"}, rows)
}

// showSearches is showChart for a function that takes a map and at least one search.
// It is kept out of line, or each cell would compile it again.
//
//go:noinline
func showSearches(function string, of scene.AnyMap, arguments []any,
	draw func(*chartSettings, pathkit.Untyped) (*Figure, error),
) *Figure {
	return showChart(function, arguments, func(s *chartSettings) (*Figure, error) {
		if len(s.algorithms) == 0 {
			return nil, fmt.Errorf("charts.%s needs an algorithm after the map, such as pathkit.BFS()", function)
		}
		m, err := pathkit.Untype(of)
		if err != nil {
			return nil, err
		}
		return draw(s, m)
	})
}

// distinctNames numbers the algorithms that would share a name.
func distinctNames(algorithms []pathkit.Algorithm) []string {
	var names []string
	seen := map[string]int{}
	for _, algorithm := range algorithms {
		name := algorithm.String()
		seen[name]++
		if seen[name] > 1 {
			name = fmt.Sprintf("%s #%d", name, seen[name])
		}
		names = append(names, name)
	}
	return names
}
