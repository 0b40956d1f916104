package exercise

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A judge has seen a learner's search on all the cases of a check. One case
// says little: a habit that is harmless there may be the first sign of a mistake.
// So the judge marks leniently, and only once it knows that a rule is broken does
// it look strictly for the first step that breaks it.
//
// The rules are the tasks': return a right route, settle in the right order, and do
// not settle a node again and again. The order counts only if it can be followed on every case.
type judge[N comparable] struct {
	reference pathkit.Algorithm
	readings  []*reading[N]

	followed bool
	// repeats and returnsEarly say that those habits did harm on some case.
	repeats, returnsEarly bool
	// orderCause explains the steps of every run, and routeCause their routes as well.
	orderCause, routeCause func() *cause[N]
}

// A cause is the suspect that explains every run, and the model behind it if there is one.
type cause[N comparable] struct {
	suspect[*run[N]]
	model *model
}

func newJudge[N comparable](reference pathkit.Algorithm, runs []*run[N]) *judge[N] {
	j := &judge[N]{reference: reference, followed: true}
	for _, r := range runs {
		seen := j.read(r)
		j.readings = append(j.readings, seen)
		j.followed, j.repeats = j.followed && !seen.lost, j.repeats || r.cutOff
		if seen.atGoal != nil {
			_, costly := seen.faultInRoute()
			j.returnsEarly = j.returnsEarly || costly
		}
	}
	// Play puts its own map first, and that may be large. Most suspects are cleared by a small one.
	smallFirst := slices.SortedStableFunc(slices.Values(runs),
		func(a, b *run[N]) int { return cmp.Compare(mapview.Size(a.m), mapview.Size(b.m)) })
	j.orderCause = sync.OnceValue(func() *cause[N] { return causeOf(reference, smallFirst, false) })
	j.routeCause = sync.OnceValue(func() *cause[N] { return causeOf(reference, smallFirst, true) })
	return j
}

// causeOf returns nil if no one slip explains the runs.
func causeOf[N comparable](reference pathkit.Algorithm, runs []*run[N], routes bool) *cause[N] {
	slips := slipsFrom(reference)
	suspects := suspectsOf[N](slips, routes)
	i := culprit(suspects, runs)
	switch {
	case i < 0:
		return nil
	case i >= len(slips):
		return &cause[N]{suspect: suspects[i]}
	}
	return &cause[N]{suspects[i], &slips[i].model}
}

func (j *judge[N]) read(r *run[N]) *reading[N] { return r.readBest(modelsOf(j.reference)) }

// verdictOn returns nil if a run keeps the rules, and otherwise its first fault.
func (j *judge[N]) verdictOn(r *reading[N]) *Verdict {
	if r.failure != nil && r.failure.Status == NotSolved {
		return r.failure
	}
	first, found := j.firstFault(r)
	if !found {
		return nil
	}
	v := first.Verdict
	symptom, ownFault := v.Mistake, v != r.failure
	if ownFault {
		v.printed, v.picture = r.printed, bothRoutes(r.m, r.path, r.best.Path)
		v.replay = v.picture
	}
	slipped := j.blame(r, first)
	if symptom != tooCostly {
		slipped = nil // A flag on the order quotes the true costs. But a costly route needs the g that led to it.
	}
	if (j.followed && !r.lost || r.log != nil) && (ownFault || symptom == crashed && r.f.steps > 0) {
		v.replay = r.replay(first, slipped)
		if symptom == outOfOrder || symptom == settledAgain {
			v.picture = v.replay
		}
	}
	return v
}

