package pathkit

import (
	"errors"
	"fmt"
	"math"
	"reflect"
)

// An estimator is a heuristic bound to one map.
type estimator interface {
	// aim chooses the end that h measures to.
	aim(end ID)
	h(ID) float64
}

// bind binds the heuristic to the far ends of l. It returns nil for h = 0.
func (h Heuristic) bind(m problem, l *loop) (estimate estimator, err error) {
	if graph, ok := m.(*Graph); ok && h.Name == "" {
		h = graph.defaultHeuristic(h)
	}
	switch h.Name {
	case "zero":
	case "landmarks":
		estimate, err = bindLandmarks(m, l, h)
	default:
		estimate, err = m.estimator(l, h)
	}
	switch {
	case estimate == nil || err != nil:
		return nil, err
	case len(l.targets) > 1 && h.Name != "table":
		l.nearest = nearestEnd{estimate, l.targets}
		return &l.nearest, nil
	case len(l.targets) > 0:
		estimate.aim(l.targets[0])
	}
	return estimate, nil
}

// nearestEnd is the lowest of the estimates to many ends. If each is admissible or consistent, so is it.
type nearestEnd struct {
	estimator
	ends []ID
}

func (n *nearestEnd) h(id ID) float64 {
	lowest := math.Inf(1)
	for _, end := range n.ends {
		n.aim(end)
		lowest = min(lowest, n.estimator.h(id))
	}
	return lowest
}

// estimateBy makes an estimator of a function. Its end is None until it is aimed.
func estimateBy(f func(id, end ID) float64) estimator { return &funcEstimator{f, None} }

type funcEstimator struct {
	f   func(id, end ID) float64
	end ID
}

func (e *funcEstimator) aim(end ID)      { e.end = end }
func (e *funcEstimator) h(id ID) float64 { return e.f(id, e.end) }

// bindOwn binds a [HeuristicFunc] or a [HeuristicTable], and fails the search on a
// bad estimate. unlisted is what a function is given as the goal of a map that has a goal test.
func bindOwn[N comparable](l *loop, h Heuristic, m numbering[N], unlisted N) (estimator, error) {
	function, err := ownFunction(h, m, l.backward)
	if err != nil {
		return nil, err
	}
	scale := h.scale()
	return estimateBy(func(id, end ID) float64 {
		from, to := m.node(id), unlisted
		if end != None {
			to = m.node(end)
		}
		if l.backward {
			from, to = to, from
		}
		estimate := function(from, to)
		if !(estimate >= 0) {
			l.engine.fail(badEstimate(m.label(id), estimate))
			return 0
		}
		return scale * estimate
	}), nil
}

// ownFunction gives a function or a table the one form that searches call.
func ownFunction[N comparable](h Heuristic, m numbering[N], backward bool) (func(n, goal N) float64, error) {
	own := h.own
	if own == nil {
		own = h.Values
	}
	if f, ok := as[func(N, N) float64](own); ok {
		return f, nil
	}
	if f, ok := as[func(N, N) int](own); ok {
		return func(n, goal N) float64 { return float64(f(n, goal)) }, nil
	}
	toGoal, err := ofOneNode(own, m)
	if err == nil && backward {
		err = errors.New("a table, or a function of one node, estimates the cost to the goal only, " +
			"so it cannot guide a search from both ends")
	}
	return toGoal, err
}

// ofOneNode is ownFunction for a heuristic that is not told of the goal.
func ofOneNode[N comparable](own any, m numbering[N]) (func(n, _ N) float64, error) {
	if f, ok := as[func(N) float64](own); ok {
		return func(n, _ N) float64 { return f(n) }, nil
	}
	if f, ok := as[func(N) int](own); ok {
		return func(n, _ N) float64 { return float64(f(n)) }, nil
	}
	if table, ok := own.(map[N]float64); ok {
		return func(n, _ N) float64 { return table[n] }, checkTable(table, m)
	}
	return nil, fmt.Errorf("the heuristic is a %T, but this map's nodes are of type %v", own, reflect.TypeFor[N]())
}

// as is a type assertion that also takes a function whose type has a name.
func as[F any](function any) (f F, ok bool) {
	value := reflect.ValueOf(function)
	if !value.CanConvert(reflect.TypeFor[F]()) {
		return f, false
	}
	return reflect.TypeAssert[F](value.Convert(reflect.TypeFor[F]()))
}

// checkTable refuses a bad estimate and, if it is given a map, a node that cannot be on it.
func checkTable[N comparable](table map[N]float64, m numbering[N]) error {
	if n, ok := firstKey(table, func(n N) bool { return !(table[n] >= 0) }); ok {
		return badEstimate(fmt.Sprint(n), table[n])
	}
	_, isSpace := m.(explorable)
	if isSpace || m == nil {
		return nil
	}
	if n, ok := firstKey(table, func(n N) bool { return m.ID(n) == None }); ok {
		_, err := m.find(n, "heuristic's node")
		return err
	}
	return nil
}

// firstKey finds the first key in alphabetical order that passes a test, so that an error always names the same one.
func firstKey[K comparable, V any](m map[K]V, test func(key K) bool) (first K, found bool) {
	for key := range m {
		if test(key) && (!found || fmt.Sprint(key) < fmt.Sprint(first)) {
			first, found = key, true
		}
	}
	return first, found
}

func badEstimate(node string, h float64) error {
	return fmt.Errorf("the heuristic gives %v at %s, but an estimate must be 0 or more", h, node)
}
