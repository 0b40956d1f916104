package board

import (
	"math"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
)

// A graphPainter paints one picture of a graph.
type graphPainter struct {
	*graphBoard
	*arrangement
	Drawing
	look   Look
	colors [states]palette.Color
	states []state // by id
}

func (b *graphBoard) Paint(c Camera, look Look) Drawing {
	p := &graphPainter{graphBoard: b, arrangement: b.arrange(c), Drawing: Drawing{Width: c.Width, Height: c.Height}}
	p.look, p.colors, p.states = look, stateColors(look.Theme), make([]state, len(b.points))
	look.fillStates(p.states, 0, 1)
	p.Layers = p.scenery.Layers(look.Theme)
	switch {
	case b.small():
		p.drawDiagramLinks()
	case len(b.links) <= mostDrawnLinks:
		p.drawMapLinks()
	default:
		p.rasterLinks()
	}
	if b.small() {
		p.drawRoutes(5)
		p.drawArrows()
		p.drawNodes()
	} else { // On a map, the dots would bury the route.
		p.drawNodes()
		p.drawRoutes(3.5)
	}
	p.markNodes()
	for _, ring := range look.Rings {
		p.ring(ring.Node, noteGap-1, svg.Style{Stroke: ring.Color, Width: 2, Dash: ring.Dash})
	}
	p.writeCostsAndNotes()
	return p.Drawing
}

func (p *graphPainter) outlineOf(id ID, grow float64) (outline path) {
	half := p.box(id).half
	radius := half.Y + grow
	if slices.Contains(p.goals, id) || strings.Contains(p.names[id], "\n") && p.plates != nil {
		radius = 5 + grow
	}
	outline.box(p.at[id].X, p.at[id].Y, half.X+grow, half.Y+grow, radius)
	return outline
}

func (p *graphPainter) ring(id ID, grow float64, style svg.Style) {
	p.paint(p.outlineOf(id, grow), style)
}

func (p *graphPainter) drawNodes() {
	t := p.look.Theme
	var shapes [states]path
	var crosses path
	// A few hundred dots can be told apart even on a phone, where they are tiny.
	dotted := p.radius >= 2.5 || len(p.visible) <= 500
	for _, id := range p.visible {
		switch s := p.states[id]; {
		case p.plates != nil:
			shapes[s] = append(shapes[s], p.outlineOf(id, 0)...)
		case s == current:
			shapes[s].circle(p.at[id].X, p.at[id].Y, max(5, p.radius))
		case s == dropped && p.radius >= 2.5:
			shapes[s].circle(p.at[id].X, p.at[id].Y, p.radius)
			crosses.cross(p.at[id].X, p.at[id].Y, 0.55*p.radius)
		case s >= tallied && s < settledBack && !p.small(): // There is no room to write how often, so size shows it.
			shapes[s].circle(p.at[id].X, p.at[id].Y, max(1, p.radius)*(0.8+float64(s-tallied)/shades))
		case s >= settled && dotted:
			shapes[s].circle(math.Round(p.at[id].X), math.Round(p.at[id].Y), math.Round(p.radius+1))
		case dotted || s == waiting && len(shapes[s]) < 40_000:
			shapes[s].circle(math.Round(p.at[id].X), math.Round(p.at[id].Y), math.Round(max(2, p.radius)))
		}
	}
	for s := range states {
		if shapes[s] == nil {
			continue
		}
		style := p.look.nodeStyle(s, &p.colors)
		if p.plates == nil && s != current && (s < settledBack || p.radius < 2.5) {
			style.Width, style.Dash = min(1, p.radius/4), ""
		}
		if p.plates == nil {
			style.Fill = s.strongColor(t, &p.colors)
		}
		p.paint(shapes[s], style)
	}
	p.paint(crosses, crossStyle(t))
}

// markNodes adds what tells single nodes apart: the ends, flags and names.
func (p *graphPainter) markNodes() {
	t := p.look.Theme
	eachEnd(p.graphBoard, func(id ID, isGoal bool) {
		switch {
		case p.plates == nil:
			p.end(t, isGoal, p.at[id].X, p.at[id].Y, endRadius)
		case isGoal:
			p.ring(id, 0, svg.Style{Fill: t.Goal})
		default:
			p.ring(id, 0, svg.Style{Fill: t.Start})
		}
	})
	for _, id := range p.visible {
		if p.look.Flagged != nil && p.look.Flagged[id] && p.radius >= 2.5 {
			p.ring(id, 4, svg.Style{Stroke: t.Bad, Width: 2.5, Dash: "4 3"})
		}
	}
	if p.plates != nil {
		p.writeNames()
	}
}

// endRadius is the size of the S or the G on a node that is a dot.
const endRadius = 9

func (p *graphPainter) writeNames() {
	for _, id := range p.visible {
		font := p.font
		font.Color = p.states[id].ink(p.look.Theme)
		if p.isEnd(id) {
			font.Color, font.Bold = p.look.Theme.Paper, true
		}
		p.writeLines(p.at[id], p.names[id], font)
	}
}
