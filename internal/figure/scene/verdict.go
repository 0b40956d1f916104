package scene

import (
	"fmt"
	"math"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// verdict judges a finished search against the best route, and reports any overestimates.
func (p *pane) verdict() (text string, bad bool) {
	if p.err != nil {
		message := p.err.Error()
		return strings.ToUpper(message[:1]) + message[1:] + ".", true
	}
	if p.Finished() {
		text, bad = p.judge()
	}
	switch {
	case p.tooHigh == nil:
	case p.over == 0:
		text += " The estimate is never too high."
	default:
		text += " The estimate is too high at " + number.Count(p.over, p.world.Noun()) + "."
	}
	return strings.TrimSpace(text), bad
}

func (p *pane) judge() (text string, bad bool) {
	result := p.Log.Result
	switch {
	case p.Note != "":
		return p.Note, p.Flag != nil || p.Stopped
	case p.Log.Style.Followed && !p.Log.Style.Judged:
		return "", false
	case p.States != nil && result.Found:
		return "Found a route that costs " + number.Text(result.Cost) + ".", false
	case p.States != nil:
		return "No route: no state that can be reached is a goal.", true
	}
	best := p.world.cheapest()
	switch extra := result.Cost - best; {
	case math.IsInf(best, 1):
		if _, goals := p.world.Board().Ends(); len(goals) > 1 {
			return "No route: no goal can be reached.", true
		}
		return "No route: the goal cannot be reached.", true
	case math.IsNaN(best):
		return "No route is cheapest: the map has a negative cycle.", true
	case !result.Found:
		return "It found no route, but there is one that costs " + number.Text(best) + ".", true
	case !pathkit.Exceeds(result.Cost, best):
		return "This is a cheapest route.", false
	case best <= 0:
		return fmt.Sprintf("This route costs %s more than the best, which costs %s.", number.Text(extra),
			number.Text(best)), true
	default:
		return fmt.Sprintf("This route costs %s more (%s%%) than the best, which costs %s.",
			number.Text(extra), number.Short(100*extra/best, 1), number.Text(best)), true
	}
}
