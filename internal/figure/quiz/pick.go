package quiz

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/mapview"
)

// offerBoard lets a question be answered by picking any node of its map.
func (g *answerBox) offerBoard() error {
	if g.world == nil {
		return errDamaged
	}
	if g.world.Nodes > mostNodes {
		return errors.New("this map is too large to pick one " + g.noun() + " on")
	}
	var names []string
	for node := range id(g.world.Nodes) {
		if grid := g.world.Grid; grid == nil || !mapview.IsWall(grid, grid.Node(node)) {
			g.targets, names = append(g.targets, node), append(names, g.name(node))
		}
	}
	for _, name := range g.question.Names {
		at := slices.Index(names, name)
		if at < 0 {
			return fmt.Errorf("the answer %q is not a %s that can be picked on the map", name, g.noun())
		}
		g.answers = append(g.answers, g.targets[at])
	}
	g.describe, g.missed = g.name, "Pick a "+g.noun()+" on the map."
	g.Reply = Note{Text: g.missed}
	return nil
}

// judgePick rings the node that was picked and those that are right, on the boards that follow the answer.
func (g *answerBox) judgePick(picked id) (right bool) {
	marks := []mark{{"the answer", Right, g.answers}}
	right = slices.Contains(g.answers, picked)
	if !right {
		marks = append(marks, mark{"your guess", Wrong, []id{picked}})
	}
	for _, p := range g.reveals {
		p.marks = marks
	}
	return right
}
