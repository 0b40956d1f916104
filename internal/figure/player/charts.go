package player

import (
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/plot"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
)

func curveHeight(charts int) float64 { return max(215, 290/float64(charts)) }

// A chart is one plot, as the cell drew it. The browser only swaps its data.
type chart struct {
	Option map[string]any `json:"option"`
	Height float64        `json:"height"`
	Alt    string         `json:"alt"`
	Title  string         `json:"title,omitempty"` // for bars that do not name their measure themselves
	still  svg.Picture
}

// chartWidth is the width of each of the still's charts, which stand beside the pane or two to a row.
func chartWidth(view scene.View) float64 {
	switch {
	case view.Beside:
		return (stillWidth - scene.PaneGap) * (1 - scene.PaneShare)
	case len(view.Plots) == 1:
		return stillWidth
	}
	return (stillWidth - scene.PaneGap) / 2
}

func drawCharts(spec scene.Spec, view scene.View) ([]chart, error) {
	charts := make([]chart, len(spec.Plots))
	for i, p := range spec.Plots {
		var drawn plot.Chart
		c, width := &charts[i], chartWidth(view)
		if p.Kind == "bars" {
			bars := barsOf(p, view.Plots[i])
			if err := bars.Check(); err != nil {
				return nil, err
			}
			drawn, c.still = bars.Chart(), bars.Still(width)
			if len(bars.Series) > 1 {
				c.Title = p.Measure
			}
		} else {
			curves := curvesOf(p, spec.Controls[p.Control], view.Plots[i])
			if err := curves.Check(); err != nil {
				return nil, err
			}
			drawn, c.still = curves.Chart(), curves.Still(width, curveHeight(len(charts)))
		}
		option, err := plot.Option(drawn)
		if err != nil {
			return nil, err
		}
		c.Option, c.Height, c.Alt = option, c.still.Height, strings.TrimPrefix(c.Title+": "+c.still.Alt, ": ")
	}
	return charts, nil
}

func barsOf(p scene.Plot, view scene.PlotView) plot.Bars {
	bars := plot.Bars{Labels: view.Labels}
	for _, series := range view.Series {
		name := series.Name
		if p.Measure == "saving" && len(view.Series) == 1 {
			name = "saving in nodes settled, %"
		}
		bars.Series = append(bars.Series, plot.Values{Name: name, Values: series.Y})
	}
	return bars
}

func curvesOf(p scene.Plot, control scene.Control, view scene.PlotView) plot.Curves {
	curves := plot.Curves{X: plot.Axis{Name: control.Label},
		Y: plot.Axis{Name: strings.Replace(p.Measure, "saving", "saving, %", 1)}}
	for _, series := range view.Series {
		curves.Series = append(curves.Series, plot.Series{Name: series.Name, X: view.X, Y: series.Y})
	}
	for _, marker := range view.Markers {
		curves.Markers = append(curves.Markers, plot.Marker(marker))
	}
	return curves
}
