package exercise

import (
	"fmt"
	"iter"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A heuristicCheck audits a learner's heuristic at every node of every map, and
// then scores it by the work that A* does with it.
type heuristicCheck[N comparable, M watchable[N, M]] struct {
	title           string
	trials, scoring []trial[M]
	smaller         func(M) iter.Seq[M]
	// bind returns the learner's heuristic for one map.
	bind  func(M) func(n, goal N) float64
	tiers tiers
	nodes string // what the maps' nodes are called
	// slips are typical wrong answers, and tooLow is the advice on missing a tier.
	slips  []heuristicSlip[N, M]
	tooLow string
}

// A heuristicSlip is a typical mistake, as the heuristic that makes it.
type heuristicSlip[N, M any] struct {
	mistake, advice string
	bind            func(M) func(n, goal N) float64
}

func (c heuristicCheck[N, M]) run() Verdict {
	var suspects []suspect[M]
	for _, s := range c.slips {
		suspects = append(suspects, suspect[M]{s.mistake, s.advice, func(m M) bool {
			mine, model := c.bind(m), s.bind(m)
			return !slices.ContainsFunc(mapview.Nodes(m), func(n N) bool {
				return !number.Matches(mine(n, m.Goal()), model(n, m.Goal()))
			})
		}})
	}
	return check[M]{title: c.title, trials: slices.Concat(c.trials, c.scoring), smaller: c.smaller, draw: bare[N, M],
		try: c.audit, suspects: suspects, passed: c.score, tiers: c.tiers}.run()
}

func (c heuristicCheck[N, M]) audit(m M) *Verdict {
	audit, err := pathkit.AuditHeuristic(m, pathkit.HeuristicFunc(c.bind(m)))
	if err != nil {
		v := wrong(badEstimate, "The search stopped: %v.", err)
		if h := c.bind(m); slices.ContainsFunc(mapview.Nodes(m), func(n N) bool { return h(n, m.Goal()) < 0 }) {
			v.Advice = "If that came of a subtraction, math.Abs gives the size of a difference."
		}
		return v
	}
	if audit.Admissible() {
		return nil
	}
	n, advice := audit.Overestimates[0], ""
	if slices.Contains(audit.Overestimates, m.Goal()) {
		n, advice = m.Goal(), "At the goal nothing is left to pay, so h must be 0 there."
	}
	h, truth := number.Apart(audit.H.At(n), audit.True.At(n))
	cheapest := must(pathkit.Solve(m.Between(n, m.Goal()), pathkit.Dijkstra()))
	return wrong(overestimate, "At %v, with the goal at %v, your h is %s, but the true cost is only %s.", n, m.Goal(),
		h, truth).advise(advice).
		draw(drawn(m, []scene.Route{{Label: fmt.Sprintf("a cheapest route from %v", n),
			Nodes: mapview.IDs(m, cheapest.Path...)}},
			scene.Mark{Label: "your h is too high", Nodes: mapview.IDs(m, audit.Overestimates...), Wrong: true}))
}

func (c heuristicCheck[N, M]) score() *Verdict {
	settled, blind := 0, 0
	var estimated, truth float64
	for _, t := range c.scoring {
		m, h := t.input, c.bind(t.input)
		best := must(pathkit.Solve(m, pathkit.Dijkstra()))
		settled += must(pathkit.Solve(m, pathkit.AStar(pathkit.HeuristicFunc(h)))).Settled
		blind += best.Settled
		if best.Found {
			estimated, truth = estimated+h(m.Start(), m.Goal()), truth+best.Cost
		}
	}
	return c.tiers.award(settled, fmt.Sprintf("Your h never overestimates, and at the starts of the %d scoring maps "+
		"it is %.0f%% of the true cost. With it, A* settles %s %s, where Dijkstra settles %s.",
		len(c.scoring), 100*estimated/truth, thousands(settled), c.nodes, thousands(blind)), c.tooLow)
}
