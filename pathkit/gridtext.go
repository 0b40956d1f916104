package pathkit

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// TextGrid reads a grid drawn in text, with rows on lines of their own or split by "/":
//
//	#  wall           S  start, on an open cell    ~    marsh, cost 5
//	.  open, cost 1   G  goal, on an open cell     =    road, cost 0.5
//	                                               1-9  that cost
//
// There may be several of S and of G. Blank lines, and spaces around a row, are ignored.
func TextGrid(text string, options ...GridOption) *Grid {
	return GridRecipe{Text: text}.build(options)
}

// TextError is a mistake in the text of a grid or a graph.
type TextError struct {
	Line    int // counted from 1
	Problem string
}

// Error gives the problem, which names its own place in the map.
func (e *TextError) Error() string { return e.Problem }

// A drawing is a grid's cells and ends, before any rules of movement apply.
type drawing struct {
	cells         []byte
	width         int
	starts, goals []Cell
}

func parseGrid(text string) (drawing, error) {
	d := drawing{cells: make([]byte, 0, min(len(text), MaxCells))}
	number := 0
	for line := range strings.Lines(text) {
		number++
		for row := range strings.SplitSeq(line, "/") {
			if problem := d.addRow(strings.TrimSpace(row)); problem != "" {
				return d, &TextError{number, problem}
			}
		}
	}
	if len(d.cells) == 0 {
		return d, &TextError{1, "the grid is empty"}
	}
	return d, nil
}

// addRow adds a row of text to the drawing, or says what is wrong with it.
func (d *drawing) addRow(text string) (problem string) {
	if text == "" {
		return ""
	}
	if d.width == 0 {
		d.width = len(text)
	}
	row := len(d.cells) / d.width
	if len(d.cells)+len(text) > MaxCells {
		return fmt.Sprintf("the grid has more than the limit of %d cells", MaxCells)
	}
	for col := range len(text) {
		symbol := text[col]
		switch {
		case isTerrain(symbol):
		case symbol == 'S' || symbol == 's':
			d.starts, symbol = append(d.starts, Cell{row, col}), Open
		case symbol == 'G' || symbol == 'g':
			d.goals, symbol = append(d.goals, Cell{row, col}), Open
		default:
			stray, _ := utf8.DecodeRuneInString(text[col:])
			return fmt.Sprintf("the grid has %q at %v, but a cell must be one of # . S G ~ = or 1 to 9",
				stray, Cell{row, col})
		}
		d.cells = append(d.cells, symbol)
	}
	if len(text) != d.width {
		return fmt.Sprintf("row %d of the grid is %d cells wide, but row 0 is %d (rows count from 0)",
			row, len(text), d.width)
	}
	return ""
}

func isTerrain(symbol byte) bool {
	return symbol == Open || symbol == Wall || symbol == Marsh || symbol == Road || '1' <= symbol && symbol <= '9'
}

// drawRows writes cells as parseGrid reads them. An S hides a G.
func drawRows(cells []byte, width int, starts, goals []Cell) string {
	height := len(cells) / width
	text := make([]byte, 0, len(cells)+height)
	for row := range slices.Chunk(cells, width) {
		text = append(append(text, row...), '\n')
	}
	for i, ends := range [][]Cell{goals, starts} {
		for _, c := range ends {
			if c.Row >= 0 && c.Row < height && c.Col >= 0 && c.Col < width {
				text[c.Row*(width+1)+c.Col] = "GS"[i]
			}
		}
	}
	return string(text[:len(text)-1])
}
