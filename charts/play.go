package charts

import (
	"errors"
	"fmt"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/player"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Play shows searches of a map in the step player, side by side on one clock.
// The arguments are algorithms, slices of algorithms, functions of your own, and options:
//
//	charts.Play(maze, pathkit.BFS(), pathkit.DFS())
//	charts.Play(maze, mySearch, pathkit.AStar())
//
// A function takes the map, and perhaps an h such as func(pathkit.Cell) float64, and
// returns its route. It is shown as [pathkit.Follow] sees it, and gets no verdict.
//
// Controls such as [WeightSlider] and [MapMenu] make the figure live: moving one
// searches again at once, in the browser, and charts such as [CurveOf] follow.
//
// That goes for your own code too: the figure stores as much of it as the cell
// uses, and the browser runs the cell again, as far as this call.
//
// A [pathkit.Space] is drawn as its search tree, or with [OnGrid]. Such a search, and one
// that holds a function of your own, is recorded by the cell. A figure holds 8 MB of recordings.
func Play[N comparable](m pathkit.Map[N], arguments ...any) *Figure {
	return showPlayer("Play", m, arguments)
}

// Draw shows a map with no search on it. It takes [Route], [Mark], [Field], [Flow], [Arrows] and [Dashed].
func Draw[N comparable](m pathkit.Map[N], arguments ...any) *Figure {
	return showPlayer("Draw", m, arguments)
}

// playSettings is what the arguments of a player ask for.
type playSettings struct {
	heading
	m          scene.AnyMap // what is drawn: with [OnGrid], the grid
	describe   func([]scene.Searcher) (scene.Spec, error)
	spec       scene.Spec
	searchers  []scene.Searcher
	algorithms []scene.Choice // those of the searchers
	program    scene.Program
}

// playOption is an Option of [Play], [Draw] and [Sandbox].
type playOption struct {
	name  string
	apply func(*playSettings) error
	early bool // it comes before any search is recorded
	late  bool // it needs all the controls to be in place
}

func (playOption) isOption() {}

// showPlayer is kept out of line, or each cell would compile it again.
//
//go:noinline
func showPlayer(function string, m scene.AnyMap, arguments []any) *Figure {
	return figure.UnlessToDo(func() *Figure { return newPlayer(function, m, arguments).Show() })
}

func newPlayer(function string, m scene.AnyMap, arguments []any) *Figure {
	s := &playSettings{m: m}
	s.describe = func(all []scene.Searcher) (scene.Spec, error) { return scene.Describe(m, all...) }
	s.program.Record = func(searcher scene.Searcher) (scene.Search, error) { return scene.Record(m, searcher) }
	options, err := s.read(function, arguments)
	apply := func(early, late bool) {
		for _, option := range options {
			if err != nil || option.early != early || option.late != late {
				continue
			}
			err = option.apply(s)
			if err != nil {
				err = fmt.Errorf("charts.%s %w", option.name, err)
			}
		}
	}
	apply(true, false)
	if err == nil {
		s.spec, err = s.describe(s.searchers)
	}
	apply(false, false)
	apply(false, true)
	if err == nil {
		err = s.enliven()
	}
	if err != nil {
		return figure.Failed(err)
	}
	return player.Figure(s.spec, s.Title, s.Caption)
}

func (s *playSettings) read(function string, arguments []any) (options []playOption, err error) {
	for _, argument := range arguments {
		if s.take(argument) {
			continue
		}
		found, ok, err := searchersIn(function, argument)
		if err != nil {
			return nil, err
		}
		if ok {
			s.searchers = append(s.searchers, found...)
			continue
		}
		switch argument := argument.(type) {
		case playOption:
			options = append(options, argument)
		case stepOption:
			options = append(options, argument.forPlayer())
		case pathkit.Heuristic, pathkit.Variant:
			return nil, fmt.Errorf("charts.%s takes %v only inside an algorithm, "+
				"as in pathkit.AStar(pathkit.Manhattan)", function, argument)
		case chartOption:
			return nil, fmt.Errorf("charts.%s does not take charts.%s", function, argument.name)
		default:
			return nil, fmt.Errorf("charts.%s does not take an argument of type %T: "+
				"pass searches such as pathkit.BFS(), functions of your own, and options", function, argument)
		}
	}
	shareHeuristic(s.searchers)
	for _, searcher := range s.searchers {
		s.algorithms = append(s.algorithms, s.program.Choice(searcher))
	}
	switch {
	case function == "Draw" && len(s.algorithms) > 0:
		return nil, errors.New("charts.Draw shows a map alone: use charts.Play to search it")
	case function == "Play" && len(s.algorithms) == 0:
		return nil, errors.New("charts.Play needs a search, as in charts.Play(maze, pathkit.BFS())")
	}
	return options, nil
}

// Autoplay makes a player run once when it comes into view, unless the reader has asked for less motion.
func Autoplay() Option {
	return playOption{name: "Autoplay", apply: func(s *playSettings) error { s.spec.Autoplay = true; return nil }}
}
