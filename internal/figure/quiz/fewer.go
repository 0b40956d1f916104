package quiz

import (
	"errors"
	"fmt"
	"math"

	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// fewer asks which of two heuristics lets A* settle fewer nodes.
type fewer struct {
	*table
	rivals [2]*pane
	other  []float64 // the second heuristic's estimates
}

func (g *fewer) begin() error {
	if len(g.searches) != 2 {
		return errDamaged
	}
	log, err := g.world.Record(g.searches[1])
	if err != nil {
		return err
	}
	g.other, _, _, err = g.world.Audit(g.searches[1].Heuristic)
	if err != nil {
		return err
	}
	a, b := g.searches[0].Heuristic.String(), g.searches[1].Heuristic.String()
	if a == b {
		a, b = "the first "+a, "the second "+b
		if g.searches[0].Heuristic.Values == nil {
			return errors.New("the two heuristics are the same, so there is nothing to compare")
		}
	}
	g.rivals = [2]*pane{g.searched(a, g.log), g.searched(b, log)}
	moves := ""
	if g.world.Grid != nil {
		moves = fmt.Sprintf(", with %d-way moves", g.world.Grid.Moves())
	}
	g.Prompt = fmt.Sprintf("A* searches this map twice%s. Will it settle fewer %ss with %s or with %s?", moves,
		g.noun(), a, b)
	g.panes = []*pane{{}}
	g.offer(a, b, "No difference")
	return nil
}

func (g *fewer) play(m move) {
	a, b := g.rivals[0], g.rivals[1]
	winner := 2
	if settled, other := a.Log.Result.Settled, b.Log.Result.Settled; settled < other {
		winner = 0
	} else if other < settled {
		winner = 1
	}
	g.Choices[m.n].Tone, g.Choices[winner].Tone = Wrong, Right
	reply := verdict(m.n == winner)
	reply.Text = fmt.Sprintf("A* settled %d with %s and %d with %s. Over the map, "+
		"their estimates average %s and %s against a true cost of %s.",
		a.Log.Result.Settled, a.name, b.Log.Result.Settled, b.name, g.mean(g.h), g.mean(g.other), g.mean(g.truth))
	admissible := true
	for i, h := range [][]float64{g.h, g.other} {
		over := 0
		for node, truth := range g.truth {
			if pathkit.Exceeds(h[node], truth) {
				over++
			}
		}
		if over == 0 {
			continue
		}
		admissible = false
		reply.Text += fmt.Sprintf(" But %s overestimates at %s", g.rivals[i].name, number.Count(over, g.noun()))
		if cost := g.rivals[i].Log.Result.Cost; pathkit.Exceeds(cost, g.cheapest()) {
			reply.Text += fmt.Sprintf(", and its route costs %s where %s was possible.", number.Text(cost),
				number.Text(g.cheapest()))
		} else {
			reply.Text += ", so it was lucky to find a cheapest route."
		}
	}
	if admissible {
		reply.Text += " Neither overestimates, so both routes are cheapest ones. The nearer h comes to the truth, " +
			"the less A* usually has to settle."
	}
	g.finish(reply, a, b)
}

// mean averages the values of the nodes from which the goal can be reached.
func (g *fewer) mean(values []float64) string {
	sum, n := 0.0, 0.0
	for node, truth := range g.truth {
		if !math.IsInf(truth, 1) {
			sum, n = sum+values[node], n+1
		}
	}
	return number.Text(math.Round(10*sum/n) / 10)
}
