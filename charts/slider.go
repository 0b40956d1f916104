package charts

import (
	"encoding/json"
	"fmt"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
)

// A slider's frames are all kept in the notebook.
const (
	mostFrames     = 200
	mostFrameBytes = 20 << 20 // before compression
)

type sliderFrame struct {
	Label string          `json:"label"`
	Kind  string          `json:"kind"`
	Data  json.RawMessage `json:"data"`
}

// Slider puts a slider over any function that returns a figure. The cell calls
// draw once for each of the values, at most 200, and the slider flips through
// those figures. The still picture is the first.
func Slider[T any](name string, values []T, draw func(value T) *Figure, options ...Option) *Figure {
	return showChart("Slider", options, func(s *chartSettings) (*Figure, error) {
		if len(values) == 0 || len(values) > mostFrames {
			return nil, fmt.Errorf("the slider %q has %d values, and needs from 1 to %d", name, len(values), mostFrames)
		}
		var frames []sliderFrame
		var first svg.Picture
		size := 0
		for i := range figure.Counting(name, len(values)) {
			label := fmt.Sprint(values[i])
			drawn := Unshown(func() *Figure { return draw(values[i]) })
			if drawn == nil {
				return nil, fmt.Errorf("at %s = %s, the slider's function returned no figure", name, label)
			}
			if err := drawn.Err(); err != nil {
				return nil, fmt.Errorf("at %s = %s: %w", name, label, err)
			}
			kind, data, still := figure.Parts(drawn)
			if size += len(data); size > mostFrameBytes {
				return nil, fmt.Errorf("the first %d figures of the slider %q already hold over %d MB: "+
					"use fewer values or a smaller map", i+1, name, mostFrameBytes>>20)
			}
			if i == 0 {
				first = still
			}
			frames = append(frames, sliderFrame{label, kind, data})
		}
		return figure.New("slider", struct {
			heading
			Name   string        `json:"name"`
			Frames []sliderFrame `json:"frames"`
		}{s.heading, name, frames}, s.card(sliderStill(name, frames, first))), nil
	})
}

func sliderStill(name string, frames []sliderFrame, first svg.Picture) svg.Picture {
	const top = 28
	var font svg.Font
	note := fmt.Sprintf("%s = %s, the first of %d values on a slider.", name, frames[0].Label, len(frames))
	still := svg.Picture{Width: first.Width, Height: top + first.Height, Alt: note + " " + first.Alt}
	still.Text(0, 10, font.Clip(note, still.Width), font)
	still.Place(0, top, first)
	return still
}
