package mapfile

import (
	"image"

	"github.com/pathlab-go/pathlab/pathkit"
)

// findInk lets the commonest dark colour be the walls of a picture that has no black, or
// the commonest light one the floor of a picture that has no white. A mere spot does not count.
func (m maze) findInk(cell byte) {
	var counts [256]int
	for _, c := range m.cells {
		counts[c]++
	}
	ink, most := cell, max(m.width, m.height)-1
	for tint := byte(firstTint); isTint(tint) && counts[cell] == 0; tint++ {
		if byBrightness(tint) == cell && counts[tint] > most {
			ink, most = tint, counts[tint]
		}
	}
	for i, c := range m.cells {
		if c == ink {
			m.cells[i] = cell
		}
	}
}

// A patch is pixels of one hue that touch.
type patch struct {
	hue    string
	cells  []int
	bounds image.Rectangle
}

// takeMarks opens the marks, and returns them as the start and goal if there are two. Marks are up
// to four spots of red or green, or two spots of different hues where there is no other colour.
func (m maze) takeMarks() (start, goal *pathkit.Cell) {
	const mostMarks = 4
	var marks, spots []patch
	patches, seen := 0, make([]bool, len(m.cells))
	for i, cell := range m.cells {
		if !isTint(cell) || seen[i] || hueOf(cell) == "grey" {
			continue
		}
		p := m.patchAt(i, seen)
		patches++
		if max(p.bounds.Dx(), p.bounds.Dy()) > max(2, max(m.width, m.height)/4) {
			continue
		}
		spots = append(spots[:min(len(spots), 2)], p)
		if p.hue == "red" || p.hue == "green" {
			marks = append(marks, p)
		}
		if len(marks) > mostMarks {
			return nil, nil
		}
	}
	if patches == 2 && len(spots) == 2 && spots[0].hue != spots[1].hue {
		marks = spots
	}
	open := byte(spareMark)
	if len(marks) == 2 {
		start, goal, open = marks[0].centre(), marks[1].centre(), pathkit.Open
		if marks[0].hue != marks[1].hue && (marks[0].hue == "red" || marks[1].hue == "green") {
			start, goal = goal, start
		}
	}
	for _, mark := range marks {
		for _, i := range mark.cells {
			m.cells[i] = open
		}
	}
	return start, goal
}

func (m maze) patchAt(first int, seen []bool) patch {
	p, stride := patch{hue: hueOf(m.cells[first]), cells: []int{first}}, m.width+1
	seen[first] = true
	for done := 0; done < len(p.cells); done++ {
		i := p.cells[done]
		p.bounds = p.bounds.Union(image.Rect(i%stride, i/stride, i%stride+1, i/stride+1))
		for _, next := range [4]int{i - 1, i + 1, i - stride, i + stride} {
			if next >= 0 && next < len(seen) && !seen[next] && m.cells[next]>>1 == m.cells[first]>>1 {
				seen[next], p.cells = true, append(p.cells, next)
			}
		}
	}
	return p
}

func (p patch) centre() *pathkit.Cell {
	sum := p.bounds.Min.Add(p.bounds.Max)
	return &pathkit.Cell{Row: (sum.Y - 1) / 2, Col: (sum.X - 1) / 2}
}
