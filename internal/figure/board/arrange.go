package board

import (
	"math"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

// An arrangement is where the nodes and links of a graph go for one camera. It does not
// depend on the search, so nothing jumps about as the search plays.
type arrangement struct {
	camera Camera
	at     []point
	turned bool    // whether x and y have changed places, to suit a narrow pane
	radius float64 // of a node that is a dot
	plates []point // half the size of each node, if nodes are plates with their names inside
	font   svg.Font

	scenery Scenery
	visible []ID
	beyond  []uint8   // by id: a bit for each side of the picture that the node lies well beyond
	bends   []float64 // by link: how far its middle is pushed aside, to clear its twin
	// lettering holds the places of the costs and notes, for each set of notes that a pane has asked room for.
	lettering map[string]*lettering
}

// box is the room that a node takes.
func (a *arrangement) box(id ID) box {
	if a.plates != nil {
		return box{a.at[id], a.plates[id]}
	}
	return box{a.at[id], point{X: a.radius, Y: a.radius}}
}

// mayShow reports whether the straight line between two nodes could cross the picture.
func (a *arrangement) mayShow(from, to ID) bool { return a.beyond[from]&a.beyond[to] == 0 }

func (b *graphBoard) arrange(c Camera) *arrangement {
	if b.arranged != nil && b.arranged.camera == c {
		return b.arranged
	}
	a := &arrangement{camera: c, at: make([]point, len(b.points)), lettering: map[string]*lettering{}}
	a.turned = b.turnable && b.cramped(c.Width) && b.shape < 1 && c.Height > c.Width
	mx, my := b.margins(c.Width)
	mx, my = mx/c.Width, my/c.Height
	zoomX, zoomY := c.scale()
	place := func(p pathkit.Point) point {
		if a.turned {
			p.X, p.Y = p.Y, p.X
		}
		return point{X: (c.X + (mx+p.X*(1-2*mx))*zoomX) * c.Width, Y: (c.Y + (my+p.Y*(1-2*my))*zoomY) * c.Height}
	}
	a.scenery = NewScenery(b.outlines, point{X: c.Width, Y: c.Height}, place)
	a.beyond, a.visible = make([]uint8, len(b.points)), make([]ID, 0, len(b.points))
	for id, p := range b.points {
		a.at[id] = place(p)
		a.beyond[id] = c.sidesBeyond(a.at[id], 20)
		if a.beyond[id] == 0 {
			a.visible = append(a.visible, ID(id))
		}
	}
	a.radius = min(7, 0.11*math.Sqrt(c.Width*c.Height/float64(1+len(a.visible))))
	if b.small() {
		b.bendTwins(a)
		b.fitPlates(a)
	} else if len(b.links) <= mostDrawnLinks {
		length := 0.0
		for _, link := range b.links {
			length += math.Hypot(a.at[link.From].X-a.at[link.To].X, a.at[link.From].Y-a.at[link.To].Y)
		}
		a.radius = min(a.radius, max(2.5, 0.17*length/float64(1+len(b.links)))) // Dots must leave short links in sight.
	}
	if len(b.outlines) > 0 { // Nor may they bury the ground.
		a.radius = min(a.radius, max(2.5, c.Width*c.Zoom/240))
	}
	b.arranged = a
	return a
}

// along is the point of a link that lies the given share of the way along it.
func (a *arrangement) along(from, to ID, bend, share float64) point {
	p, q := a.at[from], a.at[to]
	aside := 4 * share * (1 - share) * bend / max(1, math.Hypot(q.X-p.X, q.Y-p.Y))
	return point{X: p.X + share*(q.X-p.X) + aside*(q.Y-p.Y), Y: p.Y + share*(q.Y-p.Y) - aside*(q.X-p.X)}
}

// bendTwins bends apart the two links that join a pair of nodes both ways.
func (b *graphBoard) bendTwins(a *arrangement) {
	a.bends = make([]float64, len(b.links))
	for i, link := range b.links {
		for _, other := range b.links {
			if other.From == link.To && other.To == link.From {
				a.bends[i] = 11
			}
		}
	}
}

// fitPlates gives every node a plate with its name inside, at the largest size at
// which none touch and every link has room for its cost. If there is none, nodes stay dots.
func (b *graphBoard) fitPlates(a *arrangement) {
	for _, size := range []float64{15, 13, 11, 9} {
		a.plates, a.font = make([]point, len(b.names)), svg.Font{Size: size, Anchor: svg.Middle}
		fits := size > 9 || !b.cramped(a.camera.Width)
		for id, name := range b.names {
			half := plateSize(name, svg.Font{Size: size, Bold: b.isEnd(ID(id))})
			a.plates[id], fits = half, fits && half.X < 56
			roomy := box{a.at[id], point{X: half.X + size/4, Y: half.Y + size/4}}
			for other := range ID(id) {
				fits = fits && !roomy.overlaps(a.box(other))
			}
		}
		for i := 0; fits && b.priced && i < len(b.links); i++ {
			link := b.links[i]
			place := box{a.along(link.From, link.To, a.bends[i], a.middle(link)), costSize(link, 12)}
			fits = !place.overlaps(a.box(link.From)) && !place.overlaps(a.box(link.To))
		}
		if fits {
			return
		}
	}
	a.plates = nil
}

// middle is the share of the way along a link that is halfway between the edges of its two nodes.
func (a *arrangement) middle(link pathkit.Link) float64 {
	span := minus(a.at[link.To], a.at[link.From])
	covered := func(id ID) float64 { // The share of the link that lies under a node.
		half := a.box(id).half
		return min(0.5, half.X/math.Abs(span.X), half.Y/math.Abs(span.Y))
	}
	return (1 + covered(link.From) - covered(link.To)) / 2
}

// plateSize is half the size of a plate that holds a name.
func plateSize(name string, font svg.Font) point {
	lines := strings.Split(name, "\n")
	half := point{X: 1.1 * font.Size, Y: max(1.1*font.Size, 0.58*font.Size*float64(len(lines))+3)}
	for _, line := range lines {
		half.X = max(half.X, font.Width(line)/2+0.45*font.Size)
	}
	return half
}

// writeLines writes a name, which may have several lines, about a point.
func (d *Drawing) writeLines(at point, name string, font svg.Font) {
	lines := strings.Split(name, "\n")
	for i, line := range lines {
		d.write(at.X, at.Y+(float64(i)-float64(len(lines)-1)/2)*1.16*font.Size, line, font)
	}
}
