package board

import (
	"encoding/binary"
	"math"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

// The cell sizes, in pixels, from which each kind of detail is drawn.
const (
	roomForMarks     = 7
	roomForCounts    = 14
	roomForRulers    = 20
	roomForLabels    = 24
	roomForDetails   = 33
	roomBetweenLanes = 44
)

// A gridPainter paints one picture of a grid.
type gridPainter struct {
	*gridBoard
	Drawing
	camera Camera
	look   Look
	size   float64 // of a cell

	left, top, right, bottom int // the cells in view; right and bottom are one past the last
}

func (b *gridBoard) Paint(c Camera, look Look) Drawing {
	p := &gridPainter{gridBoard: b, Drawing: Drawing{Width: c.Width, Height: c.Height}, camera: c, look: look}
	p.size = c.Width * c.Zoom / float64(b.columns)
	first, last := CellAt(b.grid, c, 0, 0), CellAt(b.grid, c, c.Width, c.Height)
	p.left, p.top = max(0, first.Col), max(0, first.Row)
	p.right, p.bottom = min(b.columns, last.Col+1), min(b.rows, last.Row+1)

	font, labelled := p.chooseLabels()
	p.findCrossedTerrain()
	p.fillCells()
	if p.size >= roomForMarks {
		p.ruleLines()
		p.drawTextures(labelled)
		p.markCells(labelled)
		p.drawBorders()
	} else if p.size < 3 && look.Replay != nil {
		p.dotFrontier()
	}
	if look.Jumps && look.Replay != nil {
		p.drawJumps()
	}
	arrowsInCells, arrowsOnEdges := p.arrows(labelled)
	p.drawArrows(arrowsInCells, false)
	p.drawRoutes(labelled)
	if labelled {
		p.labelCells(font)
	}
	p.writeCosts(labelled)
	p.drawArrows(arrowsOnEdges, len(look.Routes) > 0)
	p.markEnds(labelled)
	for _, ring := range look.Rings {
		var outline path
		x, y := p.locate(ring.Node)
		outline.box(x, y, max(6, p.size/2-1), max(6, p.size/2-1), 3)
		p.paint(outline, svg.Style{Stroke: look.Theme.Paper, Width: 4.5}) // This lets it show on a cell of any colour.
		p.paint(outline, svg.Style{Stroke: ring.Color, Width: 2.5, Dash: ring.Dash})
	}
	var frame path
	frame.box(c.Width/2, c.Height/2, c.Width/2-0.5, c.Height/2-0.5, 0)
	p.paint(frame, svg.Style{Stroke: look.Theme.Line})
	return p.Drawing
}

func (p *gridPainter) locate(id ID) (x, y float64) { return p.Locate(p.camera, id) }

// eachCell visits the cells in view that are not walls.
func (p *gridPainter) eachCell(visit func(id ID, x, y float64)) {
	left, top := p.camera.pixel(0, 0)
	for row := p.top; row < p.bottom; row++ {
		for col := p.left; col < p.right; col++ {
			if id := row*p.columns + col; p.terrain[id] != pathkit.Wall {
				visit(ID(id), left+(float64(col)+0.5)*p.size, top+(float64(row)+0.5)*p.size)
			}
		}
	}
}

// fillCells paints a pixel for each cell in view or, where cells are smaller than pixels, for a sample of them.
func (p *gridPainter) fillCells() {
	stride := max(1, int(1/p.size))
	columns, rows := (p.right-p.left+stride-1)/stride, (p.bottom-p.top+stride-1)/stride
	x, y := p.camera.pixel(float64(p.left)/float64(p.columns), float64(p.top)/float64(p.rows))
	p.Bitmap = &p.bitmap
	p.bitmap.Box = [4]float64{x, y, float64(columns*stride) * p.size, float64(rows*stride) * p.size}
	p.bitmap.resize(columns, rows)

	terrain, ofState := terrainColors(p.look.Theme), stateColors(p.look.Theme)
	// Most cells' pixels follow from their symbols and their states.
	var known [256][states]uint32
	varied := p.look.Field != nil || p.look.Flagged != nil
	line := make([]state, columns)
	for row := range rows {
		first := (p.top+row*stride)*p.columns + p.left
		p.look.fillStates(line, ID(first), ID(stride))
		symbols, crossed, pixels := p.terrain[first:], p.crossed[first:], p.bitmap.Pixels[4*row*columns:]
		for col, s := range line {
			symbol := symbols[col*stride]
			pixel := known[symbol][s]
			if pixel == 0 || crossed[col*stride] {
				pixel = packed(p.cellColor(ID(first+col*stride), s, terrain[symbol], ofState[s]))
				if !varied && !crossed[col*stride] {
					known[symbol][s] = pixel
				}
			}
			binary.LittleEndian.PutUint32(pixels[4*col:4*col+4], pixel)
		}
	}
}

// cellColor combines the colour of a cell's terrain with that of its state, and with its field and its flag.
func (p *gridPainter) cellColor(id ID, s state, color, ofState palette.Color) palette.Color {
	t, field, symbol := p.look.Theme, p.look.Field, p.terrain[id]
	if symbol == pathkit.Wall {
		if p.look.walks() && s != dropped {
			return unknownWall(t)
		}
		return color
	}
	if field != nil && !math.IsNaN(field.Values[id]) {
		color = field.color(t, field.Values[id])
	}
	switch {
	case s >= dropped && field != nil:
		color = ofState.Mix(color, 0.3)
	case s >= dropped && color != t.Open && p.crossed[id]: // What a route runs over explains its cost.
	case s >= dropped && color != t.Open:
		color = ofState.Mix(color, 0.62)
	case s != unreached:
		color = ofState
	}
	// Terrain keeps its colour under the hatching.
	if p.look.Flagged != nil && p.look.Flagged[id] && (symbol == pathkit.Open || p.size < roomForMarks) {
		return flagged(color, t)
	}
	return color
}

func (p *gridPainter) ruleLines() {
	var rules path
	left, top := p.camera.pixel(0, 0)
	for col := p.left + 1; col < p.right; col++ {
		rules.add('M', math.Round(left+float64(col)*p.size)+0.5, 0)
		rules.add('v', p.Height)
	}
	for row := p.top + 1; row < p.bottom; row++ {
		rules.add('M', 0, math.Round(top+float64(row)*p.size)+0.5)
		rules.add('h', p.Width)
	}
	p.paint(rules, svg.Style{Stroke: p.look.Theme.Wall, Opacity: min(0.16, p.size/120)})
}
