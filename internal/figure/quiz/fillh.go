package quiz

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

const mostBlanks = 5

// fillH writes h on a grid, and leaves some cells blank.
type fillH struct {
	*table
	asked        id
	right, wrong []id
}

func (g *fillH) begin() error {
	heuristic := g.searches[0].Heuristic
	if g.world.Grid == nil || heuristic.Scale != 0 || g.working(0) == "" {
		return errors.New("h can be filled in only on a grid, and for plain Manhattan, Euclidean, " +
			"Chebyshev or octile distance")
	}
	if err := g.small(); err != nil {
		return err
	}
	// The best blanks are those where walls or terrain tempt one to give the true cost.
	var plain, tempting []id
	starts, goals := g.world.Board().Ends()
	p := &pane{label: g.label, widest: "00", meaning: "h, the estimate to the goal"}
	for node := range id(len(g.h)) {
		if math.IsInf(g.h[node], 1) || slices.Contains(starts, node) || slices.Contains(goals, node) {
			continue
		}
		plain = append(plain, node)
		if pathkit.Exceeds(g.truth[node], g.h[node]) {
			tempting = append(tempting, node)
		}
		if g.h[node] != math.Floor(g.h[node]) {
			p.widest = "00.0"
		}
	}
	if len(tempting) < mostBlanks {
		tempting = plain
	}
	g.targets = spread(tempting, mostBlanks, g.round)
	if len(g.targets) == 0 {
		return errors.New("this grid has no open cell to leave blank but the start and the goal")
	}
	g.Prompt = fmt.Sprintf("Each cell shows its h: the %v distance to G, which is at %s. Fill in the blanks.",
		heuristic, g.name(goals[0]))
	if p.widest != "00" {
		g.Prompt += " One decimal is enough."
	}
	g.panes, g.missed = []*pane{p}, "Pick a cell that shows a question mark."
	g.describe = func(node id) string { return g.name(node) + ", blank" }
	g.ask(g.targets[0])
	return nil
}

func (g *fillH) label(node id) (text, detail string) {
	if slices.Contains(g.targets, node) {
		return "?", ""
	}
	return number.Short(g.h[node], 1), ""
}

func (g *fillH) ask(node id) {
	g.asked = node
	g.Field = &Field{Label: "h at " + g.name(node), Button: "Check", Numeric: true}
	g.panes[0].marks = []mark{{"asked now", "", []id{node}}, {"right", Right, g.right}, {"corrected", Wrong, g.wrong}}
	g.score("blanks left", strconv.Itoa(len(g.targets)), "right", strconv.Itoa(len(g.right)))
}

func (g *fillH) play(m move) {
	if m.op == "pick" {
		g.ask(id(m.n))
		return
	}
	given, ok := g.readNumber(m.text, g.h[g.asked])
	if !ok {
		return
	}
	const rounding = 0.0501
	node, grid := g.asked, g.world.Grid
	reply := verdict(math.Abs(given-g.h[node]) < rounding)
	reply.Text = g.working(node) + " = " + number.Text(g.h[node])
	if reply.Tone == Right {
		g.right, reply.Text = append(g.right, node), reply.Text+"."
	} else {
		g.wrong, reply.Text = append(g.wrong, node), reply.Text+", not "+number.Text(given)+"."
	}
	if pathkit.Exceeds(g.truth[node], g.h[node]) {
		reply.Text += " The true cost from there is " + number.Text(g.truth[node]) +
			", but h takes no notice of what lies in the way."
	}

	var left []id
	for _, blank := range g.targets {
		if blank != node {
			left = append(left, blank)
		}
	}
	g.targets, g.Reply = left, reply
	if len(left) > 0 {
		g.ask(left[0])
		p, goal := g.panes[0], grid.Goal()
		p.guide = []id{node, grid.ID(pathkit.Cell{Row: grid.Node(node).Row, Col: goal.Col}), grid.ID(goal)}
		p.about = "columns and rows to the goal"
		return
	}
	g.score("blanks left", "0", "right", outOf(len(g.right), len(g.right)+len(g.wrong)))
	reply.Text += " That completes the board. Now watch A* use it."
	p := g.searched(g.searches[0].String(), g.log)
	p.label, p.widest, p.meaning = g.label, g.panes[0].widest, g.panes[0].meaning
	g.finish(reply, p)
}

// working spells out how a cell's h is reached. It is empty for a heuristic that has no formula.
func (g *fillH) working(node id) string {
	cell, goal := g.world.Grid.Node(node), g.world.Grid.Goal()
	rows, columns := max(cell.Row-goal.Row, goal.Row-cell.Row), max(cell.Col-goal.Col, goal.Col-cell.Col)
	var sum string
	switch h := g.searches[0].Heuristic; h.Name {
	case pathkit.Manhattan.Name:
		sum = fmt.Sprintf("%d + %d", rows, columns)
	case pathkit.Euclidean.Name:
		sum = fmt.Sprintf("√(%d² + %d²)", rows, columns)
	case pathkit.Chebyshev.Name:
		sum = fmt.Sprintf("max(%d, %d)", rows, columns)
	case pathkit.Octile.Name:
		sum = fmt.Sprintf("%d × √2 + %d", min(rows, columns), max(rows, columns)-min(rows, columns))
	default:
		return ""
	}
	return g.name(node) + " is " + number.Count(rows, "row") + " and " + number.Count(columns, "column") +
		" from G, so h = " + sum
}
