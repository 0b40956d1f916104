package quiz

import "strconv"

const mostPops = 5

// nextPop stops A* at a few steps, and asks what it will pop.
type nextPop struct {
	*table
	steps        []id
	asked, right int
	question     *pop
}

func (g *nextPop) begin() error {
	steps, err := g.hardSteps()
	if err != nil {
		return err
	}
	g.steps = spread(steps, mostPops, g.round)
	g.Prompt = "A* is paused, and each " + g.noun() +
		" on its frontier shows g + h. Which will it pop next? If several tie, any of them is right."
	g.ask()
	return nil
}

func (g *nextPop) ask() {
	g.question = g.popAt(g.searched(g.searches[0].String(), g.log), int(g.steps[g.asked]))
	g.question.ask()
	g.asked++
	g.Reply, g.Actions = Note{}, nil
	g.tally()
}

func (g *nextPop) tally() {
	g.score("question", outOf(g.asked, len(g.steps)), "right", strconv.Itoa(g.right))
}

func (g *nextPop) play(m move) {
	switch {
	case m.op == "pick":
		g.Reply = g.question.judge(id(m.n))
		if g.Reply.Tone == Right {
			g.right++
		}
		g.question.reveal(id(m.n))
		for i := range g.Choices {
			g.Choices[i].Closed = true
		}
		g.targets, g.Actions = nil, []Action{{"next", "Next question", true}}
		if g.asked == len(g.steps) {
			g.Actions[0].Label = "Watch the whole search"
		}
		g.tally()
	case g.asked < len(g.steps):
		g.ask()
	default:
		reply := Note{Lead: outOf(g.right, g.asked) + " right.",
			Text: "A* always pops the lowest f. Among ties, pathkit takes the larger g, and then the oldest."}
		if g.right == g.asked {
			reply.Tone = Right
		}
		g.Choices = nil
		g.finish(reply, g.searched(g.searches[0].String(), g.log))
	}
}
