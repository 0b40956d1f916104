package mapfile

import (
	"bytes"
	"cmp"
	"image"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// A maze is a picture's cells as text, with a line break after each row.
type maze struct {
	cells         []byte
	width, height int
}

func (m maze) at(p image.Point) *byte { return &m.cells[p.Y*(m.width+1)+p.X] }

// finishMaze refuses colours that no option has settled, closes the way round the outside, and finds the ends.
func finishMaze(s *source, r *pathkit.GridRecipe) error {
	m := maze{cells: []byte(r.Text)}
	m.width = bytes.IndexByte(m.cells, '\n')
	m.height = len(m.cells) / (m.width + 1)
	if i := slices.IndexFunc(m.cells, isTint); i >= 0 {
		return s.errorAt(0, "the pixel at %v is %s, which is neither wall, floor nor a mark: "+
			"if such pixels are walls, add %s; if they are open, add %s; if the dark ones are walls, add %s",
			pathkit.Cell{Row: i / (m.width + 1), Col: i % (m.width + 1)}, hueOf(m.cells[i]),
			optColours.advice("wall"), optColours.advice("open"), optColours.advice("brightness"))
	}
	marked := bytes.IndexByte(m.cells, spareMark) >= 0
	if marked {
		m.cells = bytes.ReplaceAll(m.cells, []byte{spareMark}, []byte{pathkit.Open})
	}
	sides := sidesOf(m.wallBounds())
	if slices.ContainsFunc(sides, m.mostlyOpen) { // The outer wall is no rectangle, or there is none.
		m.divideMargin(m.convexWall())
		sides = sidesOf(image.Rect(0, 0, m.width, m.height))
	} else {
		m.divideMargin(m.rectangularWall(sides))
	}
	r.Text = string(m.cells)
	for _, pair := range [][2]int{{0, 2}, {3, 1}} { // top and bottom, then left and right
		start, goal := m.onlyGap(sides[pair[0]]), m.onlyGap(sides[pair[1]])
		if start != nil && goal != nil && !marked && !r.RandomEnds {
			r.Start, r.Goal = cmp.Or(r.Start, start), cmp.Or(r.Goal, goal)
		}
	}
	return nil
}

// wallBounds is the smallest rectangle that holds every wall, or the one within it that leaves out a caption.
func (m maze) wallBounds() image.Rectangle {
	inRow, inColumn := make([]int, m.height), make([]int, m.width)
	for y := range m.height {
		for x, cell := range m.cells[y*(m.width+1):][:m.width] {
			if cell == pathkit.Wall {
				inRow[y]++
				inColumn[x]++
			}
		}
	}
	// The rows and columns of an outer wall are among the fullest, and a maze takes up most of its picture.
	core := image.Rectangle{}
	core.Min.X, core.Max.X = span(inColumn, slices.Max(inColumn)/2)
	core.Min.Y, core.Max.Y = span(inRow, slices.Max(inRow)/2)
	around := core.Inset(-1)
	if 2*core.Dx()*core.Dy() > m.width*m.height && around.In(image.Rect(0, 0, m.width, m.height)) &&
		!slices.ContainsFunc(sidesOf(around), func(s side) bool { return len(m.openings(s)) < len(s.cells) }) {
		return core
	}
	left, right := span(inColumn, 0)
	top, bottom := span(inRow, 0)
	return image.Rect(left, top, right, bottom)
}

// span returns the shortest range that holds every count above a bound.
func span(counts []int, bound int) (from, to int) {
	for i, n := range counts {
		if n > bound {
			to = i + 1
		} else if to == 0 {
			from = i + 1
		}
	}
	return min(from, to), to
}

// A side is one edge of a rectangle of cells, from left to right or from top to bottom.
type side struct {
	cells   []image.Point
	outward image.Point
}

// sidesOf returns the top, right, bottom and left.
func sidesOf(r image.Rectangle) []side {
	sides := []side{{nil, image.Pt(0, -1)}, {nil, image.Pt(1, 0)}, {nil, image.Pt(0, 1)}, {nil, image.Pt(-1, 0)}}
	for x := r.Min.X; x < r.Max.X; x++ {
		sides[0].cells = append(sides[0].cells, image.Pt(x, r.Min.Y))
		sides[2].cells = append(sides[2].cells, image.Pt(x, r.Max.Y-1))
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		sides[1].cells = append(sides[1].cells, image.Pt(r.Max.X-1, y))
		sides[3].cells = append(sides[3].cells, image.Pt(r.Min.X, y))
	}
	return sides
}

// openings returns where along a side the open cells are.
func (m maze) openings(s side) (open []int) {
	for i, p := range s.cells {
		if *m.at(p) == pathkit.Open {
			open = append(open, i)
		}
	}
	return open
}

func (m maze) mostlyOpen(s side) bool { return 2*len(m.openings(s)) >= len(s.cells) }

// onlyGap returns the middle of the one gap in a side, or nil if there is none, or several, or no wall at all.
func (m maze) onlyGap(s side) *pathkit.Cell {
	open := m.openings(s)
	if len(open) == 0 || len(open) == len(s.cells) || len(open) != open[len(open)-1]-open[0]+1 {
		return nil
	}
	p := s.cells[open[(len(open)-1)/2]]
	return &pathkit.Cell{Row: p.Y, Col: p.X}
}
