package pathkit

import (
	"fmt"
	"math"

	"github.com/pathlab-go/pathlab/internal/events"
)

// Untyped is a map whose nodes go by number, whatever their type. It is for figures, and a lesson has no need of it.
//
// Go compiles a generic function again in every program that calls it, along with every generic function
// that it calls, and each cell is a program. Code that takes an Untyped is compiled once.
type Untyped struct {
	// Map is the *Grid, *Graph or *Space.
	Map any
	// NoNodes is an empty slice of its nodes, which tells their type. A reflect.Type would add to every cell's compiling.
	NoNodes any

	open      func() (_ problem, node func(ID) any, _ error)
	follow    func(search func(m any) (route any)) (*UntypedTrace, error)
	estimator func(Heuristic) (any, error)
}

// UntypedTrace is the [Trace] of an [Untyped] map.
type UntypedTrace struct {
	Result[ID]
	Log  *events.Log
	Node func(ID) any
}

// Untype forgets the type of a [Map]'s nodes. It fails if a mistake was made in building the map.
func Untype(m interface{ Err() error }) (Untyped, error) {
	if m == nil {
		return Untyped{}, errNoMap
	}
	if err := m.Err(); err != nil {
		return Untyped{}, err
	}
	built, ok := m.(interface{ untyped() Untyped })
	if !ok {
		return Untyped{}, notBuilt(m)
	}
	return built.untyped(), nil
}

func notBuilt(m any) error {
	return fmt.Errorf("a %T is not a grid, a graph or a space: for a map of your own, use pathkit.NewSpace", m)
}

func (g *Grid) untyped() Untyped  { return untype(g, listedEstimator[Cell](g)) }
func (g *Graph) untyped() Untyped { return untype(g, listedEstimator[string](g)) }

//lint:ignore U1000 The linter cannot see that a generic type fits an interface.
func (s *Space[S]) untyped() Untyped {
	return untype(s, func(h Heuristic) (any, error) { return s.Estimator(h) })
}

func listedEstimator[N comparable](m Map[N]) func(Heuristic) (any, error) {
	return func(h Heuristic) (any, error) {
		estimates, err := Estimates(m, h)
		return estimates.At, err
	}
}

func untype[N comparable](m Map[N], estimator func(Heuristic) (any, error)) Untyped {
	return Untyped{
		Map: m, NoNodes: []N(nil), estimator: estimator,
		open: func() (problem, func(ID) any, error) {
			names, err := open(m)
			return names, func(id ID) any { return names.node(id) }, err
		},
		follow: func(search func(any) any) (*UntypedTrace, error) {
			t, err := Follow(m, func(m Map[N]) []N { return search(m).([]N) })
			if t == nil {
				return nil, err
			}
			result := Result[ID]{t.Found, t.Cost, t.Steps, t.Settled, t.PeakFrontier, t.Log.Result.Path, t.Generated, t.unfinished}
			return &UntypedTrace{result, t.Log, func(id ID) any { return t.names.node(id) }}, err
		},
	}
}

// Follow is [Follow] for a function that is handed the map, and returns a slice of its nodes.
func (u Untyped) Follow(search func(m any) (route any)) (*UntypedTrace, error) {
	return u.follow(search)
}

// Estimator returns a heuristic as a function of one node, for a search that is a plain function.
func (u Untyped) Estimator(h Heuristic) (any, error) { return u.estimator(h) }

// Record is [Record] by number.
func (u Untyped) Record(a Algorithm) (*UntypedTrace, error) {
	m, node, err := u.open()
	if err != nil {
		return nil, err
	}
	log, result, err := record(m, a)
	if log == nil {
		return nil, err
	}
	return &UntypedTrace{result, log, node}, err
}

// Run is [Solve] by number. Unless yield is nil, it is handed each event, and ends the search by returning false.
func (u Untyped) Run(a Algorithm, yield func(events.Event) bool) (events.Result, error) {
	m, _, err := u.open()
	if err != nil {
		return events.Result{}, err
	}
	e, err := begin(m, a, yield != nil)
	if err != nil {
		return events.Result{}, err
	}
	defer e.release()
	if yield == nil {
		e.run(math.MaxInt)
	} else {
		(&stepper{engine: e}).numbered(yield)
	}
	return logged(e.result()), e.err
}
