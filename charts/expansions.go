package charts

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/plot"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Expansions shows one search as a table, the way it is worked by hand: for each step, the node
// that is settled, its parent and its numbers, and then the frontier in the order in which it will leave.
// The arguments are an algorithm, or a function of your own as [Play] takes it, and options.
func Expansions[N comparable](m pathkit.Map[N], arguments ...any) *Figure {
	return showSearches("Expansions", m, arguments, drawExpansions)
}

func drawExpansions(s *chartSettings, m pathkit.Untyped) (*Figure, error) {
	if len(s.searchers) > 1 {
		return nil, fmt.Errorf("charts.Expansions shows one search, but was given %d: call it for each", len(s.searchers))
	}
	trace, err := scene.Trace(m, s.searchers[0])
	if err != nil {
		return nil, err
	}
	x := expansions{trace.Log.Replay(), func(id pathkit.ID) string { return fmt.Sprint(trace.Node(id)) }}
	s.Title = cmp.Or(s.Title, s.algorithms[0].String())
	s.Caption = strings.TrimSpace(s.Caption + " " + x.outcome(trace.Log))
	return s.tableFigure(x.table()), nil
}

// expansions writes the table of a search.
type expansions struct {
	*events.Replay
	name func(pathkit.ID) string
}

func (x expansions) table() plot.Table {
	style := x.Style()
	table := plot.Table{Header: []string{"step", "settled", "parent"}, Rows: [][]string{}}
	switch {
	case style.Sums():
		table.Header = append(table.Header, "g", "h", "f")
	case style.CountsSteps:
		table.Header = append(table.Header, "depth")
	case style.Number != "":
		table.Header = append(table.Header, style.Number)
	}
	numbered := len(table.Header)
	sides := []string{"frontier afterwards, next out first"}
	switch {
	case style.BothWays:
		sides = []string{"frontier from the start", "frontier from the goal"}
	case style.Frontier == "":
		sides = []string{"seen, and not yet settled"}
	case style.Followed:
		sides = []string{"frontier afterwards"}
	}
	table.Header = append(table.Header, sides...)
	for column := range table.Header {
		table.Numeric = append(table.Numeric, column == 0 || 3 <= column && column < numbered)
	}
	for step := 1; step <= min(x.Last(), mostTableRows); step++ {
		x.Seek(step)
		row := make([]string, numbered)
		copy(row, append([]string{strconv.Itoa(step)}, x.settled()...))
		for side := range sides {
			row = append(row, x.frontier(side == 1))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// settled gives the present step's node, its parent and its numbers.
func (x expansions) settled() []string {
	e, ok := x.SettledAt(x.Step())
	switch {
	case !ok && x.Has(events.Resumed):
		return []string{"(carries on)"}
	case !ok && x.Has(events.Restarted):
		return []string{"(starts afresh)"}
	case !ok:
		return nil
	}
	cells := []string{x.name(e.Node), "–"}
	if e.Backward {
		cells[0] += " (from the goal)"
	}
	if e.Parent != pathkit.None {
		cells[1] = x.name(e.Parent)
	}
	if math.IsNaN(e.G) { // A function need not give every node a number.
		return cells
	}
	if x.Style().Sums() {
		cells = append(cells, number.Text(e.G), number.Text(e.H))
	}
	return append(cells, number.Text(x.Style().Value(e.G, e.H)))
}

func (x expansions) frontier(backward bool) string {
	const mostListed = 12
	waiting := x.Frontier(backward)
	var entries []string
	for _, e := range waiting[:min(len(waiting), mostListed)] {
		entry := x.name(e.Node)
		if x.Style().Ranked && !math.IsNaN(e.G) {
			entry += "\u00a0" + number.Text(x.Style().Value(e.G, e.H))
		}
		entries = append(entries, entry)
	}
	if len(waiting) > mostListed {
		entries = append(entries, fmt.Sprintf("and %d more", len(waiting)-mostListed))
	}
	return cmp.Or(strings.Join(entries, ", "), "empty")
}

// outcome says how the search ended, and what the table leaves out.
func (x expansions) outcome(log *events.Log) string {
	r := log.Result
	var names []string
	if len(r.Path) <= 12 {
		for _, id := range r.Path {
			names = append(names, x.name(id))
		}
	}
	route := cmp.Or(strings.Join(names, " → "), fmt.Sprintf("%d steps", r.Steps))
	said := fmt.Sprintf("Route: %s. Cost: %s.", route, number.Text(r.Cost))
	switch {
	case !r.Found:
		said = "No route."
	case r.OffStart || r.OffGoal || r.Gap > 0:
		said = "What it returned is not a route from the start to the goal."
	}
	said += fmt.Sprintf(" Settled: %d.", r.Settled)
	if x.Last() > mostTableRows {
		said += fmt.Sprintf(" The table has the first %d steps.", mostTableRows)
	}
	return said
}
