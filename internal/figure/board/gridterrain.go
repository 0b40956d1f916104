package board

import (
	"maps"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

func terrainColors(t *palette.Theme) (colors [256]palette.Color) {
	colors[pathkit.Open], colors[pathkit.Wall] = t.Open, t.Wall
	colors[pathkit.Marsh], colors[pathkit.Road] = t.Marsh, t.Road
	for digit := '1'; digit <= '9'; digit++ {
		colors[digit] = t.Open.Mix(t.Marsh, float64(digit-'1')/8)
	}
	return colors
}

// texture is the mark, drawn from a cell's middle, that tells marsh and road apart without colour.
func texture(symbol byte, size float64) (shape path) {
	w := math.Round(0.28 * size)
	switch symbol {
	case pathkit.Marsh:
		shape.add('m', -w, 0)
		shape.add('q', w/2, -w*0.8, w, 0)
		shape.add('t', w, 0)
	case pathkit.Road:
		gap := max(2, math.Round(size/7))
		shape.add('m', -w, -gap/2)
		shape.add('h', 2*w)
		shape.add('m', 0, gap)
		shape.add('h', -2*w)
	}
	return shape
}

func textureStyle(t *palette.Theme) svg.Style { return svg.Style{Stroke: t.Ink, Opacity: 0.4} }

func borderStyle(symbol byte, t *palette.Theme, size float64) svg.Style {
	return svg.Style{Stroke: terrainColors(t)[symbol].Mix(t.Ink, 0.35), Width: max(1, min(2, size/12))}
}

// isPlain reports whether a symbol stands for ground that looks and costs as open ground does.
func isPlain(symbol byte) bool { return symbol == pathkit.Open || symbol == '1' }

func (p *gridPainter) findCrossedTerrain() {
	clear(p.crossed)
	for _, route := range p.look.Routes {
		for _, id := range route.Nodes {
			if symbol := p.terrain[id]; route.Dash == "" && !isPlain(symbol) && symbol != pathkit.Wall {
				p.crossed[id] = true
			}
		}
	}
}

// drawTextures marks marsh and road, below the middle of a cell that has a label or a route there.
func (p *gridPainter) drawTextures(labelled bool) {
	scale := p.size
	if labelled {
		scale = min(p.size, 22)
	}
	shapes := map[byte]path{pathkit.Marsh: texture(pathkit.Marsh, scale), pathkit.Road: texture(pathkit.Road, scale)}
	var textures path
	p.eachCell(func(id ID, x, y float64) {
		row, col, symbol := int(id)/p.columns, int(id)%p.columns, p.terrain[id]
		thinned := (p.look.Sparse || p.size < 12) && ((row+col)%2 == 1 || row%2 == 1 && symbol == pathkit.Marsh)
		if thinned || symbol != pathkit.Marsh && symbol != pathkit.Road {
			return
		}
		if labelled || p.crossed[id] {
			y += 0.34 * p.size
		}
		textures.stamp(math.Round(x), math.Round(y), shapes[symbol])
	})
	p.paint(textures, textureStyle(p.look.Theme))
}

// drawBorders outlines each stretch of marsh and of road, so that it keeps its shape under a search of any colour.
func (p *gridPainter) drawBorders() {
	if p.look.Sparse {
		return
	}
	for _, symbol := range []byte{pathkit.Marsh, pathkit.Road} {
		var border path
		p.eachCell(func(id ID, x, y float64) {
			if p.terrain[id] != symbol {
				return
			}
			cell, half := p.grid.Node(id), p.size/2
			for _, side := range [4]pathkit.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
				beyond := p.grid.Terrain(pathkit.Cell{Row: cell.Row + side.Row, Col: cell.Col + side.Col})
				if beyond != symbol && beyond != pathkit.Wall {
					across, down := half*float64(side.Col), half*float64(side.Row)
					border.line(x+across-down, y+down-across, x+across+down, y+down+across)
				}
			}
		})
		p.paint(border, borderStyle(symbol, p.look.Theme, p.size))
	}
}

// A beadString holds the beads of one route, by the terrain that they cover.
type beadString map[byte]*path

func (b beadString) on(symbol byte) *path {
	if b[symbol] == nil {
		b[symbol] = new(path)
	}
	return b[symbol]
}

// paintBeads fills each bead with the colour of the terrain that it hides, or on plain ground with the route's.
func (p *gridPainter) paintBeads(beads beadString, route palette.Color) {
	colors := terrainColors(p.look.Theme)
	for _, symbol := range slices.Sorted(maps.Keys(beads)) {
		style := svg.Style{Fill: colors[symbol], Stroke: route, Width: max(1.5, min(2.5, p.size/16))}
		if isPlain(symbol) || symbol == pathkit.Wall {
			style = svg.Style{Fill: route}
		}
		p.paint(*beads[symbol], style)
	}
}

// writeCosts writes the digit on each cell of numbered terrain, on a bead where a route would cross it out.
func (p *gridPainter) writeCosts(labelled bool) {
	t := p.look.Theme
	font, shift := svg.Font{Size: min(14, math.Round(0.6*p.size)), Color: t.Muted, Anchor: svg.Middle}, 0.0
	switch {
	case labelled && p.size >= roomForDetails:
		font.Size, shift = 10, p.size/2-8
	case labelled || p.size < 14:
		return
	}
	eachDigit := func(visit func(id ID, x, y float64)) {
		p.eachCell(func(id ID, x, y float64) {
			if symbol := p.terrain[id]; symbol > '1' && symbol <= '9' {
				visit(id, x+shift, y+shift)
			}
		})
	}
	beads := beadString{}
	eachDigit(func(id ID, x, y float64) {
		if p.crossed[id] && !labelled {
			beads.on(p.terrain[id]).circle(x, y, 0.7*font.Size)
		}
	})
	p.paintBeads(beads, t.Path)
	eachDigit(func(id ID, x, y float64) {
		digit := font
		if p.crossed[id] {
			digit.Color = t.Ink
		}
		p.write(x, y, string(p.terrain[id]), digit)
	})
}
