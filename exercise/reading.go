package exercise

import (
	"fmt"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A reading is a run as one model sees it.
type reading[N comparable] struct {
	*run[N]
	f *follower[N]
	// atGoal is the goal's own step, if the search returned before the goal's turn.
	atGoal *misstep[N]
	// lost says that the calls of Neighbours do not tell the story of the search, as
	// when it lists every edge first, looks ahead, or works from the goal.
	lost bool
}

func (r *run[N]) read(m model, drawn bool) *reading[N] {
	f := newFollower(r, m, drawn)
	var sites []uintptr // of the steps that count, in the order of their first use
	tangled := false
	for _, v := range r.steps {
		if at := slices.Index(sites, v.site); at < 0 {
			sites = append(sites, v.site)
		} else if at < len(sites)-1 && !f.mayStop {
			tangled = true
		}
		f.settle(v.node, r.cutOff)
		if !drawn && (f.early != nil || f.again != nil || f.jumped) {
			break // It is enough to know that the model does not fit.
		}
	}
	seen := &reading[N]{run: r, f: f, lost: tangled || f.jumped}
	if len(r.path) > 0 {
		seen.lost = seen.lost || !f.goal().seen && isRoute(r.m, r.path)
		seen.atGoal = f.finish()
	}
	return seen
}

// readBest returns the reading by whichever of the right models follows the run farthest.
func (r *run[N]) readBest(right []model) *reading[N] {
	best := r.read(right[0], true)
	for _, m := range right[1:] {
		if best.f.early == nil {
			break
		}
		if other := r.read(m, true); other.f.early == nil || other.f.early.step > best.f.early.step {
			best = other
		}
	}
	return best
}

// A fault is a verdict, and the step at which the search earned it.
type fault struct {
	step int
	*Verdict
}

func (r *reading[N]) faultInOrder(s *misstep[N]) fault {
	m := r.f.model
	if m.key == "" {
		return fault{s.step, wrong(outOfOrder, "You settled %v while %v, which was pushed later, was waiting.", s.node,
			s.waiting)}
	}
	verb := "settled"
	if s == r.atGoal {
		verb = "stopped at"
	}
	high, low := number.Apart(s.rank, s.waitingRank)
	return fault{s.step, wrong(outOfOrder, "You %s %v, with %s, while %v was waiting with %s.", verb, s.node,
		m.spell(high), s.waiting, m.spell(low))}
}

// faultInRepeat is the first step that settled a node once too often.
func (r *reading[N]) faultInRepeat() fault {
	if s := r.f.again; s != nil && !r.lost {
		return fault{s.step, wrong(settledAgain, "You settled %v at step %d, and again at step %d.",
			s.node, r.f.nodes[r.m.ID(s.node)].settledAt, s.step)}
	}
	return fault{r.f.steps, wrong(settledAgain, "You asked for the neighbours of %v again and again, "+
		"so your code was stopped.", r.steps[len(r.steps)-1].node)}
}

// length measures a route as the right search does: by its cost, or in steps.
func (r *reading[N]) length(path []N) (g float64) {
	for i := 1; i < len(path); i++ {
		g = r.f.model.extend(g, step{cost: r.m.Cost(path[i-1], path[i])})
	}
	return g
}

// faultInRoute reports a route that is none, or is not the best where that is promised.
func (r *reading[N]) faultInRoute() (fault, bool) {
	if v := judgeRoute(r.m, r.path, r.best); v != nil {
		return fault{r.f.steps, v}, true
	}
	mine, best := r.length(r.path), r.length(r.best.Path)
	if !r.promised || !pathkit.Exceeds(mine, best) {
		return fault{}, false
	}
	high, low := number.Apart(mine, best)
	if !r.f.model.weighted {
		return fault{r.f.steps, wrong(tooLong, "Your route takes %s steps, but there is one of %s.", high, low)}, true
	}
	return fault{r.f.steps, wrong(tooCostly, "Your route, %s, costs %s, but %s costs %s.", spell(r.path), high,
		spell(r.best.Path), low)}, true
}

// locate moves the fault in a costly route to the step that passed up a cheaper way, if there was one.
func (r *reading[N]) locate(f fault) fault {
	g := 0.0
	for i := 1; i < len(r.path); i++ {
		from, to := r.path[i-1], r.path[i]
		g += r.m.Cost(from, to)
		known := r.f.nodes[r.m.ID(to)]
		if !known.seen || known.parent == pathkit.None || !pathkit.Exceeds(g, known.g) {
			continue
		}
		high, low := number.Apart(g, known.g)
		mine, best := number.Apart(mapview.Cost(r.m, r.path), r.best.Cost)
		f.step = max(known.since, r.f.nodes[r.m.ID(from)].settledAt)
		f.Message = fmt.Sprintf("%v can be reached from %v for %s, but you kept the way from %v, for %s. "+
			"So your route costs %s, and the cheapest %s.", to, r.m.Node(known.parent), low, from, high, mine, best)
		break
	}
	return f
}

// sayWhere adds to the verdict on a missed route how far the search had come.
func (r *reading[N]) sayWhere(v *Verdict) {
	front, waiting := r.f.front()
	switch {
	case r.m.Start() == r.m.Goal():
	case len(r.steps) == 0:
		v.Message += " Your code had not asked for the neighbours of anything."
	case r.f.mayStop && r.f.goal().seen:
		v.Message += " Your search had come as far as the goal."
		v.Advice = "Look at how you note where each step came from, and at what you return on reaching the goal."
	case waiting:
		v.Message += fmt.Sprintf(" Your search ended after step %d, when %v had been reached but not settled.", r.f.steps,
			r.m.Node(front.node))
	}
}

// yourSearch names the pane of a learner's function.
var yourSearch = pathkit.Algorithm{Label: scene.YourSearch}

// pane is the run as the player replays it. A function that shows nothing of
// its own is given the frontier and the numbers that the model worked out for it.
func (r *reading[N]) pane() scene.Search {
	if r.log != nil {
		return scene.Recorded(r.algorithm, r.log)
	}
	if own := r.followed; own != nil && (own.Style.Frontier != "" || own.Notes != nil) && own.Replay().Last() == r.f.steps {
		judged := *own
		judged.Style.Judged = true
		return scene.Recorded(yourSearch, &judged)
	}
	log := &events.Log{Style: scene.JudgedStyle(r.reference.Style()), Events: r.f.events, Nodes: len(r.f.nodes)}
	log.Result.Settled, log.Result.PeakFrontier = r.f.steps, r.f.peak
	if isWalk(r.m, r.path) {
		log.Result.Found, log.Result.Path = true, mapview.IDs(r.m, r.path...)
		log.Result.Cost, log.Result.Steps = mapview.Cost(r.m, r.path), len(r.path)-1
	}
	return scene.Recorded(yourSearch, log)
}
