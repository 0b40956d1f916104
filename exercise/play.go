package exercise

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Play shows a search of your own in the step player beside one of pathkit's,
// and flags its first wrong step:
//
//	exercise.Play(maze, myBFS, pathkit.BFS())
//
// The map is a *pathkit.Grid or a *pathkit.Graph. On a grid, mine is one of these,
// and on a graph the same with *pathkit.Graph and string:
//
//	func(*pathkit.Grid) []pathkit.Cell
//	func(*pathkit.Grid, func(pathkit.Cell) float64) []pathkit.Cell // handed the reference's h
//	pathkit.Custom(…)                       // a frontier of your own
//	pathkit.AStar(pathkit.HeuristicFunc(…)) // a heuristic of your own
//
// A function is followed by its calls of Neighbours: each settles a node. A
// heuristic is flagged where A* settles a node that it would have left alone
// with any admissible one.
//
// If mine answers one of the checks [BFS], [Dijkstra], [AStar] and [Stack], and fails
// that check but is right on this map, Play shows a map on which it is wrong.
// Code that panics, runs away or is not written yet gets a verdict in place of the figure.
func Play(m, mine any, reference pathkit.Algorithm) *figure.Figure {
	var v *Verdict
	var err error
	switch m := m.(type) {
	case *pathkit.Grid:
		v, err = play(m, mine, reference)
	case *pathkit.Graph:
		v, err = play(m, mine, reference)
	default:
		err = fmt.Errorf("exercise.Play needs a grid or a graph first, not a %T: charts.Play takes a space too", m)
	}
	if err != nil {
		return figure.Failed(err).Show()
	}
	v.title = scene.YourSearch
	v.Message = v.asShown().Message
	if v.Case != "" {
		v.Message = "Your code gets the map in this cell right, so here is one that it gets wrong. " + v.Message
	}
	switch {
	case v.replay == nil:
		return figure.Failed(fmt.Errorf("%v", v.show()))
	case v.Message != "":
		figure.ShowHTML(v.html(), v.plain())
	case v.printed != "":
		figure.ShowHTML(card("", printedHTML(v.printed)), v.printed)
	}
	f := v.replay.figure().Show()
	v.finish()
	return f
}

// play returns a verdict that holds the replay, or else says why there is none.
// It names a case only if that is not the map given, and has a message only if the replay leaves something unsaid.
func play[N comparable, M watchable[N, M]](m M, mine any, reference pathkit.Algorithm) (*Verdict, error) {
	if _, err := scene.Describe(m); err != nil {
		return nil, err
	}
	best, err := pathkit.Solve(m, reference)
	if err != nil {
		return nil, err
	}
	if mapview.HasManyEnds(m) {
		return nil, errors.New("exercise.Play judges a search from one start to one goal: charts.Play takes many")
	}
	if modelsOf(reference) == nil {
		return nil, fmt.Errorf("exercise.Play compares with plain BFS, DFS, Dijkstra, greedy search or A*, not with %v: "+
			"charts.Play shows any searches side by side", reference)
	}
	course, _ := checkFor(mine, reference).(searchCheck[N, M])
	switch mine := mine.(type) {
	case func(M) []N:
		return functionCheck(reference, uninformed(mine), false).play(m, course), nil
	case func(pathkit.Map[N]) []N:
		return functionCheck(reference, uninformed(func(m M) []N { return mine(m) }), false).play(m, course), nil
	case func(M, func(N) float64) []N:
		return functionCheck(reference, mine, false).play(m, course), nil
	case pathkit.Algorithm:
		if err := mine.Err(); err != nil {
			return nil, err
		}
		if mine.Traits().Weighted && mine.Kind == reference.Kind {
			g := &guard{nodes: mapview.Size(m)}
			v := g.attempt(func() *Verdict { return playHeuristic(m, mine, reference) })
			v.abandoned = g.stopped
			return v, nil
		}
		return algorithmCheck[N, M](reference, mine).play(m, course), nil
	}
	return nil, fmt.Errorf("exercise.Play needs a func(%T) %T or a pathkit.Algorithm to play on this map, not a %T", m,
		best.Path, mine)
}

// checkFor returns the course's check that some code is an answer to, or nil.
func checkFor(mine any, reference pathkit.Algorithm) any {
	if homework.on { // Its cases would be played beside the right answer.
		return nil
	}
	is := func(a pathkit.Algorithm) bool {
		return reference.Kind == a.Kind && reference.Style().HWeight == a.Style().HWeight
	}
	switch mine := mine.(type) {
	case func(*pathkit.Grid) []pathkit.Cell:
		if is(pathkit.BFS()) {
			return bfsCheck(mine)
		}
	case func(*pathkit.Graph) []string:
		if is(pathkit.Dijkstra()) {
			return dijkstraCheck(mine)
		}
	case func(*pathkit.Grid, func(pathkit.Cell) float64) []pathkit.Cell:
		if is(pathkit.AStar()) {
			return aStarCheck(mine)
		}
	case pathkit.Algorithm:
		if is(pathkit.DFS()) && hasOwnFrontier(mine) && mine.Heuristic.Name == "" && mine.Err() == nil {
			return stackCheck(mine)
		}
	}
	return nil
}

