package board

import (
	"encoding/binary"
	"math"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A raster paints the links of a large graph as pixels. A canvas would take
// several frames to stroke as many lines, and a still would run to megabytes.
type raster struct {
	bitmap Bitmap
	base   []byte // the bare links, which change only with the camera and the theme
	of     *arrangement
	theme  *palette.Theme
}

// begin returns the bitmap with the bare links on it.
func (r *raster) begin(a *arrangement, t *palette.Theme, links []pathkit.Link) *Bitmap {
	if r.of == a && r.theme == t {
		copy(r.bitmap.Pixels, r.base)
		return &r.bitmap
	}
	r.of, r.theme = a, t
	r.bitmap.Box = [4]float64{0, 0, a.camera.Width, a.camera.Height}
	r.bitmap.resize(int(a.camera.Width), int(a.camera.Height))
	binary.LittleEndian.PutUint32(r.bitmap.Pixels, packed(t.Paper))
	for filled := 4; filled < len(r.bitmap.Pixels); filled *= 2 {
		copy(r.bitmap.Pixels[filled:], r.bitmap.Pixels[:filled])
	}
	grey := t.Paper.Mix(t.Muted, 0.5)
	for i := range links {
		if link := &links[i]; a.mayShow(link.From, link.To) {
			r.line(a.at[link.From], a.at[link.To], grey, 0.8)
		}
	}
	r.base = append(r.base[:0], r.bitmap.Pixels...)
	return &r.bitmap
}

// line draws a smooth line, by sharing each step's ink between the two pixels that it falls between.
func (r *raster) line(from, to point, color palette.Color, ink float64) {
	long, short := r.bitmap.Columns, r.bitmap.Rows
	longStride, shortStride := 4, 4*r.bitmap.Columns
	if math.Abs(to.Y-from.Y) > math.Abs(to.X-from.X) {
		from, to = point{X: from.Y, Y: from.X}, point{X: to.Y, Y: to.X}
		long, short, longStride, shortStride = short, long, shortStride, longStride
	}
	if from.X > to.X {
		from, to = to, from
	}
	if to.X < 0 || from.Y < 0 && to.Y < 0 {
		return
	}
	slope := 0.0
	if to.X-from.X >= 1 {
		slope = (to.Y - from.Y) / (to.X - from.X)
	}
	le := binary.LittleEndian
	// Ink comes in quarters, which keeps the colours few and a still's PNG small.
	pixels, paint, quarter := r.bitmap.Pixels, spread(packed(color)), uint64(int(ink*64))
	for x, last := max(0, int(from.X)), min(long-1, int(to.X)); x <= last; x++ {
		y := from.Y + slope*(float64(x)+0.5-from.X) - 0.5
		if row := int(y); y >= 0 && row < short-1 {
			quarters := uint64(int((y-float64(row))*4 + 0.5))
			i := x*longStride + row*shortStride
			near, far := pixels[i:i+4], pixels[i+shortStride:i+shortStride+4]
			le.PutUint32(near, blend(le.Uint32(near), paint, quarter*min(4, 5-quarters)))
			le.PutUint32(far, blend(le.Uint32(far), paint, quarter*min(4, 1+quarters)))
		}
	}
}

// spread gives each byte of a pixel 16 bits, so that one multiplication scales all four.
func spread(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & evenBytes }

const evenBytes = 0x00ff00ff00ff00ff

// blend moves a pixel towards a colour that has been spread, by a share out of 256.
func blend(pixel uint32, paint, share uint64) uint32 {
	mixed := (spread(pixel)*(256-share) + paint*share) >> 8 & evenBytes
	return uint32(mixed | mixed>>24)
}
