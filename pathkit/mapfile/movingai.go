package mapfile

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pathlab-go/pathlab/pathkit"
)

// movingAITerrain translates a Moving AI map's symbols. Water cannot be entered
// from land, so it is a wall; swamp can, and costs no more.
var movingAITerrain = [256]byte{
	'.': pathkit.Open, 'G': pathkit.Open, 'S': pathkit.Open,
	'@': pathkit.Wall, 'O': pathkit.Wall, 'T': pathkit.Wall, 'W': pathkit.Wall,
}

func readMovingAI(s *source) (recipe pathkit.GridRecipe, err error) {
	width, height, err := readMovingAIHeader(s)
	if err != nil {
		return recipe, err
	}
	var text strings.Builder
	rows := 0
	for line, ok := s.nextFilledLine(); ok; line, ok = s.nextFilledLine() {
		for col, symbol := range line {
			if movingAITerrain[symbol] == 0 {
				stray, _ := utf8.DecodeRune(line[col:])
				return recipe, s.errorf("the map has %q at %v, but a cell must be one of . G S @ O T W",
					stray, pathkit.Cell{Row: rows, Col: col})
			}
			line[col] = movingAITerrain[symbol]
		}
		switch rows++; {
		case len(line) != width:
			return recipe, s.errorf("the row is %d cells wide, but the header says %d", len(line), width)
		case rows > height:
			return recipe, s.errorf("the map has more than the %d rows that its header says", height)
		}
		text.Write(line)
		text.WriteByte('\n')
	}
	if rows < height {
		return recipe, cmp.Or(s.linesErr(), s.errorf("the map ends after %d rows, but its header says %d",
			rows, height))
	}
	return pathkit.GridRecipe{Text: text.String(), Moves: 8}, s.linesErr()
}

func readMovingAIHeader(s *source) (width, height int, err error) {
	sizes := map[string]*int{"width": &width, "height": &height}
	for line, ok := s.nextFilledLine(); ok; line, ok = s.nextFilledLine() {
		words := strings.Fields(strings.ToLower(string(line)))
		value := strings.Join(words[1:], " ")
		switch size := sizes[words[0]]; {
		case words[0] == "type" && value == "octile":
		case words[0] == "map" && width > 0 && height > 0:
			return width, height, nil
		case size == nil:
			return 0, 0, s.errorf(`the header must be "type octile", "height N", "width N" and "map", but has %.40q`, line)
		default:
			if *size, err = strconv.Atoi(value); err != nil || *size < 1 || *size > pathkit.MaxCells {
				return 0, 0, s.errorf("the %s must be a whole number from 1 to the limit of %d, not %.40q",
					words[0], pathkit.MaxCells, value)
			}
			if err := s.checkGridSize(width, max(height, 1)); err != nil {
				return 0, 0, err
			}
		}
	}
	return 0, 0, cmp.Or(s.linesErr(), s.errorf(`the file ends before the line "map"`))
}
