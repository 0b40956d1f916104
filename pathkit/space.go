package pathkit

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
)

// ErrBudget is wrapped by the error of a search that met more states than its [Space] allows.
var ErrBudget = errors.New("the search ran out of budget")

// Space is a map of your own, given as a function from a state to its
// neighbours. It may be endless: a search numbers states as it meets them, and
// stops with [ErrBudget] after a million, or as many as [Space.Budget] says.
type Space[S comparable] struct {
	start, goal S
	neighbours  func(S) []S
	cost        func(from, to S) float64
	isGoal      func(S) bool
	reversible  bool
	budget      int
	tracer      *Tracer[S]
}

// NewSpace makes a space in which every step costs 1.
func NewSpace[S comparable](start, goal S, neighbours func(S) []S) *Space[S] {
	return &Space[S]{start: start, goal: goal, neighbours: neighbours, budget: 1_000_000}
}

// Costs returns the space with a price on each step.
//
// A search prices only the steps out of the states that it settles. Dijkstra and
// A* fail if one of those costs less than 0, but they stop at the goal, and a
// negative step that they never came to may hide a cheaper route. So their route
// is a cheapest one provided that no step anywhere is negative. If some may be,
// use [BellmanFord], which prices every step in reach and so needs a space that ends.
func (s *Space[S]) Costs(cost func(from, to S) float64) *Space[S] {
	changed := *s
	changed.cost = cost
	return &changed
}

// Until returns the space with any state that passes the test as a goal.
// Heuristics are still handed the goal that the space was made with.
func (s *Space[S]) Until(isGoal func(S) bool) *Space[S] {
	changed := *s
	changed.isGoal = isGoal
	return &changed
}

// Reversible returns the space with your promise that every step can be undone
// by another, which a search from the goal needs.
func (s *Space[S]) Reversible() *Space[S] {
	changed := *s
	changed.reversible = true
	return &changed
}

// Budget returns the space with another limit on the states that a search may meet.
func (s *Space[S]) Budget(states int) *Space[S] {
	changed := *s
	changed.budget = states
	return &changed
}

// Start is the state where the route begins.
func (s *Space[S]) Start() S { return s.start }

// Goal is the state where the route ends.
func (s *Space[S]) Goal() S { return s.goal }

// Starts lists the one state where the route begins.
func (s *Space[S]) Starts() []S { return []S{s.start} }

// IsGoal reports whether a state passes the test given to [Space.Until] or, without one, is the goal.
func (s *Space[S]) IsGoal(state S) bool {
	if s.isGoal != nil {
		return s.isGoal(state)
	}
	return state == s.goal
}

// Neighbours lists the states one step from the given one.
func (s *Space[S]) Neighbours(state S) []S { return s.tracer.asked(state, s.neighbours(state)) }

// Estimator returns a [HeuristicFunc] or a [HeuristicTable] as a function of one state, for a search of your own.
// Unlike [Estimates] it explores nothing, so the space may be endless.
func (s *Space[S]) Estimator(h Heuristic) (func(S) float64, error) {
	if h.Name == "zero" {
		return func(S) float64 { return 0 }, nil
	}
	if h.Name != "func" && h.Name != "table" {
		return nil, notForStates(h)
	}
	estimate, err := ownFunction(h, s.numbered(), false)
	if err != nil {
		return nil, err
	}
	return func(state S) float64 { return h.scale() * estimate(state, s.goal) }, nil
}

func notForStates(h Heuristic) error {
	return fmt.Errorf("the %s heuristic knows nothing of your states: use HeuristicFunc or HeuristicTable", h)
}

// Tracer lets a search of your own show more of itself when it is played.
func (s *Space[S]) Tracer() *Tracer[S] { return s.tracer }

// Cost is the price of one step, or +Inf if the states are not neighbours.
func (s *Space[S]) Cost(from, to S) float64 {
	if !slices.Contains(s.neighbours(from), to) {
		return math.Inf(1)
	}
	return s.price(from, to)
}

func (s *Space[S]) price(from, to S) float64 {
	if s.cost == nil {
		return 1
	}
	return s.cost(from, to)
}

// Err is the mistake, if any, that was made in setting the space up.
func (s *Space[S]) Err() error {
	switch {
	case s == nil:
		return errNoMap
	case s.neighbours == nil:
		return errors.New("the space has no neighbours function")
	case s.budget < 1 || s.budget > MaxNodes:
		return fmt.Errorf("the budget must be from 1 to %d states, not %d", MaxNodes, s.budget)
	case s.isGoal != nil:
		return checkStates(s.start)
	}
	return checkStates(s.start, s.goal)
}

// checkStates refuses what the compiler takes as comparable, but a search could never recognise again.
func checkStates(states ...any) error {
	for _, state := range states {
		if state != nil && !reflect.ValueOf(state).Comparable() {
			return fmt.Errorf("the state %v holds a slice, map or function, which == cannot compare: "+
				"use an array or a string", state)
		}
		if again := state; again != state {
			return fmt.Errorf("the state %v holds NaN, so it is not equal to itself", state)
		}
	}
	return nil
}

