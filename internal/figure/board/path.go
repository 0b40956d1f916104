package board

import (
	"math"
	"strconv"
)

// A path is SVG path data, to a tenth of a pixel.
type path []byte

func (p *path) add(command byte, numbers ...float64) {
	data := append(*p, command)
	for i, number := range numbers {
		tenths := int64(math.Round(number * 10))
		if tenths < 0 {
			data, tenths = append(data, '-'), -tenths
		} else if i > 0 {
			data = append(data, ' ')
		}
		data = strconv.AppendInt(data, tenths/10, 10)
		if tenths%10 != 0 {
			data = append(data, '.', byte('0'+tenths%10))
		}
	}
	*p = data
}

func (p *path) line(x1, y1, x2, y2 float64) {
	p.add('M', x1, y1)
	p.add('l', x2-x1, y2-y1)
}

// stamp draws a shape, made of relative commands, from a point.
func (p *path) stamp(x, y float64, shape path) {
	p.add('M', x, y)
	*p = append(*p, shape...)
}

// box draws a rectangle with round corners about a point. With the largest radius it is a circle.
func (p *path) box(x, y, halfWidth, halfHeight, radius float64) {
	r := min(radius, halfWidth, halfHeight)
	w, h := 2*(halfWidth-r), 2*(halfHeight-r)
	p.add('M', x-w/2, y-halfHeight)
	for _, side := range [4][4]float64{{w, 0, r, r}, {0, h, -r, r}, {-w, 0, -r, -r}, {0, -h, r, -r}} {
		if side[0] != 0 || side[1] != 0 {
			p.add('l', side[0], side[1])
		}
		if r > 0 {
			p.add('a', r, r, 0, 0, 1, side[2], side[3])
		}
	}
	p.add('z')
}

func (p *path) circle(x, y, r float64) {
	p.add('M', x-r, y)
	p.add('a', r, r, 0, 1, 0, 2*r, 0)
	p.add('a', r, r, 0, 1, 0, -2*r, 0)
}

// arrow draws an arrow about a point, from -reach to +reach along the angle.
func (p *path) arrow(x, y, angle, reach float64) {
	sin, cos := math.Sincos(angle)
	x, y, sin, cos = x+reach*cos, y+reach*sin, reach*sin, reach*cos
	p.line(x, y, x-2*cos, y-2*sin)
	p.line(x-0.7*cos+0.55*sin, y-0.7*sin-0.55*cos, x, y)
	p.add('l', -0.7*cos-0.55*sin, -0.7*sin+0.55*cos)
}

// polyline draws one line through the points.
func (p *path) polyline(points []point) {
	command := byte('M')
	for _, at := range points {
		p.add(command, at.X, at.Y)
		command = 'L'
	}
}

// dot draws a line so short that its round ends make a dot as wide as its stroke.
func (p *path) dot(x, y float64) {
	p.add('M', math.Round(x), math.Round(y))
	*p = append(*p, "h0.1"...)
}

// cross draws an × about a point.
func (p *path) cross(x, y, reach float64) {
	p.line(x-reach, y-reach, x+reach, y+reach)
	p.line(x-reach, y+reach, x+reach, y-reach)
}
