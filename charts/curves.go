package charts

import (
	"cmp"
	"fmt"
	"math"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/plot"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Curves shows a line chart. Pass one or more of [Sweep], [Spread] and [Series],
// and any of [Axes], [Marker], [LogX] and [LogY].
func Curves(options ...Option) *Figure {
	return showChart("Curves", options, (*chartSettings).curvesFigure)
}

func (s *chartSettings) curvesFigure() (*Figure, error) {
	if err := s.curves.Check(); err != nil {
		return nil, err
	}
	if len(s.curves.Series) == 1 { // A lone curve has no legend to name it.
		s.curves.Y.Name = cmp.Or(s.curves.Y.Name, s.curves.Series[0].Name)
	}
	box := plot.Box{MaxWidth: 860, Height: chartHeight}
	return s.chartFigure(s.curves.Chart(), chartData{Box: box}, s.curves.Still(chartWidth, chartHeight))
}

// Series is a curve for [Curves] through points that you already have.
// A y that is NaN or infinite leaves a gap.
func Series[X, Y Number](name string, xs []X, ys []Y) Option {
	return curveOption("Series", plot.Series{Name: name, X: asFloats(xs), Y: asFloats(ys)})
}

// Sweep is a curve for [Curves] of what measure returns at each x.
func Sweep[X, Y Number](name string, xs []X, measure func(x X) Y) Option {
	series := plot.Series{Name: name, X: asFloats(xs)}
	for i := range figure.Counting(name, len(xs)) {
		series.Y = append(series.Y, float64(measure(xs[i])))
	}
	return curveOption("Sweep", series)
}

// Spread is [Sweep] for many measurements at each x, such as one for each seed.
// The curve is their median, and the band around it holds eight in ten of them.
// A NaN among them leaves a gap.
func Spread[X, Y Number](name string, xs []X, measure func(x X) []Y) Option {
	series := plot.Series{Name: name, X: asFloats(xs)}
	for i := range figure.Counting(name, len(xs)) {
		spread := pathkit.SpreadOf(asFloats(measure(xs[i])))
		series.Y = append(series.Y, spread.Median)
		series.Low, series.High = append(series.Low, spread.Low), append(series.High, spread.High)
	}
	return curveOption("Spread", series)
}

func curveOption(name string, series plot.Series) Option {
	return chartOption{name, []string{"Curves"}, func(s *chartSettings) error {
		s.curves.Series = append(s.curves.Series, series)
		return nil
	}}
}

// Axes names the axes of a line chart.
func Axes(x, y string) Option {
	return lineOption("Axes", func(c *plot.Curves) { c.X.Name, c.Y.Name = x, y })
}

// Marker draws a labelled vertical line on a line chart.
func Marker(x float64, label string) Option {
	return lineOption("Marker", func(c *plot.Curves) { c.Markers = append(c.Markers, plot.Marker{X: x, Label: label}) })
}

// LogX gives a line chart a logarithmic x axis.
func LogX() Option { return lineOption("LogX", func(c *plot.Curves) { c.X.Log = true }) }

// LogY gives a line chart a logarithmic y axis.
func LogY() Option { return lineOption("LogY", func(c *plot.Curves) { c.Y.Log = true }) }

func lineOption(name string, apply func(*plot.Curves)) Option {
	return chartOption{name, []string{"Curves", "FrontierSize"}, func(s *chartSettings) error {
		apply(&s.curves)
		return nil
	}}
}

// Range lists from, from+step, and so on up to and including to, for [Sweep] or
// [Slider]. Like [Must], it fails the cell if the step never gets there.
func Range[T Number](from, to, step T) []T {
	values, err := steppedRange(from, to, step)
	if err != nil {
		figure.Fail(err)
	}
	return values
}

func steppedRange[T Number](from, to, step T) ([]T, error) {
	const most = 100_000
	steps := math.Floor((float64(to)-float64(from))/float64(step) + 1e-9)
	if !(steps >= 0 && steps <= most) {
		return nil, fmt.Errorf("charts.Range(%v, %v, %v) needs a step that gets from the first value to the second "+
			"in at most %s steps", from, to, step, plot.Number(most))
	}
	values := make([]T, int(steps)+1)
	for i := range values {
		// Rounding makes three steps of 0.1 come to exactly 0.3.
		values[i] = T(plot.Round(float64(from)+float64(float64(i)*float64(step)), 12))
		if math.Abs(float64(values[i])) < 1e-9*math.Abs(float64(step)) {
			values[i] = 0
		}
	}
	return values, nil
}
