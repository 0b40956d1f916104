package pathkit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
)

// A followed function is stopped after this many steps, and ten more for each node of its map.
const mostFollowedSteps = 5_000_000

// Follow is [Record] for a search that is a plain function. It hands the function
// the map, and takes each call of Neighbours to settle a node; a [Tracer] can say more.
// Searches that the function has pathkit run on that map are followed too.
//
// The function takes the map's own type or a [Map], and returns its route, or nil.
// On a grid the route may go in straight lines between any cells, and its cost is then its length.
// If there is no way from one of its nodes to the next, its cost is +Inf.
// A route counts as Found only if it runs from a start to a goal; any other is still in Path.
//
// A function that is still going after five million steps, or a million calls deep, is stopped with [ErrBudget].
// The trace of a very long search holds its first steps only, and all of its counts but PeakFrontier.
func Follow[N comparable, M Map[N]](m Map[N], search func(M) []N) (*Trace[N], error) {
	names, err := open(m)
	switch {
	case err != nil:
		return nil, err
	case search == nil:
		return nil, errors.New("pathkit.Follow was given no function")
	}
	if err := checkEnds(m, names); err != nil {
		return nil, err
	}
	tracer := &Tracer[N]{events.NewFollower(mostFollowedSteps + 10*names.size()), names.number}
	traced, ok := m.(builtMap[N]).traced(tracer).(M)
	if !ok {
		return nil, fmt.Errorf("pathkit.Follow was given a %T, but the function is a %T", m, search)
	}
	trace := &Trace[N]{names: names}
	stopped := tracer.follower.Run(func() { trace.Path = search(traced) })
	if stopped != nil {
		trace.unfinished, err = true, fmt.Errorf("%w: %w", ErrBudget, stopped)
	}
	route := make([]ID, len(trace.Path))
	for i, n := range trace.Path {
		route[i] = names.number(n)
		if route[i] == None {
			return nil, fmt.Errorf("the route holds %#v at index %d, and that is not on the map", n, i)
		}
	}
	var ends []ID
	var offStart, offGoal bool
	if last := len(route) - 1; last >= 0 {
		offStart, offGoal = !slices.Contains(m.Starts(), trace.Path[0]), !m.IsGoal(trace.Path[last])
		if !offGoal || m.IsGoal(trace.Path[0]) {
			ends = []ID{route[last], route[0]}
		}
	}
	trace.Log = tracer.follower.Log(names.size(), ends...)
	r := &trace.Log.Result
	r.OffStart, r.OffGoal = offStart, offGoal
	measure(r, names, route, func(i int) float64 { return m.Cost(trace.Path[i-1], trace.Path[i]) })
	trace.Found, trace.Cost, trace.Steps = r.Found && !offStart && !offGoal, r.Cost, r.Steps
	trace.Settled, trace.Generated, trace.PeakFrontier = r.Settled, r.Generated, r.PeakFrontier
	if r.Gap > 0 {
		trace.Cost = math.Inf(1)
	}
	return trace, err
}

// checkEnds refuses a start or a goal that no search could stand on. It asks for neither, since a flood needs no goal.
func checkEnds[N comparable](m Map[N], names numbering[N]) error {
	ends := [2][]N{m.Starts()}
	if listed, ok := m.(interface{ Goals() []N }); ok {
		ends[1] = listed.Goals()
	}
	for i, role := range []string{"start", "goal"} {
		for _, n := range ends[i] {
			if _, err := names.find(n, role); err != nil {
				return err
			}
		}
	}
	return nil
}

// measure fills a route in. step prices the way to its i-th node.
func measure(r *events.Result, m problem, route []ID, step func(i int) float64) {
	if len(route) == 0 {
		return
	}
	r.Found, r.Path, r.Steps = true, route, len(route)-1
	grid, _ := m.(*Grid)
	length := 0.0
	for i := 1; i < len(route); i++ {
		cost := step(i)
		if route[i] == route[i-1] && math.IsInf(cost, 1) {
			continue // It waits where it is.
		}
		if grid != nil {
			from, to := grid.Node(route[i-1]), grid.Node(route[i])
			length += math.Hypot(float64(to.Row-from.Row), float64(to.Col-from.Col))
			if math.IsInf(cost, 1) && grid.LineOfSight(from, to) {
				r.AnyAngle = true
				continue
			}
		}
		if math.IsInf(cost, 0) || math.IsNaN(cost) {
			r.Gap, r.Cost, r.AnyAngle = i, 0, false
			return
		}
		r.Cost += cost
	}
	if r.AnyAngle {
		r.Cost = length
	}
}
