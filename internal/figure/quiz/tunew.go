package quiz

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// The slider runs from w = 1 to 3, in notches of a twentieth.
const (
	notchesPerUnit = 20
	notches        = 2*notchesPerUnit + 1
	mostTries      = 5
)

func weightAt(notch int) float64 { return float64(notchesPerUnit+notch) / notchesPerUnit }

// tuneW gives a few tries at the w that does least work and still finds a cheapest route.
type tuneW struct {
	*table
	logs        [notches]*events.Log // nil until tried
	best, yours int                  // the notch that does least work: of all, and of those tried
}

func (g *tuneW) at(notch int) pathkit.Algorithm {
	return pathkit.WeightedAStar(weightAt(notch), g.searches[0].Heuristic)
}

func (g *tuneW) begin() error {
	if pathkit.Exceeds(g.log.Result.Cost, g.cheapest()) {
		return errors.New("this heuristic misses the cheapest route even at w = 1, so there is nothing to tune")
	}
	least, risky := g.log.Result.Settled, false
	for notch := 1; notch < notches; notch++ {
		result, err := g.world.Solve(g.at(notch))
		switch {
		case err != nil:
			return err
		case pathkit.Exceeds(result.Cost, g.cheapest()):
			risky = true
		case result.Settled < least:
			g.best, least = notch, result.Settled
		}
	}
	if !risky {
		return errors.New("on this map every w from 1 to 3 finds a cheapest route, so there is nothing to tune: " +
			"try another seed")
	}
	if g.best == 0 {
		return errors.New("on this map no w above 1 saves work and still finds a cheapest route, " +
			"so there is nothing to tune: try another seed")
	}
	g.Prompt = fmt.Sprintf("At w = 1, A* settles %s and finds a cheapest route, of cost %s. "+
		"Find the w that settles fewest and still gets that cost. You have %d tries.",
		number.Count(g.log.Result.Settled, g.noun()), number.Text(g.cheapest()), mostTries)
	g.Field = &Field{Label: "w", Button: "Search", Min: 1, Max: weightAt(notches - 1), Step: 1.0 / notchesPerUnit,
		Value: 1}
	g.panes = []*pane{g.pane(0)}
	g.tally()
	return nil
}

func (g *tuneW) pane(notch int) *pane {
	if g.logs[notch] == nil {
		g.logs[notch], _ = g.world.Record(g.at(notch)) // begin has run every notch.
	}
	return g.searched("w = "+number.Text(weightAt(notch)), g.logs[notch])
}

func (g *tuneW) settled(notch int) int { return g.logs[notch].Result.Settled }

func (g *tuneW) tally() {
	g.score("tries left", strconv.Itoa(mostTries-len(g.Notes)), "fewest settled so far", strconv.Itoa(g.settled(g.yours)))
}

func (g *tuneW) play(m move) {
	w, ok := g.readNumber(m.text, 1)
	if !ok {
		return
	}
	notch := int(math.Round((max(1, min(w, g.Field.Max)) - 1) * notchesPerUnit))
	if g.logs[notch] != nil {
		g.Reply = Note{Text: "You have seen w = " + number.Text(weightAt(notch)) +
			" already. Move the slider to another value."}
		return
	}
	p := g.pane(notch)
	cost, settled, before := p.Log.Result.Cost, g.settled(notch), g.settled(g.yours)
	optimal := !pathkit.Exceeds(cost, g.cheapest())
	g.Notes = append(g.Notes, Note{p.name, p.summary(), toneOf(optimal)})
	switch {
	case !optimal:
		g.Reply = Note{"Too greedy.", fmt.Sprintf("At %s the route costs %s, which is %s more than the cheapest.",
			p.name, number.Text(cost), number.Text(cost-g.cheapest())), Wrong}
	case settled < before:
		g.yours = notch
		g.Reply = Note{"Better.", fmt.Sprintf("At %s the cost is still %s, with %d settled instead of %d. "+
			"Another w settles fewer yet.", p.name, number.Text(cost), settled, before), Right}
	default:
		g.Reply = Note{Lead: "No gain.", Text: fmt.Sprintf("At %s the cost is still %s, "+
			"but %d settled does not beat %d.", p.name, number.Text(cost), settled, before)}
	}
	g.tally()
	best, _ := g.world.Solve(g.at(g.best))
	const moral = " That is luck on this map: above w = 1, the only promise is a cost of at most w times the cheapest."
	switch {
	case g.settled(g.yours) == best.Settled:
		g.finish(Note{"You found it.", fmt.Sprintf("At %s the cost is still %s, with %d settled instead of %d, "+
			"and no w on the slider does better.",
			p.name, number.Text(cost), settled, g.settled(0)) + moral, Right}, g.pane(0), p)
	case len(g.Notes) == mostTries:
		g.finish(Note{"Out of tries.", fmt.Sprintf("Your best was %d settled, at w = %s. "+
			"At w = %s the cost is still %s, with only %d settled.",
			g.settled(g.yours), number.Text(weightAt(g.yours)), number.Text(weightAt(g.best)), number.Text(g.cheapest()),
			best.Settled) + moral, Wrong}, g.pane(g.yours), g.pane(g.best))
	default:
		g.show(p)
	}
}
