package charts

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Named gives a search of your own the name that figures show, in place of the function's.
func Named(name string, function any) Option {
	return namedFunction{Algorithm: pathkit.Algorithm{Label: name}, Function: function}
}

type namedFunction scene.Searcher

func (namedFunction) isOption() {}

// searchersIn returns the searches that an argument of the named function stands for, and whether it is one at all.
func searchersIn(function string, argument any) (found []scene.Searcher, ok bool, err error) {
	switch argument := argument.(type) {
	case pathkit.Algorithm:
		return scene.Searchers(argument), true, nil
	case []pathkit.Algorithm:
		return scene.Searchers(argument...), true, nil
	case namedFunction:
		if reflect.ValueOf(argument.Function).Kind() != reflect.Func {
			err = errors.New("charts.Named takes a function of your own: to name one of pathkit's searches, " +
				"give it pathkit.Label")
		}
		return []scene.Searcher{scene.Searcher(argument)}, true, err
	case func(...pathkit.Option) pathkit.Algorithm:
		return nil, true, fmt.Errorf("charts.%s was given a search without its brackets: "+
			"write pathkit.BFS(), not pathkit.BFS", function)
	case func() Option:
		return nil, true, fmt.Errorf("charts.%s was given an option without its brackets: "+
			"write charts.Editing(), not charts.Editing", function)
	case pathkit.GridOption:
		return nil, true, fmt.Errorf("charts.%s takes a grid's option only inside the grid, "+
			"as in grid.With(pathkit.Moves(8))", function)
	}
	if reflect.ValueOf(argument).Kind() == reflect.Func {
		return []scene.Searcher{scene.OfFunction(argument)}, true, nil
	}
	return nil, false, nil
}

// shareHeuristic gives functions that take an h the one that the first informed search among them uses.
func shareHeuristic(all []scene.Searcher) {
	informed := slices.IndexFunc(all, isInformed)
	for i := range all {
		if informed >= 0 && all[i].TakesH() {
			all[i].Heuristic = all[informed].Heuristic
		}
	}
}
