package charts

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// AsTree opens a player with each search drawn as its search tree, and not on its map. The reader can switch.
func AsTree() Option {
	return playOption{name: "AsTree", apply: func(s *playSettings) error {
		if len(s.spec.Searches) == 0 {
			return errors.New("needs a search to draw the tree of: use it with charts.Play")
		}
		s.spec.AsTree = true
		return nil
	}}
}

// OnGrid shows the searches of a [pathkit.Space] on a grid. The function gives the cell of
// a state, and any number of states may share one. [Route], [Mark] and [Field] then take that grid's cells.
func OnGrid[S comparable](grid *pathkit.Grid, cellOf func(state S) pathkit.Cell) Option {
	if cellOf == nil {
		return onGrid(grid, reflect.TypeFor[S](), nil)
	}
	return onGrid(grid, reflect.TypeFor[S](), func(state any) pathkit.Cell { return cellOf(state.(S)) })
}

// onGrid is OnGrid without the type parameter, which every cell would compile again.
func onGrid(grid *pathkit.Grid, state reflect.Type, cellOf func(any) pathkit.Cell) Option {
	return playOption{name: "OnGrid", early: true, apply: func(s *playSettings) error {
		switch s.m.(type) {
		case *pathkit.Grid, *pathkit.Graph:
			return errors.New("is for a pathkit.Space, and can be given once: a grid or a graph is drawn as it is")
		}
		space, err := pathkit.Untype(s.m)
		if err != nil {
			return nil //nolint:nilerr // Describing the space reports it.
		}
		switch own := reflect.TypeOf(space.NoNodes).Elem(); {
		case cellOf == nil:
			return errors.New("needs a function that gives the cell of a state")
		case state != own:
			return fmt.Errorf("was given a function of %v, but the states of this space are of type %v", state, own)
		}
		backdrop, err := scene.Describe(grid)
		if err != nil {
			return fmt.Errorf("cannot draw its grid: %w", err)
		}
		s.showOn(grid, backdrop.Map.Grid, func(state any) (pathkit.ID, error) {
			cell := cellOf(state)
			if !grid.Contains(cell) {
				return 0, fmt.Errorf("charts.OnGrid puts the state %v on %v, which is not on the grid", state, cell)
			}
			return grid.ID(cell), nil
		})
		return nil
	}}
}

// showOn has every search of the figure, now or when a control moves, recorded with the cells of its states.
func (s *playSettings) showOn(grid *pathkit.Grid, recipe *pathkit.GridRecipe, cellOf func(any) (pathkit.ID, error)) {
	record, describe := s.program.Record, s.describe
	s.m = grid
	s.program.Record = func(searcher scene.Searcher) (scene.Search, error) {
		searcher.CellOf = cellOf
		return record(searcher)
	}
	s.describe = func(searchers []scene.Searcher) (scene.Spec, error) {
		for i := range searchers {
			searchers[i].CellOf = cellOf
		}
		spec, err := describe(searchers)
		spec.Backdrop = recipe
		return spec, err
	}
}
