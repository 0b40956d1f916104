package mapfile

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/pathlab-go/pathlab/pathkit"
)

// ReadGrid reads a text grid, a Moving AI map or a PNG maze.
//
// A Moving AI map has 8-way moves and no ends: give it some with pathkit.From and
// pathkit.To, or from [ReadScenarios]. In a picture, each pixel is a cell and black
// ones are walls; the start and goal are two coloured marks, or the gaps in the outer wall.
func ReadGrid(path string, options ...pathkit.GridOption) (*pathkit.Grid, error) {
	return withFile(path, func(s *source) (*pathkit.Grid, error) {
		return readGrid(s, cmp.Or(s.format(), textGrid), options)
	})
}

func readGrid(s *source, f format, options []pathkit.GridOption) (*pathkit.Grid, error) {
	s.expectGrid()
	var recipe pathkit.GridRecipe
	var err error
	switch f {
	case textGrid:
		recipe, err = readTextGrid(s)
	case movingAI:
		recipe, err = readMovingAI(s)
	case pngMaze:
		recipe, err = readPNG(s)
	default:
		err = s.errorAt(0, "this is %s, not a grid", f)
	}
	if err != nil {
		return nil, err
	}
	for _, option := range options {
		if err := option(&recipe); err != nil {
			return nil, err
		}
	}
	if f == pngMaze {
		if err := finishMaze(s, &recipe); err != nil {
			return nil, err
		}
	}
	grid := recipe.Build()
	if mistake, ok := errors.AsType[*pathkit.TextError](grid.Err()); ok {
		return nil, s.errorAt(mistake.Line, "%w", mistake)
	}
	if err := grid.Err(); err != nil {
		return nil, s.errorAt(0, "%w", err)
	}
	return grid, nil
}

// readTextGrid keeps blank lines, so that pathkit's line numbers are the file's.
func readTextGrid(s *source) (pathkit.GridRecipe, error) {
	var text strings.Builder
	for line, ok := s.nextLine(); ok; line, ok = s.nextLine() {
		text.Write(bytes.TrimSpace(line))
		text.WriteByte('\n')
		if text.Len()-s.line > pathkit.MaxCells {
			return pathkit.GridRecipe{}, s.errorf("the grid has more than the limit of %d cells", pathkit.MaxCells)
		}
	}
	return pathkit.GridRecipe{Text: text.String()}, s.linesErr()
}

// checkGridSize refuses the size that a header claims, before anything is allocated for it.
func (s *source) checkGridSize(width, height int) error {
	if width > pathkit.MaxCells/height {
		return s.errorf("the map is %d × %d, which is more than the limit of %d cells (8192 × 8192)",
			width, height, pathkit.MaxCells)
	}
	return nil
}
