package player

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/board"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
)

const stillWidth = 790

var light = palette.Light

// A column is a picture that grows downwards.
type column struct{ svg.Picture }

func (c *column) add(gap float64, pictures ...svg.Picture) {
	if c.Height == 0 {
		gap = 0
	}
	x, tallest := 0.0, 0.0
	for _, p := range pictures {
		c.Place(x, c.Height+gap, p)
		x, tallest = x+p.Width+scene.PaneGap, max(tallest, p.Height)
		if p.Alt != "" {
			c.Alt = strings.TrimSpace(c.Alt + " " + p.Alt)
		}
	}
	c.Height += gap + tallest
}

func (c *column) say(gap float64, text string, font svg.Font) {
	for _, line := range font.Wrap(text, c.Width) {
		p := svg.Picture{Height: 18}
		p.Text(0, 9, line, font)
		c.add(gap, p)
		gap = 0
	}
}

// still draws a view with no buttons: the boards, their numbers, the legend and the charts.
func still(spec scene.Spec, view scene.View, charts []chart) svg.Picture {
	// A finished search needs only the width of its board, but lists were made to fill their pane.
	paneWidth := view.PaneWidth
	midway := view.Step < view.Last
	listed := midway || len(spec.Opening[scene.Lists]) > 0
	if !listed {
		paneWidth = min(440, paneWidth)
	}
	for _, pane := range view.Panes {
		paneWidth = max(paneWidth, pane.Drawing.Width)
	}
	c := column{svg.Picture{Width: float64(view.Columns)*(paneWidth+scene.PaneGap) - scene.PaneGap,
		Alt: describeMap(spec)}}
	var panes, plots []svg.Picture
	for _, pane := range view.Panes {
		if !listed {
			pane.Lists = nil
		}
		if _, chosen := spec.Opening[scene.Counters]; !midway && !chosen { // What is left on the frontier no longer matters.
			pane.Readouts = slices.DeleteFunc(pane.Readouts, func(r scene.Readout) bool { return r.Label == "frontier" })
		}
		panes = append(panes, paneStill(pane, paneWidth, midway))
	}
	for _, chart := range charts {
		titled := column{svg.Picture{Width: chart.still.Width}}
		titled.say(0, chart.Title, svg.Font{Bold: true})
		titled.add(0, chart.still)
		titled.Alt = chart.Alt
		plots, c.Width = append(plots, titled.Picture), stillWidth
	}
	c.say(0, settings(spec), svg.Font{Color: light.Muted})
	if view.Beside {
		var stacked column
		for _, p := range plots {
			stacked.add(6, p)
		}
		c.add(8, panes[0], stacked.Picture)
		panes, plots = nil, nil
	}
	for row := range slices.Chunk(panes, view.Columns) {
		c.add(8, row...)
	}
	if len(view.Legend) > 0 {
		c.add(8, Legend(view.Legend, c.Width))
	}
	for row := range slices.Chunk(plots, 2) {
		c.add(10, row...)
	}
	c.say(4, view.Credit, svg.Font{Size: 11, Color: light.Muted})
	return c.Picture
}

// settings says where the controls stand, since a still cannot show them.
func settings(spec scene.Spec) string {
	var parts []string
	for _, c := range spec.Controls {
		switch {
		case spec.Edit && len(spec.Controls) > 4:
		case c.Step > 0:
			parts = append(parts, c.Label+" = "+number.Text(c.Value))
		case c.Choices != nil:
			parts = append(parts, c.Label+": "+c.Choices[int(c.Value)])
		}
	}
	return strings.Join(parts, " · ")
}

func describeMap(spec scene.Spec) string {
	text := "A search tree."
	switch grid, graph := cmp.Or(spec.Map.Grid, spec.Backdrop), spec.Map.Graph; {
	case spec.AsTree:
	case grid != nil:
		text = fmt.Sprintf("A grid of %d by %d cells.", grid.Width, grid.Height)
	case graph != nil:
		text = fmt.Sprintf("A graph of %d nodes.", len(graph.Names))
	}
	if spec.Field != nil {
		text += " Cells are shaded by " + spec.Field.Label + "."
	}
	if spec.Flow != nil {
		text += " Arrows: " + spec.Flow.Label + "."
	}
	for _, route := range spec.Routes {
		text += fmt.Sprintf(" Route: %s, %d steps.", route.Label, max(0, len(route.Nodes)-1))
	}
	return text
}

func paneStill(pane scene.PaneView, width float64, midway bool) svg.Picture {
	c := column{svg.Picture{Width: width}}
	c.say(0, pane.Name, svg.Font{Size: 14, Bold: true})
	if len(pane.Rulers) > 0 {
		c.add(0, Picture(pane.Rulers[0]))
		c.Place(-board.RulerSize, c.Height, Picture(pane.Rulers[1]))
		c.add(0, Picture(pane.Drawing))
	} else {
		c.add(4, Picture(pane.Drawing))
	}
	var numbers []string
	for _, r := range pane.Readouts {
		if r.Value != "–" {
			numbers = append(numbers, r.Label+" "+r.Value)
		}
	}
	c.say(6, strings.Join(numbers, " · "), svg.Font{Size: 12.5})
	verdict := svg.Font{Color: light.Good}
	if pane.Bad {
		verdict.Color = light.Bad
	}
	c.say(0, pane.Verdict, verdict)
	if midway {
		c.say(0, pane.Line, svg.Font{Color: light.Muted})
	}
	c.say(0, pane.Remark, svg.Font{Color: light.Muted})
	for _, list := range pane.Lists {
		c.add(4, listStill(list, width))
	}
	if pane.Flag != nil {
		c.say(2, fmt.Sprintf("Step %d: %s", pane.Flag.Step, pane.Flag.Text), svg.Font{Color: light.Bad})
	}
	if pane.Name != "" {
		state := strings.Join(numbers, ", ") + "."
		if numbers == nil {
			state = pane.Line
		}
		c.Alt = strings.TrimSpace(pane.Name + ": " + state + " " + pane.Verdict)
	}
	return c.Picture
}

func listStill(list scene.List, width float64) svg.Picture {
	p := svg.Picture{Width: width, Height: 22}
	side, sided := strings.CutPrefix(list.Hint, "from ")
	if sided { // The two sides' lists have one label.
		list.Label = "From " + side
	}
	p.Text(0, 11, list.Label, svg.Font{Size: 12, Color: light.Muted})
	fills := map[string]palette.Color{
		"waiting": light.Frontier.Mix(light.Paper, 0.55), "new": light.Frontier,
		"settled": light.Early, "current": light.Current, "plain": light.Panel,
	}
	x := float64(scene.ListLabelWidth)
	for _, chip := range list.Chips {
		font := scene.ChipFont
		font.Anchor = svg.Middle
		p.Rect(x, 0, chip.Width(), 22, svg.Style{Fill: fills[chip.Role], Radius: 5})
		p.Text(x+chip.Width()/2, 11, strings.TrimSuffix(chip.Text+" · "+chip.Value, " · "), font)
		x += chip.Width() + scene.ChipGap
	}
	return p
}
