package charts

import (
	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/plot"
	"github.com/pathlab-go/pathlab/pathkit"
)

// FrontierSize shows how many nodes wait on the frontier as each algorithm
// searches a map. The arguments are algorithms, slices of algorithms, and options.
func FrontierSize[N comparable](m pathkit.Map[N], arguments ...any) *Figure {
	arguments = append([]any{Axes("nodes settled", "nodes on the frontier")}, arguments...)
	return showSearches("FrontierSize", m, arguments, drawFrontierSizes)
}

func drawFrontierSizes(s *chartSettings, m pathkit.Untyped) (*Figure, error) {
	for i, name := range distinctNames(s.algorithms) {
		sizes, err := frontierSizes(m, s.algorithms[i])
		if err != nil {
			return nil, err
		}
		s.curves.Series = append(s.curves.Series, frontierSeries(name, sizes, s.curves))
	}
	return s.curvesFigure()
}

// frontierSizes gives the size of the frontier after each step, from step 0. It keeps no events.
func frontierSizes(m pathkit.Untyped, algorithm pathkit.Algorithm) ([]int32, error) {
	sizes, waiting := []int32{0}, int32(0)
	_, err := m.Run(algorithm, func(event events.Event) bool {
		waiting += int32(frontierChange(event.Kind))
		switch event.Kind {
		case pathkit.Settled:
			sizes = append(sizes, waiting)
		case events.Skipped: // It belongs to the step that is coming, if one is.
		default:
			sizes[len(sizes)-1] = waiting
		}
		return true
	})
	sizes[len(sizes)-1] = waiting
	return sizes, err
}

// frontierSeries samples a long search by keeping the fullest step of each stretch, so the peak is exact.
func frontierSeries(name string, sizes []int32, axes plot.Curves) plot.Series {
	const mostPoints = 1500
	series := plot.Series{Name: name}
	stretch := 1 + (len(sizes)-1)/mostPoints
	for step, waiting := range sizes {
		x, y, last := float64(step), float64(waiting), len(series.X)-1
		switch {
		case axes.X.Log && x == 0, axes.Y.Log && y == 0: // A logarithmic axis has no zero.
		case last < 1 || step%stretch == 0 || step == len(sizes)-1:
			series.X, series.Y = append(series.X, x), append(series.Y, y)
		case y > series.Y[last]:
			series.X[last], series.Y[last] = x, y
		}
	}
	return series
}
