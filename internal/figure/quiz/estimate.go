package quiz

import (
	"fmt"
	"math"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// estimate shows BFS's count and asks for A*'s.
type estimate struct {
	*table
	bfs *events.Log
}

func (g *estimate) begin() (err error) {
	g.bfs, err = g.world.Record(pathkit.BFS())
	if err != nil {
		return err
	}
	settled, most := g.bfs.Result.Settled, 0
	for _, h := range g.h {
		if !math.IsInf(h, 1) { // Walls have no estimate.
			most++
		}
	}
	g.Prompt = fmt.Sprintf("BFS settled %s on its way to the goal. How many will %v settle?",
		number.Count(settled, g.noun()), g.searches[0])
	g.panes = []*pane{g.searched("BFS", g.bfs)}
	g.Field = &Field{Label: "Your estimate", Button: "Run A*", Min: 1, Max: float64(max(most, g.log.Result.Settled)),
		Step: 1, Value: float64(settled)}
	return nil
}

func (g *estimate) play(m move) {
	guess, ok := g.readNumber(m.text, float64(g.log.Result.Settled))
	if !ok {
		return
	}
	result := g.log.Result
	settled := float64(result.Settled)
	miss := math.Abs(guess - settled)
	reply := Note{Lead: "Too high.", Tone: Wrong}
	switch {
	case miss <= max(1, 0.1*settled):
		reply = Note{Lead: "Spot on.", Tone: Right}
	case miss <= 0.25*settled:
		reply = Note{Lead: "Close.", Tone: Right}
	case guess < settled:
		reply.Lead = "Too low."
	}
	astar, start := g.searched(g.searches[0].String(), g.log), result.Path[0]
	reply.Text = fmt.Sprintf("You said %s, and A* settled %d: %d%% of BFS's %d. At the start h is %s, "+
		"and the true cost is %s. ",
		number.Text(guess), result.Settled, int(100*settled/float64(g.bfs.Result.Settled)+0.5), g.bfs.Result.Settled,
		number.Text(g.h[start]), number.Text(g.cheapest()))
	switch {
	case pathkit.Exceeds(g.h[start], g.cheapest()):
		reply.Text += "This h overestimates, so A* may hurry past the cheapest route."
	case pathkit.Exceeds(g.cheapest(), g.h[start]):
		reply.Text += fmt.Sprintf("So A* begins too hopeful, and has to rule out every %s whose f is below %s before "+
			"it can finish.", g.noun(), number.Text(result.Cost))
	default:
		reply.Text += "So h is exact there, and only ties in f can lead A* astray."
	}
	g.finish(reply, g.panes[0], astar)
}
