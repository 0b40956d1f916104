package pathkit

import (
	"errors"
	"fmt"
)

// Audit is the verdict on a heuristic for one map and its goal. One that
// comes with an error vouches for nothing: it is neither admissible nor consistent.
type Audit[N comparable] struct {
	// H holds the estimates, and True the real costs to the goal.
	H, True Distances[N]
	// Overestimates lists the nodes where h is above the true cost.
	Overestimates []N
	// Inconsistencies lists the steps {from, to} along which h drops by more than the step costs.
	Inconsistencies [][2]N
}

// Admissible reports whether the heuristic never overestimates.
func (a Audit[N]) Admissible() bool { return a.H.ByID != nil && len(a.Overestimates) == 0 }

// Consistent reports whether h is 0 at the goal and never drops by more than a
// step costs. A consistent heuristic is admissible too.
func (a Audit[N]) Consistent() bool { return a.Admissible() && len(a.Inconsistencies) == 0 }

// String gives the verdict in one line.
func (a Audit[N]) String() string {
	switch {
	case a.H.ByID == nil:
		return "no verdict"
	case !a.Admissible():
		n := a.Overestimates[0]
		h, truth := tellApart(a.H.At(n), a.True.At(n))
		return fmt.Sprintf("not admissible: h is too high at %d of the nodes, such as %v, "+
			"where h is %s and the true cost %s",
			len(a.Overestimates), n, h, truth)
	case !a.Consistent():
		from, to := a.Inconsistencies[0][0], a.Inconsistencies[0][1]
		high, low := tellApart(a.H.At(from), a.H.At(to))
		return fmt.Sprintf("admissible but not consistent: h drops too fast along %d of the steps, "+
			"such as from %s at %v to %s at %v",
			len(a.Inconsistencies), high, from, low, to)
	}
	return "admissible and consistent"
}

// tellApart writes two numbers to four digits, or to as many more as they need to differ.
func tellApart(a, b float64) (first, second string) {
	for digits := 4; first == second && digits <= 17; digits++ {
		first, second = fmt.Sprintf("%.*g", digits, a), fmt.Sprintf("%.*g", digits, b)
	}
	return first, second
}

// AuditHeuristic checks a heuristic at every node and along every step of a
// map, against true costs from [DistancesTo]. It allows for rounding as [Exceeds] does.
func AuditHeuristic[N comparable](m Map[N], h Heuristic) (Audit[N], error) {
	names, err := open(m)
	if err != nil {
		return Audit[N]{}, err
	}
	found, err := audit(names, h)
	if err != nil {
		return Audit[N]{}, err
	}
	a := Audit[N]{H: Distances[N]{found.h, names}, True: Distances[N]{found.truth, names}, Overestimates: names.nodes(found.over)}
	for _, step := range found.drops {
		a.Inconsistencies = append(a.Inconsistencies, [2]N{names.node(step[0]), names.node(step[1])})
	}
	return a, nil
}

// Estimates gives a heuristic's estimate at every node of a grid or a graph, and +Inf at a wall.
func Estimates[N comparable](m Map[N], h Heuristic) (Distances[N], error) {
	names, err := open(m)
	if err != nil {
		return Distances[N]{}, err
	}
	if _, isSpace := m.(*Space[N]); isSpace {
		return Distances[N]{}, errors.New("a space has no list of its states to estimate: use AuditHeuristic")
	}
	e, err := begin(names, AStar(h), false)
	if err != nil {
		return Distances[N]{}, err
	}
	defer e.release()
	estimates := e.estimates()
	if e.err != nil {
		return Distances[N]{}, e.err
	}
	return Distances[N]{estimates, names}, nil
}

// estimates lists h by node, for those that the map has numbered so far.
func (e *engine) estimates() []float64 {
	h := make([]float64, e.layout.size())
	for id := range ID(len(h)) {
		h[id] = unseen.g
		if !isWall(e.layout, id) {
			h[id] = e.sides[0].h(id)
		}
	}
	return h
}

type findings struct {
	h, truth []float64
	over     []ID
	drops    [][2]ID
}

func audit(m layout, h Heuristic) (f findings, err error) {
	e, err := begin(m, AStar(h), false)
	if err != nil {
		return f, err
	}
	defer e.release()
	if e.goal == None {
		return f, errors.New("true costs need one goal to search back from, not a goal test")
	}
	if f.truth, err = flood(m, e.goal, true, 0); err != nil {
		return f, err
	}
	l := &e.sides[0]
	f.h = e.estimates()
	for id := range ID(len(f.h)) {
		if Exceeds(f.h[id], f.truth[id]) {
			f.over = append(f.over, id)
		}
		for _, step := range l.network.edges(id, None, &l.spare) {
			if to := id + step.offset; int(to) < len(f.h) && Exceeds(f.h[id], step.cost+f.h[to]) {
				f.drops = append(f.drops, [2]ID{id, to})
			}
		}
	}
	return f, e.err
}