func (j *judge[N]) firstFault(r *reading[N]) (fault, bool) {
	var faults []fault // Of two at one step, the first counts.
	followed := j.followed && !r.lost
	switch {
	case r.lost && r.followed != nil && r.followed.Delegated:
		return fault{0, wrong(delegated, "Your code has pathkit search the map.").
			advise("The exercise is to write the search itself, from Neighbours and a frontier of your own.")}, true
	case !followed && r.blind && r.returned() && len(r.path) > 2:
		return fault{0, wrong(hIgnored, "Your code never calls h.").advise("Push each cell with g + h.")}, true
	}
	if followed && r.f.early != nil {
		faults = append(faults, r.faultInOrder(r.f.early))
	}
	if r.cutOff || followed && j.repeats && r.f.again != nil {
		faults = append(faults, r.faultInRepeat())
	}
	if followed && j.returnsEarly && r.atGoal != nil {
		faults = append(faults, r.faultInOrder(r.atGoal))
	}
	if r.failure != nil {
		faults = append(faults, fault{r.f.steps, r.failure})
	}
	if route, wrong := r.faultInRoute(); wrong && r.returned() {
		if followed && route.Mistake == tooCostly {
			route = r.locate(route)
		}
		if followed && route.Mistake == missedRoute {
			r.sayWhere(route.Verdict)
		}
		faults = append(faults, route)
	}
	if len(faults) == 0 {
		return fault{}, false
	}
	return slices.MinFunc(faults, func(a, b fault) int { return cmp.Compare(a.step, b.step) }), true
}

// blame renames a fault after its cause, if one explains it and every other run too.
// It returns the model that makes that mistake, or nil.
func (j *judge[N]) blame(r *reading[N], f fault) *model {
	if !j.followed || r.lost {
		return nil
	}
	var found *cause[N]
	switch {
	case (f.Mistake == outOfOrder || f.Mistake == missedRoute) && j.neverLeavesStart():
		f.Mistake, f.Message = onlyStart, "On every case, your search settles the start and then ends."
		f.Advice = "Check that each new neighbour passes your test and goes on the frontier, " +
			"and that the loop goes on taking from it. " +
			"In Go, range does not see what is appended after the loop began, and a map gives 0 for a key that it lacks."
		return nil
	case r.atGoal != nil && f.step == r.atGoal.step && f.Mistake == outOfOrder && stopsOnSight(r.run) &&
		j.alwaysStopsOnSight():
		f.Mistake, f.Advice = earlyGoal, "You stop when the goal is first seen, "+
			"but a cheaper way to it may still be waiting. Stop when it comes off the frontier."
		return nil
	case f.Mistake == outOfOrder, f.Mistake == settledAgain:
		found = j.orderCause()
	case f.Mistake == tooCostly, f.Mistake == missedRoute, f.Mistake == crashed:
		found = j.routeCause()
	}
	if found == nil || !found.fits(r.run) {
		return nil
	}
	f.Mistake, f.Advice = found.mistake, found.advice
	return found.model
}

func (j *judge[N]) neverLeavesStart() bool {
	return len(j.readings) > 1 && len(j.readings[0].steps) == 1 &&
		!slices.ContainsFunc(j.readings, func(r *reading[N]) bool { return len(r.steps) > 1 })
}

func (j *judge[N]) alwaysStopsOnSight() bool {
	return !slices.ContainsFunc(j.readings, func(r *reading[N]) bool { return !stopsOnSight(r.run) })
}

// replay is the picture of a run beside the reference, with its fault flagged.
// Given a mistaken model, the pane has that model's numbers.
func (r *reading[N]) replay(f fault, slipped *model) picture {
	flag := scene.Flag{Step: f.step, Text: f.Message}
	return func() (scene.Spec, error) {
		shown := r
		if slipped != nil {
			shown = r.read(*slipped, true)
		}
		pane := shown.pane()
		pane.Flag, pane.Note = &flag, fmt.Sprintf("It went wrong at step %d.", flag.Step)
		if r.cutOff {
			pane.Note += " It was stopped before it could return."
		}
		return sideBySide(r.m, pane, r.reference)()
	}
}

// passed is the verdict on a search that has kept the rules on every case.
func (j *judge[N]) passed() *Verdict {
	v := rightOnAll(len(j.readings))
	if !j.followed {
		v.Message += " " + unfollowed + " only your routes were checked."
	} else if slices.ContainsFunc(j.readings, (*reading[N]).passesGoal) {
		v.Advice = "It goes on searching after it has settled the goal. " +
			"Returning there would give the same route for less work."
	}
	return v
}

const unfollowed = "The check follows a search by its calls of Neighbours. " +
	"Yours do not spread from the start a step at a time, so"

// passesGoal reports whether the search settled something new after the goal.
func (r *reading[N]) passesGoal() bool {
	at := r.f.goal().settledAt
	return at > 0 && slices.ContainsFunc(r.f.nodes, func(n record) bool { return n.settledAt > at })
}
