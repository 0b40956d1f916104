package board

import (
	"math"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
)

// Drawing is a picture in CSS pixels: the bitmap first, and then each layer.
type Drawing struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Bitmap *Bitmap `json:"bitmap,omitempty"`
	Layers []Layer `json:"layers"`
	// Labelled says that there was room for the look's labels.
	Labelled bool `json:"-"`
}

// Bitmap is an image that is stretched over a rectangle.
type Bitmap struct {
	Box     [4]float64 `json:"box"` // x, y, width, height
	Columns int        `json:"columns"`
	Rows    int        `json:"rows"`
	Pixels  []byte     `json:"-"` // red, green, blue and alpha
}

// Layer is one path, or some texts in one font.
type Layer struct {
	Path  string    `json:"path,omitempty"` // SVG path data
	Style svg.Style `json:"style,omitzero"`
	Texts []string  `json:"texts,omitempty"`
	At    []int     `json:"at,omitempty"` // x and y for each text
	Font  svg.Font  `json:"font,omitzero"`
}

func (b *Bitmap) resize(columns, rows int) {
	b.Columns, b.Rows = columns, rows
	if size := 4 * columns * rows; cap(b.Pixels) < size {
		b.Pixels = make([]byte, size)
	} else {
		b.Pixels = b.Pixels[:size]
	}
}

// packed is a colour as a pixel holds it, red in the lowest byte.
func packed(c palette.Color) uint32 { return uint32(c>>16&0xff | c&0xff00 | c&0xff<<16 | 0xff<<24) }

func (d *Drawing) paint(p path, style svg.Style) {
	if len(p) > 0 {
		d.Layers = append(d.Layers, Layer{Path: string(p), Style: style})
	}
}

// write adds a text, to the last of the recent layers that has its font.
func (d *Drawing) write(x, y float64, text string, font svg.Font) {
	if text == "" {
		return
	}
	i := len(d.Layers) - 1
	for i >= 0 && d.Layers[i].Texts != nil && d.Layers[i].Font != font {
		i--
	}
	if i < 0 || d.Layers[i].Texts == nil {
		i, d.Layers = len(d.Layers), append(d.Layers, Layer{Font: font})
	}
	layer := &d.Layers[i]
	layer.Texts, layer.At = append(layer.Texts, text), append(layer.At, int(math.Round(x)), int(math.Round(y)))
}

// routeLine draws a route. A pale edge keeps a solid one clear of what is under it.
func (d *Drawing) routeLine(t *palette.Theme, line path, route Route, width float64) {
	if route.Dash == "" && width > 3 {
		d.paint(line, svg.Style{Stroke: t.Paper, Width: width + 2, Opacity: 0.7})
	}
	d.paint(line, svg.Style{Stroke: route.Color, Width: width, Dash: route.Dash})
}

// eachRoute visits the look's routes, the solid ones first, with the width and the lane of each. Dashed
// ones run in lanes -1, 1, -2, 2 and so on, to the left and the right, so that all show where they coincide.
func (look *Look) eachRoute(width float64, visit func(route Route, width, lane float64)) {
	for _, route := range look.Routes {
		if route.Dash == "" {
			visit(route, width, 0)
		}
	}
	lane := 0.0
	for _, route := range look.Routes {
		if route.Dash != "" {
			lane = -lane
			if lane <= 0 {
				lane--
			}
			visit(route, max(2, 0.6*width), lane)
		}
	}
}

// eachEnd visits a board's starts, and then its goals.
func eachEnd(b Board, visit func(id ID, isGoal bool)) {
	starts, goals := b.Ends()
	for _, id := range starts {
		visit(id, false)
	}
	for _, id := range goals {
		visit(id, true)
	}
}

// end draws the start, which is a disc, or the goal, which is a square.
func (d *Drawing) end(t *palette.Theme, isGoal bool, x, y, r float64) {
	var p path
	letter, color := "S", t.Start
	if isGoal {
		letter, color = "G", t.Goal
		p.box(x, y, 0.92*r, 0.92*r, r/4)
	} else {
		p.circle(x, y, r)
	}
	d.paint(p, svg.Style{Fill: color, Stroke: t.Paper, Width: 1.5})
	d.write(x, y, letter, svg.Font{Size: math.Round(1.3 * r), Color: t.Paper, Anchor: svg.Middle, Bold: true})
}
