package mapfile

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// A wallCell is one cell of a maze's outer wall.
type wallCell struct {
	at, outward image.Point
	gap         bool
}

// divideMargin runs a wall out to the edge of the picture, half way between each gap in the outer wall and
// the next. No route can then go round the outside, while an end may still lie in the margin by its gap.
func (m maze) divideMargin(ring []wallCell) {
	var gaps, middles []int
	for i, cell := range ring {
		if cell.gap {
			gaps = append(gaps, i)
		}
	}
	for i, from := range gaps {
		to := gaps[(i+1)%len(gaps)]
		if to <= from {
			to += len(ring)
		}
		if to-from > 1 {
			middles = append(middles, (from+to)/2%len(ring))
		}
	}
	if len(middles) < 2 {
		return // With one way in, the outside is no short cut.
	}
	for _, i := range middles {
		for p := ring[i].at; m.contains(p); p = p.Add(ring[i].outward) {
			*m.at(p) = pathkit.Wall
		}
	}
}

func (m maze) contains(p image.Point) bool { return p.In(image.Rect(0, 0, m.width, m.height)) }
func (m maze) isOpen(p image.Point) bool   { return m.contains(p) && *m.at(p) == pathkit.Open }

// rectangularWall lists the cells of four sides, clockwise.
func (m maze) rectangularWall(sides []side) (ring []wallCell) {
	for i, s := range sides {
		for _, p := range s.cells {
			ring = append(ring, wallCell{p, s.outward, m.isOpen(p)})
		}
		if i >= 2 {
			slices.Reverse(ring[len(ring)-len(s.cells):])
		}
	}
	return ring
}

// convexWall lists, clockwise, the outer wall of a maze that is round or has any other convex shape.
// It returns nil if over an eighth of the way round is open: those walls are obstacles in a field.
func (m maze) convexWall() (ring []wallCell) {
	left, right := m.hull()
	inside := func(p image.Point) bool { return m.contains(p) && left[p.Y] <= p.X && p.X <= right[p.Y] }
	var sum image.Point
	for y := range m.height {
		for p := image.Pt(left[y], y); p.X <= right[y]; p.X++ {
			if !inside(p.Add(image.Pt(0, -1))) || !inside(p.Add(image.Pt(0, 1))) || p.X == left[y] || p.X == right[y] {
				ring, sum = append(ring, wallCell{at: p}), sum.Add(p)
			}
		}
	}
	gaps, centre := 0, sum.Div(max(len(ring), 1))
	for i, cell := range ring {
		away, best := cell.at.Sub(centre), math.MinInt
		for _, step := range [4]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
			along := step.X*away.X + step.Y*away.Y
			if !inside(cell.at.Add(step)) && along > best {
				cell.outward, best = step, along
			}
		}
		// A slanting wall is jagged, and an open cell with wall behind it is only a dent.
		cell.gap = m.isOpen(cell.at) && m.isOpen(cell.at.Sub(cell.outward))
		if cell.gap {
			gaps++
		}
		ring[i] = cell
	}
	if 8*gaps > len(ring) {
		return nil
	}
	angle := func(c wallCell) float64 { return math.Atan2(float64(c.at.Y-centre.Y), float64(c.at.X-centre.X)) }
	slices.SortStableFunc(ring, func(a, b wallCell) int { return cmp.Compare(angle(a), angle(b)) })
	return ring
}

// hull returns each row's first and last column within the convex hull of the walls.
// In a row outside it, the first is after the last.
func (m maze) hull() (left, right []int) {
	var firsts, lasts []image.Point // The lasts are mirrored, so that one routine finds both sides.
	for y := range m.height {
		row := m.cells[y*(m.width+1):][:m.width]
		first := bytes.IndexByte(row, pathkit.Wall)
		if first >= 0 {
			firsts = append(firsts, image.Pt(first, y))
			lasts = append(lasts, image.Pt(m.width-1-bytes.LastIndexByte(row, pathkit.Wall), y))
		}
	}
	left, right = m.leftOfHull(firsts), m.leftOfHull(lasts)
	for y := range right {
		right[y] = m.width - 1 - right[y]
	}
	return left, right
}

// leftOfHull is half of Andrew's monotone chain, for points that are in order of row.
func (m maze) leftOfHull(points []image.Point) []int {
	var chain []image.Point
	for _, p := range points {
		for len(chain) > 1 && columnAt(chain[len(chain)-2], p, chain[len(chain)-1].Y) <= float64(chain[len(chain)-1].X) {
			chain = chain[:len(chain)-1]
		}
		chain = append(chain, p)
	}
	left := slices.Repeat([]int{m.width}, m.height)
	for i := 1; i < len(chain); i++ {
		for y := chain[i-1].Y; y <= chain[i].Y; y++ {
			left[y] = int(math.Ceil(columnAt(chain[i-1], chain[i], y)))
		}
	}
	return left
}

// columnAt is where the line from a to b crosses a row.
func columnAt(a, b image.Point, y int) float64 {
	return float64(a.X) + float64((b.X-a.X)*(y-a.Y))/float64(b.Y-a.Y)
}
