package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/board"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A gridProjection shows a search of a space on the figure's backdrop. Its places are cells, which states share.
type gridProjection struct {
	mapProjection
	cells     []ID // by state
	most      int  // the most states that are ever settled on one cell
	retraces  bool
	standings []board.Standing
}

func newGridProjection(p *pane, grid *World) *gridProjection {
	g := &gridProjection{mapProjection: mapProjection{p, grid}, cells: p.States.Cells}
	g.standings = make([]board.Standing, grid.Nodes)
	counts, counted := make([]int, grid.Nodes), make([]bool, len(g.cells))
	for _, e := range p.Log.Events {
		if e.Kind == events.Settled && !counted[e.Node] {
			counted[e.Node] = true
			counts[g.cells[e.Node]]++
		}
	}
	g.most, g.retraces = slices.Max(counts), repeats(slices.Compact(g.cellsOf(p.Log.Result.Path)))
	return g
}

func (g *gridProjection) cellsOf(states []ID) []ID {
	cells := make([]ID, len(states))
	for i, id := range states {
		cells[i] = g.cells[id]
	}
	return cells
}

// prominence says which of a cell's states it is painted as. The frontier must show, though it runs over settled cells.
var prominence = [...]int{events.Unseen: 0, events.Lost: 1, events.Kept: 2, events.Done: 3, events.Waiting: 4}

func (g *gridProjection) dress(look *board.Look) {
	p := g.pane
	clear(g.standings)
	for id, cell := range g.cells {
		e, _ := p.latest(ID(id))
		state, since := p.State(ID(id), e.Backward)
		s := &g.standings[cell]
		if state == events.Done || p.Times(ID(id)) > 0 {
			s.Times++
		}
		if prominence[state] > prominence[s.State] {
			s.State, s.Since, s.Backward = state, int32(since), e.Backward
		}
	}
	look.Standings, look.Label, look.Jumps, look.Flagged = g.standings, nil, false, nil
	look.Tally = board.Tally{}
	if g.most > 1 {
		look.Tally = board.Tally{Most: g.most, Unit: "states"}
	}
	if look.Current != pathkit.None {
		look.Current = g.cells[look.Current]
	}
	if len(p.Path()) > 0 { // The search's route is the last.
		route := &look.Routes[len(look.Routes)-1]
		route.Nodes, route.Retraces = g.cellsOf(route.Nodes), g.retraces
	}
}

// tip names a cell's states, the latest to change first, and shows the way back from that one.
func (g *gridProjection) tip(place ID) (lines []string, wayBack []ID) {
	const mostNamed = 4
	p := g.pane
	title, isWall := g.world.title(place)
	since := func(id ID) int {
		e, _ := p.latest(id)
		_, step := p.State(id, e.Backward)
		return step
	}
	states := slices.DeleteFunc(p.nodesOf(subject{node: place}), func(id ID) bool {
		_, seen := p.latest(id)
		return !seen
	})
	switch {
	case len(states) == 0 && isWall:
		return []string{title}, nil
	case len(states) == 0:
		return []string{title + ": no state seen here"}, nil
	}
	slices.SortFunc(states, func(a, b ID) int { return cmp.Or(since(b)-since(a), int(a-b)) })
	lines = []string{title + ": " + number.Count(len(states), "state")}
	for _, id := range states[:min(len(states), mostNamed)] {
		e, _ := p.latest(id)
		parts := []string{ChipFont.Clip(p.name(id), 200) + ": " + p.standing(id), p.numberText(e)}
		lines = append(lines, strings.TrimSuffix(strings.Join(parts, ", "), ", "))
	}
	if len(states) > mostNamed {
		lines = append(lines, fmt.Sprintf("and %d more in its history", len(states)-mostNamed))
	}
	return lines, g.cellsOf(p.wayBack(states[0]))
}
