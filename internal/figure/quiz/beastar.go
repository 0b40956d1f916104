package quiz

import (
	"fmt"
	"strconv"

	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

const lives = 2

// beAStar has the learner make every pop of a search.
type beAStar struct {
	*table
	picks    []id // the start, and then the learner's
	mistakes int
	question *pop
}

func (g *beAStar) begin() error {
	if _, err := g.hardSteps(); err != nil {
		return err
	}
	g.Prompt = "You are A*. Pop the " + g.noun() + " with the lowest f = g + h, again and again, until you pop G. " +
		"Break ties as you like. Two mistakes and you are out."
	g.picks = []id{g.log.Result.Path[0]}
	return g.advance()
}

// advance runs pathkit's loop through the picks so far, and asks for the next.
func (g *beAStar) advance() error {
	frontier := func() pathkit.Frontier { return &following{picks: g.picks, h: g.h} }
	log, err := g.world.Record(pathkit.Custom(frontier, pathkit.WhenCheaper))
	if err != nil {
		return err
	}
	g.question = g.popAt(g.searched(scene.YourSearch, log), len(g.picks))
	g.question.ask()
	g.tally()
	return nil
}

func (g *beAStar) tally() {
	g.score("round", strconv.Itoa(g.round+1), "settled", strconv.Itoa(len(g.picks)), "mistakes", outOf(g.mistakes, lives))
}

func (g *beAStar) play(m move) {
	node := id(m.n)
	g.Reply = g.question.judge(node)
	if g.Reply.Tone == Wrong {
		g.slip(node)
		return
	}
	g.picks = append(g.picks, node)
	if err := g.advance(); err != nil {
		g.finish(Note{Text: err.Error()})
	} else if p := g.question.pane; p.Finished() {
		reply := Note{Lead: "A perfect search.", Tone: Right}
		if g.mistakes > 0 {
			reply.Lead = "You made it."
		}
		reply.Text = fmt.Sprintf("You settled %s and found a route of cost %s. With its own rule for ties, "+
			"pathkit's A* settles %d.",
			number.Count(len(g.picks), g.noun()), number.Text(p.Log.Result.Cost), g.log.Result.Settled)
		g.Choices = nil
		g.finish(reply, g.searched(p.name, p.Log), g.searched("pathkit's A*", g.log))
	}
}

func (g *beAStar) slip(node id) {
	g.mistakes++
	g.tally()
	g.question.reveal(node)
	if g.mistakes < lives {
		g.targets, g.missed = g.question.lowest, "Pop a "+g.noun()+" with the lowest f to carry on."
		g.Reply.Text += " " + g.missed
		return
	}
	reply, p := g.Reply, g.question.pane
	reply.Lead = "Out."
	g.finish(reply, g.searched("How it could have gone on", p.Log))
	g.panes = []*pane{p, g.panes[0]} // The learner's board stays at the mistake.
}

// following is a frontier that pops the given nodes first, and then whatever A* would.
type following struct {
	picks   []id
	h       []float64
	entries []pathkit.Entry // oldest first; the loop skips those that a newer one has replaced
}

func (f *following) Len() int             { return len(f.entries) }
func (f *following) Push(e pathkit.Entry) { f.entries = append(f.entries, e) }

func (f *following) Pop() pathkit.Entry {
	at := 0
	for i, e := range f.entries {
		best := f.entries[at]
		mine, least := e.G+f.h[e.Node], best.G+f.h[best.Node]
		better := mine < least || mine == least && e.G > best.G
		if len(f.picks) > 0 && e.Node == f.picks[0] || len(f.picks) == 0 && better {
			at = i
		}
	}
	popped := f.entries[at]
	f.picks, f.entries = f.picks[min(1, len(f.picks)):], append(f.entries[:at], f.entries[at+1:]...)
	return popped
}
