package board

import (
	"math"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

func (p *graphPainter) drawDiagramLinks() {
	var solid, dashed path
	var tree [states]path
	for i, link := range p.links {
		line := &solid
		if p.dashed[link.From] || p.dashed[link.To] {
			line = &dashed
		}
		p.curve(line, i)
		switch {
		case p.look.Replay == nil:
		case p.look.parent(link.To) == link.From:
			p.curve(&tree[p.states[link.To]], i)
		case p.look.parent(link.From) == link.To && p.bends[i] == 0:
			p.curve(&tree[p.states[link.From]], i)
		}
	}
	for s, lines := range tree {
		color := p.colors[s].Mix(state(s).strongColor(p.look.Theme, &p.colors), 0.3)
		p.paint(lines, svg.Style{Stroke: color, Width: 7, Opacity: 0.75})
	}
	p.paint(solid, svg.Style{Stroke: p.look.Theme.Muted, Width: 1.4})
	p.paint(dashed, svg.Style{Stroke: p.look.Theme.Muted, Width: 1.6, Dash: "5 5"})
}

func (p *graphPainter) curve(into *path, i int) {
	link := p.links[i]
	control := p.along(link.From, link.To, 2*p.bends[i], 0.5)
	into.add('M', p.at[link.From].X, p.at[link.From].Y)
	into.add('Q', control.X, control.Y, p.at[link.To].X, p.at[link.To].Y)
}

// drawArrows puts a head on each one-way link, where it meets its node.
func (p *graphPainter) drawArrows() {
	var heads path
	for i, link := range p.links {
		if !link.OneWay {
			continue
		}
		end, half := p.at[link.To], p.box(link.To).half
		tip, share := end, 1.0
		for ; share > 0.5 && math.Hypot((tip.X-end.X)/(half.X+3), (tip.Y-end.Y)/(half.Y+3)) < 1; share -= 0.005 {
			tip = p.along(link.From, link.To, p.bends[i], share)
		}
		back := p.along(link.From, link.To, p.bends[i], share-0.05)
		sin, cos := math.Sincos(math.Atan2(back.Y-tip.Y, back.X-tip.X))
		heads.add('M', tip.X, tip.Y)
		heads.add('l', 12*cos-5*sin, 12*sin+5*cos)
		heads.add('l', 10*sin, -10*cos)
		heads.add('z')
	}
	p.paint(heads, svg.Style{Fill: p.look.Theme.Muted, Stroke: p.look.Theme.Paper, Width: 0.8})
}

// eachBranch visits the line from each node that the search has seen to its parent, if it may be in view.
func (p *graphPainter) eachBranch(visit func(from, to point, s state)) {
	for id, s := range p.states {
		if s == unreached {
			continue
		}
		if parent := p.look.parent(ID(id)); parent != pathkit.None && p.mayShow(parent, ID(id)) {
			visit(p.at[parent], p.at[id], s)
		}
	}
}

func (p *graphPainter) drawMapLinks() {
	var lines path
	for _, link := range p.links {
		from, to := p.at[link.From], p.at[link.To]
		lines.line(math.Round(from.X), math.Round(from.Y), math.Round(to.X), math.Round(to.Y))
	}
	busy := float64(len(p.links)) / float64(len(p.at))
	p.paint(lines, svg.Style{Stroke: p.look.Theme.Muted, Width: min(1, 4/busy), Opacity: max(0.12, min(0.5, 1/busy))})
	var tree [states]path
	p.eachBranch(func(from, to point, s state) {
		tree[s].line(math.Round(from.X), math.Round(from.Y), math.Round(to.X), math.Round(to.Y))
	})
	for s, branches := range tree {
		color := state(s).strongColor(p.look.Theme, &p.colors)
		style := svg.Style{Stroke: color, Width: max(1.2, min(2, 4/busy)), Opacity: 0.8}
		if state(s) == waiting && busy > 4 { // A hub offers so many that they would bury the settled nodes.
			style.Width, style.Opacity = 0.8, 0.45
		}
		p.paint(branches, style)
	}
}

func (p *graphPainter) rasterLinks() {
	var colors [states]palette.Color
	for s := range colors {
		colors[s] = state(s).strongColor(p.look.Theme, &p.colors)
	}
	p.Bitmap = p.raster.begin(p.arrangement, p.look.Theme, p.links)
	p.eachBranch(func(from, to point, s state) { p.raster.line(from, to, colors[s], 1) })
}

// drawRoutes draws the look's routes along their links, each in its lane.
func (p *graphPainter) drawRoutes(width float64) {
	p.look.eachRoute(width, func(route Route, width, lane float64) {
		var line path
		for i := 1; i < len(route.Nodes); i++ {
			from, to, bend := route.Nodes[i-1], route.Nodes[i], 0.0
			for k, link := range p.links[:len(p.bends)] {
				if link.From == from && link.To == to {
					bend = p.bends[k]
				}
			}
			aside := plus(point{}, rightOf(unit(minus(p.at[to], p.at[from]))), 5*lane)
			begin, end := plus(p.at[from], aside, 1), plus(p.at[to], aside, 1)
			if i == 1 {
				line.add('M', begin.X, begin.Y)
			} else if lane != 0 {
				line.add('L', begin.X, begin.Y)
			}
			if bend == 0 {
				line.add('L', end.X, end.Y)
				continue
			}
			control := plus(p.along(from, to, 2*bend, 0.5), aside, 1)
			line.add('Q', control.X, control.Y, end.X, end.Y)
		}
		p.routeLine(p.look.Theme, line, route, width)
	})
}