//lint:ignore U1000 The linter cannot see that a generic type fits a generic interface.
func (s *Space[S]) numbered() numbering[S] {
	return &explored[S]{space: s, stateTable: newStateTable[S]()}
}

//lint:ignore U1000 The linter cannot see that a generic type fits a generic interface.
func (s *Space[S]) traced(t *Tracer[S]) Map[S] {
	traced := *s
	traced.tracer = t
	return &traced
}

// explored is the part of a space that one search has met.
//
//lint:ignore U1000 The linter cannot see that a generic type fits a generic interface.
type explored[S comparable] struct {
	space *Space[S]
	stateTable[S]
	// links holds every step, once exploreAll has run. They can then be followed backwards.
	links []Link
}

func (x *explored[S]) relay() relay       { return relayTo(x.space.tracer, x) }
func (x *explored[S]) size() int          { return len(x.states) }
func (x *explored[S]) label(id ID) string { return fmt.Sprint(x.states[id]) }
func (x *explored[S]) node(id ID) S       { return x.states[id] }

func (x *explored[S]) nodes(ids []ID) []S {
	states := make([]S, len(ids))
	for i, id := range ids {
		states[i] = x.states[id]
	}
	return states
}

func (x *explored[S]) find(state S, _ string) (ID, error) { return x.number(state), nil }

func (x *explored[S]) ends(starts, goals []ID) (_, _ []ID, err error) {
	starts = append(starts, x.number(x.space.start))
	if x.space.isGoal == nil {
		goals = append(goals, x.number(x.space.goal))
	}
	return starts, goals, nil
}

// explorable is the numbering of any space. Code that named explored[N] in its
// place would have all of Space compiled for the nodes of grids and graphs too.
type explorable interface{ exploreAll(*loop) }

// exploreAll numbers every state that l could meet, and notes the steps between them. It fails l's search
// if it cannot. A search never goes past a goal, so this does only where the space says that there is a way back.
func (x *explored[S]) exploreAll(l *loop) {
	e, reversible := l.engine, x.space.reversible
	x.links = []Link{}
	for id := ID(0); int(id) < len(x.states) && e.err == nil; id++ {
		if reversible || !e.goalTest(id) {
			for _, step := range l.network.edges(id, None, &l.spare) {
				x.links = append(x.links, Link{From: id, To: id + step.offset, Cost: step.cost, OneWay: true})
			}
		}
	}
	l.network = newAdjacency(len(x.states), x.links, false)
}

func (x *explored[S]) connect(l *loop) error {
	l.stepCost = 8 // A guess: nothing is known of the costs yet.
	if x.links != nil {
		l.network = newAdjacency(len(x.states), x.links, l.backward)
		return nil
	}
	if l.backward && !x.space.reversible {
		return errors.New("searching back from the goal needs steps that can be undone: if yours can, " +
			"add .Reversible() to the space")
	}
	if isGoal := x.space.isGoal; isGoal != nil {
		l.isGoal = func(id ID) bool { return isGoal(x.states[id]) }
	}
	l.signed = x.space.cost != nil && l.engine.algorithm.takesNegativeCosts()
	l.network = &explorer[S]{x, l}
	return nil
}

func (x *explored[S]) estimator(l *loop, h Heuristic) (estimator, error) {
	switch h.Name {
	case "":
		return nil, nil
	case "func", "table":
		return bindOwn(l, h, x, x.space.goal)
	}
	return nil, notForStates(h)
}

// An explorer is the network of a space, for one loop.
type explorer[S comparable] struct {
	*explored[S]
	loop *loop
}

func (x *explorer[S]) edges(node, _ ID, spare *[]edge) []edge {
	e := x.loop.engine
	if len(x.states) > x.space.budget && !e.done {
		e.fail(fmt.Errorf("%w: it met more than %d states without an answer (the space may be endless, "+
			"or may need a larger Budget)", ErrBudget, x.space.budget))
		return nil
	}
	state, edges := x.states[node], (*spare)[:0]
	neighbours := x.space.neighbours(state)
	for i, next := range x.numberAll(neighbours) {
		from, to := state, neighbours[i]
		if x.loop.backward {
			from, to = to, from
		}
		cost := x.space.price(from, to)
		switch {
		case !(math.Abs(cost) <= 1e200):
			e.fail(fmt.Errorf("the step from %v to %v costs %v, but a cost must be a finite number, at most 1e200",
				from, to, cost))
			return nil
		case cost < 0 && !x.loop.signed:
			e.fail(refuseNegative(&e.algorithm, fmt.Sprint(from), fmt.Sprint(to), cost))
			return nil
		}
		edges = append(edges, edge{next.id - node, cost})
	}
	x.loop.grow(len(x.states))
	if e.both {
		e.sides[1-oneIf(x.loop.backward)].grow(len(x.states))
	}
	*spare = edges
	return edges
}
