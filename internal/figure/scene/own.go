package scene

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"strings"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A Searcher is what one pane plays: one of pathkit's algorithms, or a plain function.
type Searcher struct {
	// A function's Algorithm has no Kind. Its Label names the pane, and its
	// Heuristic is the h that is handed to a function which takes one.
	pathkit.Algorithm
	Function any
	// CellOf, if a space is shown on a grid, gives the cell of a state.
	CellOf func(state any) (ID, error)
}

// Searchers returns the searchers of some algorithms.
func Searchers(algorithms ...pathkit.Algorithm) (all []Searcher) {
	for _, a := range algorithms {
		all = append(all, Searcher{Algorithm: a})
	}
	return all
}

// YourSearch names the pane of a learner's search that has no name of its own.
const YourSearch = "Your search"

// OfFunction returns the searcher of a plain function, under the name that it was declared with.
func OfFunction(function any) Searcher {
	name := YourSearch
	if f := reflect.ValueOf(function); f.Kind() == reflect.Func && !f.IsNil() {
		full := runtime.FuncForPC(f.Pointer()).Name() // "main.beam", "main.beam.func1" or "main.(*lpa).repair-fm"
		full, _, _ = strings.Cut(strings.TrimSuffix(full, "-fm"), "[...]")
		last := full[strings.LastIndexByte(full, '.')+1:]
		if unnumbered := strings.TrimRight(last, "0123456789"); unnumbered != "func" && unnumbered != "" && last != "main" {
			name = last
		}
	}
	return Searcher{Algorithm: pathkit.Algorithm{Label: name}, Function: function}
}

// TakesH reports whether the searcher is a function that is handed a heuristic.
func (s Searcher) TakesH() bool {
	f := reflect.TypeOf(s.Function)
	return f != nil && f.Kind() == reflect.Func && f.NumIn() == 2
}

// Own reports whether the searcher holds a learner's code, which only the cell's own program can run.
func (s Searcher) Own() bool { return s.Function != nil || !s.Traits().Portable }

// JudgedStyle is that of a learner's function whose frontier a check has worked out. It keeps the style's numbers.
func JudgedStyle(s events.Style) events.Style {
	return events.Style{
		Frontier: "Frontier", UnknownTies: true, Followed: true, Judged: true,
		Number: s.Number, Meaning: s.Meaning, GWeight: s.GWeight, HWeight: s.HWeight, CountsSteps: s.CountsSteps,
	}
}

// Solve runs a searcher on a map for its result alone.
func Solve(m pathkit.Untyped, s Searcher) (events.Result, error) {
	if s.Function == nil {
		return m.Run(s.Algorithm, nil)
	}
	trace, err := Trace(m, s)
	if err != nil {
		return events.Result{}, err
	}
	result := trace.Log.Result
	result.Found, result.Cost = trace.Found, trace.Cost // A log counts any route as found, and leaves a gap unpriced.
	return result, nil
}

// Trace runs a searcher on a map to its end, and keeps what it did.
func Trace(m pathkit.Untyped, s Searcher) (*pathkit.UntypedTrace, error) {
	trace, err := s.trace(m)
	if s.Function != nil && trace != nil && err != nil {
		return nil, fmt.Errorf("%v was stopped: %w", s.Algorithm, err)
	}
	return trace, err
}

// trace returns, with the error, as much as there is of a search that was stopped.
func (s Searcher) trace(m pathkit.Untyped) (*pathkit.UntypedTrace, error) {
	if s.Function == nil {
		return m.Record(s.Algorithm)
	}
	if err := checkFunction(s, m); err != nil {
		return nil, err
	}
	h, err := s.estimator(m)
	if err != nil {
		return nil, fmt.Errorf("%v takes a heuristic, but none can be handed to it: %w", s.Algorithm, err)
	}
	var failure error
	trace, err := m.Follow(func(traced any) (route any) {
		route, failure = call(s, reflect.TypeOf(m.NoNodes), traced, h)
		return route
	})
	switch {
	case failure != nil:
		return nil, fmt.Errorf("%v failed: %w", s.Algorithm, failure)
	case trace == nil:
		return nil, fmt.Errorf("%v cannot be played: %w", s.Algorithm, err)
	}
	return trace, err
}

// estimator makes the h that a function is handed, if it takes one.
func (s Searcher) estimator(m pathkit.Untyped) (any, error) {
	switch {
	case !s.TakesH():
		return nil, nil
	case isSpace(m) && s.Heuristic.Name == "":
		return nil, errors.New("a space has no default, so put pathkit.AStar(yourH) beside it, " +
			"or wrap it in a function of the space alone that passes yours")
	}
	return m.Estimator(s.Heuristic)
}

// checkFunction accepts a function of the map, and perhaps of h, whose first result is a route.
func checkFunction(s Searcher, on pathkit.Untyped) error {
	f, m, route := reflect.TypeOf(s.Function), reflect.TypeOf(on.Map), reflect.TypeOf(on.NoNodes)
	h := reflect.FuncOf([]reflect.Type{route.Elem()}, []reflect.Type{reflect.TypeOf(0.0)}, false)
	if f.Kind() != reflect.Func || reflect.ValueOf(s.Function).IsNil() {
		return errors.New("a search of your own must be a function, and not nil")
	}
	takes := !f.IsVariadic() && (f.NumIn() == 1 || f.NumIn() == 2 && h.AssignableTo(f.In(1))) && m.AssignableTo(f.In(0))
	if !takes || f.NumOut() == 0 || !f.Out(0).ConvertibleTo(route) || f.Out(0).Kind() != reflect.Slice {
		return fmt.Errorf("%v is a %v, but a search of this map is a func(%v) %v: wrap yours in one that is",
			s.Algorithm, f, m, route)
	}
	return nil
}

// call calls a checked function, and returns its route. Of any further results, only an error counts.
func call(s Searcher, route reflect.Type, m, h any) (_ any, failure error) {
	f, arguments := reflect.ValueOf(s.Function), []reflect.Value{reflect.ValueOf(m), reflect.ValueOf(h)}
	results := f.Call(arguments[:f.Type().NumIn()])
	failure, _ = results[len(results)-1].Interface().(error)
	return results[0].Convert(route).Interface(), failure
}
