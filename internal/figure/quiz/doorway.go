package quiz

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// doorway inflates h at one doorway, so that A* goes the long way round, and asks which.
type doorway struct {
	*table
	misled   *events.Log
	culprit  id
	inflated float64

	measured, cleared []id
	suspect           id
}

func (g *doorway) begin() (err error) {
	if g.world.Grid == nil {
		return errDamaged
	}
	var culprits []id
	for node := range id(g.world.Nodes) {
		if g.isDoorway(node) {
			g.targets = append(g.targets, node)
		}
	}
	if len(g.targets) < 3 {
		return errors.New("this game needs at least three doorways, each a gap of one cell in a wall, " +
			"as pathkit.Rooms builds them")
	}
	for _, node := range g.log.Result.Path {
		if slices.Contains(g.targets, node) && g.detour(node) > 0 {
			culprits = append(culprits, node)
		}
	}
	if culprits == nil {
		return errors.New("no doorway of this map has only a costlier way round it, " +
			"so one inflated h cannot mislead A*: try another seed")
	}
	g.culprit = spread(culprits, 1, g.round)[0]
	// This is just enough to lift the doorway's f above the cost of the way round.
	g.inflated = math.Floor(g.truth[g.culprit]+g.detour(g.culprit)) + 1
	g.misled, err = g.world.Record(g.inflating(g.culprit, g.inflated))
	if err != nil {
		return err
	}
	g.Prompt = fmt.Sprintf("A* returned a route of cost %s, but there is one of cost %s. At one doorway, "+
		"h is too high. Pick doorways to measure them, as few as you can, and accuse the guilty one.",
		number.Text(g.misled.Result.Cost), number.Text(g.cheapest()))
	g.panes, g.missed = []*pane{g.searched("A*, misled", g.misled)}, "Pick one of the ringed doorways."
	g.describe = func(node id) string { return "Doorway " + g.name(node) + ", " + g.standing(node) }
	g.update()
	return nil
}

// isDoorway reports whether a cell is a gap in a wall, and not part of a corridor.
func (g *doorway) isDoorway(node id) bool {
	grid := g.world.Grid
	cell := grid.Node(node)
	if cell == grid.Start() || cell == grid.Goal() || math.IsInf(g.truth[node], 1) {
		return false
	}
	wall := func(down, right int) bool {
		return grid.Terrain(pathkit.Cell{Row: cell.Row + down, Col: cell.Col + right}) == pathkit.Wall
	}
	for r := range 2 { // The way through runs down, and then across.
		d := 1 - r
		room := func(side int) bool {
			return !wall(side*d, side*r) && (!wall(side*d+r, side*r+d) || !wall(side*d-r, side*r-d))
		}
		if wall(r, d) && wall(-r, -d) && room(1) && room(-1) {
			return true
		}
	}
	return false
}

// inflating is A* with another h at one cell.
func (g *doorway) inflating(node id, h float64) pathkit.Algorithm {
	return pathkit.AStar(pathkit.HeuristicFunc(func(cell, _ pathkit.Cell) float64 {
		if at := g.world.Grid.ID(cell); at != node {
			return g.h[at]
		}
		return h
	}))
}

// detour is how much more the cheapest route that avoids a cell costs: 0 if no more, or if there is none.
func (g *doorway) detour(node id) float64 {
	result, err := g.world.Solve(g.inflating(node, 1e12))
	if err != nil || !pathkit.Exceeds(result.Cost, g.cheapest()) {
		return 0
	}
	return result.Cost - g.cheapest()
}

// standing says what the misled search did with a cell.
func (g *doorway) standing(node id) string {
	switch state, _ := g.panes[0].State(node, false); state {
	case events.Waiting:
		return "left on the frontier"
	case events.Done:
		return "settled"
	}
	return "never reached"
}

func (g *doorway) reading(node id) string {
	h := g.h[node]
	if node == g.culprit {
		h = g.inflated
	}
	return "h = " + number.Text(h) + ", true cost = " + number.Text(g.truth[node])
}

func (g *doorway) update() {
	var unmeasured []id
	for _, node := range g.targets {
		if !slices.Contains(g.measured, node) {
			unmeasured = append(unmeasured, node)
		}
	}
	g.panes[0].marks = []mark{{"doorway", "", unmeasured}, {"measured", Right, g.measured}}
	g.score("measured", outOf(len(g.measured), len(g.targets)), "false accusations", strconv.Itoa(len(g.cleared)))
}

func (g *doorway) play(m move) {
	if m.op == "pick" {
		g.measure(id(m.n))
	} else {
		g.accuse(g.suspect)
	}
}

func (g *doorway) measure(node id) {
	g.suspect = node
	if !slices.Contains(g.measured, node) {
		g.measured = append(g.measured, node)
		g.Notes = append(g.Notes, Note{Lead: g.name(node), Text: g.reading(node)})
	}
	g.Reply = Note{Text: "Doorway " + g.name(node) + " was " + g.standing(node) + ". There, " + g.reading(node) + "."}
	g.Actions = nil
	if !slices.Contains(g.cleared, node) {
		g.Actions = []Action{{"accuse", "Accuse " + g.name(node), true}}
	}
	g.update()
}

func (g *doorway) accuse(node id) {
	if node != g.culprit {
		g.cleared, g.Actions = append(g.cleared, node), nil
		g.Reply = Note{"Innocent.", fmt.Sprintf("At %s, h = %s does not exceed the true cost of %s. "+
			"An h that is too high keeps a cell waiting, so try a doorway that was left on the frontier.",
			g.name(node), number.Text(g.h[node]), number.Text(g.truth[node])), Wrong}
		g.update()
		return
	}
	reached := g.cheapest() - g.truth[node]
	misled := g.searched("h = "+number.Text(g.inflated)+" at the doorway", g.misled)
	mended := g.searched("h put back to "+number.Text(g.h[node]), g.log)
	misled.marks = []mark{{"the guilty doorway", Wrong, []id{node}}}
	mended.marks, g.Notes = misled.marks, nil
	g.finish(Note{"Caught.", fmt.Sprintf("At %s, %s. That made its f = %s + %s = %s, so it was still waiting when "+
		"A* popped the goal at %s. One overestimate was enough to hide the route of cost %s.",
		g.name(node), g.reading(node), number.Text(reached), number.Text(g.inflated), number.Text(reached+g.inflated),
		number.Text(g.misled.Result.Cost), number.Text(g.cheapest())), Right}, misled, mended)
}
