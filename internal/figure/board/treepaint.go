package board

import (
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A treePainter paints one picture of a tree.
type treePainter struct {
	*Tree
	Drawing
	treeFit
	camera Camera
	look   Look
}

// Paint draws the nodes so far. Their labels are their own, and not the look's.
func (b *Tree) Paint(c Camera, look Look) Drawing {
	p := &treePainter{b, Drawing{Width: c.Width, Height: c.Height}, b.fit(c), c, look}
	p.drawBranches()
	p.drawNodes()
	grow := 3.5
	if p.caption > 0 {
		grow = 1 // A wider ring would cross out the label.
	}
	for _, ring := range look.Rings {
		p.paint(p.outline(ring.Node, grow), svg.Style{Stroke: ring.Color, Width: 2.5, Dash: ring.Dash})
	}
	if p.size > 0 {
		p.writeNodes()
	}
	return p.Drawing
}

func (p *treePainter) at(id ID) point { return p.box(&p.treeFit, id).at }

// eachNode visits the nodes in view.
func (p *treePainter) eachNode(visit func(id ID, at point)) {
	for id := range ID(p.Grown) {
		if at := p.at(id); p.camera.Sees(at.X, at.Y, p.pitch.X+p.pitch.Y) {
			visit(id, at)
		}
	}
}

// branch draws the line to a node, from under its parent's label.
func (p *treePainter) branch(into *path, id ID, aside float64) {
	parent := p.nodes[id].Parent
	if parent == pathkit.None {
		return
	}
	from, to := p.at(parent), p.at(id)
	if p.size > 0 {
		from.Y, to.Y = from.Y+p.plate.Y+p.caption, to.Y-p.plate.Y
	}
	if max(from.X, to.X) >= 0 && min(from.X, to.X) <= p.Width && to.Y >= 0 && from.Y <= p.Height {
		into.line(from.X+aside, from.Y, to.X+aside, to.Y)
	}
}

func (p *treePainter) drawBranches() {
	t := p.look.Theme
	var branches path
	for id := range ID(p.Grown) {
		p.branch(&branches, id, 0)
	}
	if p.size > 0 {
		p.paint(branches, svg.Style{Stroke: t.Muted, Width: 1.2})
	} else {
		p.paint(branches, svg.Style{Stroke: t.Muted, Opacity: 0.5})
	}
	p.look.eachRoute(3.5, func(route Route, width, lane float64) {
		var line path
		for _, id := range route.Nodes {
			p.branch(&line, id, 4*lane)
		}
		p.routeLine(t, line, route, width)
	})
}

func (p *treePainter) outline(id ID, grow float64) (outline path) {
	n, at, half := &p.nodes[id], p.at(id), p.plate
	if p.size == 0 {
		outline.circle(at.X, at.Y, half.X+grow)
		return outline
	}
	radius := half.Y
	if n.IsGoal || p.named && strings.Contains(n.Name, "\n") {
		radius = 4
	}
	outline.box(at.X, at.Y, half.X+grow, half.Y+grow, radius+grow)
	return outline
}

// isEnd reports whether a node is painted as a start or a goal. A goal looks like any other node until it is reached.
func (p *treePainter) isEnd(id ID) bool {
	n := &p.nodes[id]
	return n.IsStart || n.IsGoal && (n.Parent == pathkit.None || p.look.state(id) >= settled || p.onRoute(id))
}

func (p *treePainter) onRoute(id ID) bool {
	return slices.ContainsFunc(p.look.Routes, func(r Route) bool { return r.Dash == "" && slices.Contains(r.Nodes, id) })
}

func (p *treePainter) drawNodes() {
	t, colors := p.look.Theme, stateColors(p.look.Theme)
	var shapes [states]path
	var ends []ID
	p.eachNode(func(id ID, at point) {
		switch s := p.look.state(id); {
		case p.isEnd(id):
			ends = append(ends, id)
		case s == current:
			shapes[s] = p.outline(id, max(0, 5-p.plate.X))
		case p.plate.X < 2.5:
			shapes[s].dot(at.X, at.Y)
		default:
			shapes[s] = append(shapes[s], p.outline(id, 0)...)
		}
	})
	for s := range states {
		style := p.look.nodeStyle(s, &colors)
		switch {
		case p.plate.X < 2.5 && s != current:
			style = svg.Style{Stroke: s.strongColor(t, &colors), Width: 3.5}
		case p.size == 0:
			style.Fill = s.strongColor(t, &colors)
		}
		p.paint(shapes[s], style)
	}
	for _, id := range ends {
		switch n, at := &p.nodes[id], p.at(id); {
		case p.size == 0:
			p.end(t, n.IsGoal, at.X, at.Y, 7.5)
		case n.IsGoal:
			p.paint(p.outline(id, 0), svg.Style{Fill: t.Goal})
		default:
			p.paint(p.outline(id, 0), svg.Style{Fill: t.Start})
		}
	}
}

func (p *treePainter) writeNodes() {
	t := p.look.Theme
	p.eachNode(func(id ID, at point) {
		n, font := &p.nodes[id], svg.Font{Size: p.size, Color: p.look.state(id).ink(t), Anchor: svg.Middle}
		if p.isEnd(id) {
			font.Color, font.Bold = t.Paper, p.named
		}
		p.Labelled = p.Labelled || n.Label.Text != ""
		if !p.named {
			p.write(at.X, at.Y, n.Label.Text, font)
			return
		}
		lines := strings.Split(firstLetters(n.Name, p.letters), "\n")
		for i := range lines {
			lines[i] = font.Clip(lines[i], longestTreeName*p.size)
		}
		p.writeLines(at, strings.Join(lines, "\n"), font)
		caption := svg.Font{Size: p.captionSize(), Color: t.Accent, Anchor: svg.Middle}
		p.write(at.X, at.Y+p.plate.Y+p.caption/2, n.Label.spelt(p.brief), caption)
	})
}
