package board

import "cmp"

// Camera chooses the part of a board that a picture of a given size shows.
type Camera struct {
	Width, Height float64
	Zoom          float64 // 1 shows the whole board
	X, Y          float64 // the board's top left corner, as a share of the picture's size: 0 or less
	// MostX and MostY, if above 0, stop the zoom in one direction. A tree is often far wider than it is deep.
	MostX, MostY float64
}

// scale is the zoom in each direction.
func (c Camera) scale() (x, y float64) {
	return min(c.Zoom, cmp.Or(c.MostX, c.Zoom)), min(c.Zoom, cmp.Or(c.MostY, c.Zoom))
}

// Fit returns a camera that shows the whole board in the given width.
func Fit(b Board, width float64) Camera {
	w, h := b.Size(width)
	return Camera{Width: w, Height: h, Zoom: 1}
}

// Pan moves the board by some pixels, but never so far that its edge comes into view.
func (c Camera) Pan(x, y float64) Camera {
	zoomX, zoomY := c.scale()
	c.X, c.Y = max(1-zoomX, min(0, c.X+x/c.Width)), max(1-zoomY, min(0, c.Y+y/c.Height))
	return c
}

// ZoomAt magnifies the picture around a point, which stays where it is.
func (c Camera) ZoomAt(x, y, factor float64) Camera {
	u, v := c.share(x, y)
	c.Zoom = max(1, min(cmp.Or(max(c.MostX, c.MostY), 256), c.Zoom*factor))
	movedX, movedY := c.pixel(u, v)
	return c.Pan(x-movedX, y-movedY)
}

// pixel is where a point of the board, given as shares of its size, is in the picture.
func (c Camera) pixel(u, v float64) (x, y float64) {
	zoomX, zoomY := c.scale()
	return (c.X + u*zoomX) * c.Width, (c.Y + v*zoomY) * c.Height
}

func (c Camera) share(x, y float64) (u, v float64) {
	zoomX, zoomY := c.scale()
	return (x/c.Width - c.X) / zoomX, (y/c.Height - c.Y) / zoomY
}

// Sees reports whether a point is in the picture, or within the margin around it.
func (c Camera) Sees(x, y, margin float64) bool {
	return x >= -margin && y >= -margin && x <= c.Width+margin && y <= c.Height+margin
}

// sidesBeyond has a bit for each side of the picture that a point lies beyond by more than the margin.
func (c *Camera) sidesBeyond(p point, margin float64) uint8 {
	return bit(p.X < -margin) | bit(p.Y < -margin)<<1 | bit(p.X > c.Width+margin)<<2 | bit(p.Y > c.Height+margin)<<3
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}
