package pathkit

import "fmt"

// Audit is the verdict on a heuristic for one map and its goals. One that
// comes with an error vouches for nothing: it is neither admissible nor consistent.
type Audit[N comparable] struct {
	// H holds the estimates, and True the real costs to the nearest goal.
	H, True Distances[N]
	// Overestimates lists the nodes where h is above the true cost.
	Overestimates []N
	// Inconsistencies lists the steps {from, to} along which h drops by more than the step costs.
	Inconsistencies [][2]N
}

// Admissible reports whether the heuristic never overestimates.
func (a Audit[N]) Admissible() bool { return a.H.ByID != nil && len(a.Overestimates) == 0 }

// Consistent reports whether h is 0 at every goal and never drops by more than a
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

// AuditHeuristic checks a heuristic at every node and along every step of a map,
// against the true costs to its nearest goal. It allows for rounding as [Exceeds] does.
// The heuristic is a [Heuristic], or a function of the sort that is an [Option].
//
// A space is explored first, so it must end within its budget. The audit covers the states that a
// search could meet and, if the space is [Space.Reversible], those beyond its goals too.
func AuditHeuristic[N comparable](m Map[N], heuristic any) (Audit[N], error) {
	names, h, err := openWith("AuditHeuristic", m, heuristic)
	if err != nil {
		return Audit[N]{}, err
	}
	found, err := audit(names, h)
	if err != nil {
		return Audit[N]{}, err
	}
	a := Audit[N]{H: Distances[N]{found.h, names}, True: Distances[N]{found.truth, names}}
	a.Overestimates = names.nodes(found.over)
	for _, step := range found.drops {
		a.Inconsistencies = append(a.Inconsistencies, [2]N{names.node(step[0]), names.node(step[1])})
	}
	return a, nil
}

// Estimates gives a heuristic's estimate at every node, and +Inf at a wall.
// In a space, it covers the states that [AuditHeuristic] does.
func Estimates[N comparable](m Map[N], heuristic any) (Distances[N], error) {
	names, h, err := openWith("Estimates", m, heuristic)
	if err != nil {
		return Distances[N]{}, err
	}
	e, estimates, err := estimateAll(names, h)
	if err != nil {
		return Distances[N]{}, err
	}
	e.release()
	return Distances[N]{estimates, names}, nil
}

func openWith[N comparable](function string, m Map[N], heuristic any) (numbering[N], Heuristic, error) {
	names, err := open(m)
	h, ok := asHeuristic(heuristic)
	if err == nil && !ok {
		err = fmt.Errorf("pathkit.%s was given a %T: %s", function, heuristic, heuristicForms)
	}
	return names, h, err
}

// estimateAll lists h by node. It also returns the search that h is bound to, for the caller to release.
func estimateAll(m problem, h Heuristic) (*engine, []float64, error) {
	e, err := begin(m, AStar(h), false)
	if err != nil {
		return nil, nil, err
	}
	if space, ok := m.(explorable); ok {
		space.exploreAll(&e.sides[0])
	}
	estimates := make([]float64, m.size())
	for id := ID(0); int(id) < len(estimates) && e.err == nil; id++ {
		estimates[id] = unseen.g
		if !isWall(m, id) {
			estimates[id] = e.sides[0].h(id)
		}
	}
	if err := e.err; err != nil {
		e.release()
		return nil, nil, err
	}
	return e, estimates, nil
}

type findings struct {
	h, truth []float64
	over     []ID
	drops    [][2]ID
}

func audit(m problem, h Heuristic) (f findings, err error) {
	e, estimates, err := estimateAll(m, h)
	if err != nil {
		return f, err
	}
	defer e.release()
	var goals []ID
	for id := range ID(m.size()) {
		if e.goalTest(id) {
			goals = append(goals, id)
		}
	}
	f.h = estimates
	f.truth, err = flood(m, goals, true, 0)
	if err != nil {
		return f, err
	}
	l := &e.sides[0]
	for id := range ID(len(f.h)) {
		if Exceeds(f.h[id], f.truth[id]) {
			f.over = append(f.over, id)
		}
		for _, step := range l.network.edges(id, None, &l.spare) {
			if to := id + step.offset; Exceeds(f.h[id], step.cost+f.h[to]) {
				f.drops = append(f.drops, [2]ID{id, to})
			}
		}
	}
	return f, e.err
}
