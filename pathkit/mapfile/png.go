package mapfile

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/pathkit"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// Until it is settled, a pixel that is neither black nor white is a control character, which no grid
// holds: firstTint, plus twice its hue, plus 1 if it is dark. A hue's bits are red, green and blue.
const (
	firstTint = 0x10
	spareMark = 0x0f // an open cell, in a picture whose marks are not just two
)

var hueNames = [8]string{"grey", "blue", "green", "cyan", "red", "magenta", "yellow"}

func isTint(cell byte) bool    { return cell&0xf0 == firstTint }
func hueOf(tint byte) string   { return hueNames[tint>>1&7] }
func byBrightness(t byte) byte { return [2]byte{pathkit.Open, pathkit.Wall}[t&1] }

// OtherColours says what the pixels of a PNG maze are that are neither wall, floor nor mark:
// "wall", "open", or "brightness" for a wall wherever the colour is nearer black than white.
func OtherColours(meaning string) pathkit.GridOption {
	return func(r *pathkit.GridRecipe) error {
		cell, known := map[string]rune{"wall": pathkit.Wall, "open": pathkit.Open, "brightness": 0}[meaning]
		if !known {
			return fmt.Errorf(`the option %s must be "wall", "open" or "brightness", not %q`, optColours, meaning)
		}
		text := []byte(r.Text)
		for i, tint := range text {
			if isTint(tint) && cell == 0 {
				text[i] = byBrightness(tint)
			} else if isTint(tint) {
				text[i] = byte(cell)
			}
		}
		r.Text = string(text)
		return nil
	}
}

// readPNG leaves the colours that it cannot settle in the text, for an option to settle or finishMaze to refuse.
func readPNG(s *source) (recipe pathkit.GridRecipe, err error) {
	var picture image.Image
	size, err := png.DecodeConfig(strings.NewReader(s.head))
	if err == nil {
		if err := s.checkGridSize(size.Width, size.Height); err != nil {
			return recipe, err
		}
		picture, err = png.Decode(s)
	}
	if err != nil {
		return recipe, s.errorAt(0, "the picture cannot be read (%w)", err)
	}
	m := maze{bytes.Repeat([]byte{'\n'}, (size.Width+1)*size.Height), size.Width, size.Height}
	pixels := picture.(image.RGBA64Image) // as is every picture that png decodes
	for y := range m.height {
		for x := range m.width {
			m.cells[y*(m.width+1)+x] = cellOf(pixels.RGBA64At(x, y))
		}
	}
	if slices.ContainsFunc(m.cells, isTint) {
		m.findInk(pathkit.Wall)
		m.findInk(pathkit.Open)
		recipe.Start, recipe.Goal = m.takeMarks()
	}
	recipe.Text = string(m.cells)
	return recipe, nil
}

// cellOf returns a wall, an open cell or a tint, for a colour as it looks on white paper.
func cellOf(c color.RGBA64) byte {
	paper := 0xffff - int(c.A)
	r, g, b := (int(c.R)+paper)>>8, (int(c.G)+paper)>>8, (int(c.B)+paper)>>8
	least, most := min(r, g, b), max(r, g, b)
	switch {
	case most <= 0x40:
		return pathkit.Wall
	case least >= 0xd0:
		return pathkit.Open
	}
	tint := byte(firstTint)
	if 299*r+587*g+114*b < 1000*0x80 {
		tint++
	}
	for bit, channel := range [3]int{b, g, r} {
		if most-least >= 0x40 && 2*channel > least+most {
			tint += 2 << bit
		}
	}
	return tint
}