// play judges the search on one map, in the light of the course's check, which may have no trials.
func (c searchCheck[N, M]) play(m M, course searchCheck[N, M]) *Verdict {
	g, watchGiven := &guard{}, c.watch
	c.check, c.watch = course.check, func(g *guard, other M) *run[N] {
		if mapview.Map[N](other) == mapview.Map[N](m) {
			return watchGiven(g, m)
		}
		return course.watch(g, other)
	}
	j := c.watchAll(g, append([]M{m}, inputs(c.trials)...))
	if len(c.trials) == 0 {
		j.repeats, j.returnsEarly = true, true // One map cannot show that they are harmless.
	}
	given := j.readings[0]
	if v := j.verdictOn(given); v != nil {
		v.abandoned = g.stopped
		return v
	}
	v := c.judge(g, j)
	if v.Status == Solved {
		v.printed, v.Advice = given.printed, ""
		if j.followed || given.log != nil {
			v.Message, v.replay = "", sideBySide(m, given.pane(), c.reference)
		} else {
			v.Message = "Your route is right. " + unfollowed + " they are shown as they came, and not judged."
			v.replay = sideBySide(m, scene.Recorded(yourSearch, given.followed), c.reference)
		}
	}
	return v
}

// playHeuristic plays A* with a learner's heuristic.
func playHeuristic[N comparable](m mapview.Map[N], mine, reference pathkit.Algorithm) *Verdict {
	trace, err := pathkit.Record(m, mine)
	if err != nil {
		return wrong(refused, "The search stopped: %v.", err)
	}
	pane := scene.Recorded(mine, trace.Log)
	// The size is checked before the audits, which take longer.
	if err := (scene.Spec{Searches: []scene.Search{pane}}).CheckSize(); err != nil {
		return &Verdict{replay: func() (scene.Spec, error) { return scene.Spec{}, err }}
	}
	audit, err := pathkit.AuditHeuristic(m, mine.Heuristic.Times(mine.Style().HWeight))
	if err != nil {
		return wrong(badEstimate, "The heuristic cannot be used: %v.", err)
	}
	if audit.Admissible() {
		return &Verdict{Status: Solved, replay: sideBySide(m, pane, reference)}
	}
	pane.Flag, pane.TooHigh = firstMisled(m, trace, audit), mapview.IDs(m, audit.Overestimates...)
	if trace.Found && !pathkit.Exceeds(trace.Cost, audit.True.At(m.Start())) {
		pane.Note = "No route costs less, but that was not promised."
	}
	v := &Verdict{Status: Solved}
	// A weight above 1 is meant to overestimate, so h is judged without it.
	own := audit
	if trace.Log.Style.HWeight != 1 {
		own = must(pathkit.AuditHeuristic(m, mine.Heuristic))
	}
	if !own.Admissible() {
		n := own.Overestimates[0]
		h, truth := number.Apart(own.H.At(n), own.True.At(n))
		v = wrong(overestimate, "At %v your h is %s, but the true cost is only %s.", n, h, truth)
	}
	v.replay = sideBySide(m, pane, reference)
	return v
}

// firstMisled finds the first step that settles a node whose g alone, or whose f
// with h capped at the truth, is above the best cost. No admissible h allows that.
func firstMisled[N comparable](m mapview.Map[N], trace *pathkit.Trace[N], audit pathkit.Audit[N]) *scene.Flag {
	best, step := audit.True.At(m.Start()), 0
	for _, e := range trace.Log.Events {
		if e.Kind != pathkit.Settled {
			continue
		}
		step++
		if !pathkit.Exceeds(e.G+min(audit.H.ByID[e.Node], audit.True.ByID[e.Node]), best) {
			continue
		}
		waiting := trace.Frontier(step - 1)
		i := slices.IndexFunc(waiting, func(w pathkit.Event[N]) bool {
			return !pathkit.Exceeds(w.G+audit.True.At(w.Node), best)
		})
		if i >= 0 {
			n := waiting[i].Node
			h, truth := number.Apart(audit.H.At(n), audit.True.At(n))
			return &scene.Flag{Step: step, Text: fmt.Sprintf("%v was settled ahead of %v, which is on a cheapest route. "+
				"The estimate there is %s, and the true cost %s.",
				m.Node(e.Node), n, h, truth)}
		}
	}
	return nil
}
