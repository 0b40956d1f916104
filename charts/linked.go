package charts

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/scene"
)

// Measure is a number that a player's linked chart takes from each search.
type Measure string

// The measures. Saving is the percentage by which a search settles fewer nodes than the figure's first.
const (
	Settled      Measure = "settled"
	PeakFrontier Measure = "peak frontier"
	Steps        Measure = "steps"
	Cost         Measure = "cost"
	Saving       Measure = "saving"
)

// linked returns the option that adds a chart over the first control that suits it.
func linked(name, kind string, measure Measure, suits func(scene.Control) bool, needs string) Option {
	return playOption{name: name, late: true, apply: func(s *playSettings) error {
		plot := scene.Plot{Kind: kind, Measure: string(measure), Control: slices.IndexFunc(s.spec.Controls, suits)}
		switch {
		case scene.Measures[plot.Measure] == nil:
			return fmt.Errorf("has no measure called %q: use charts.Settled, charts.Cost or the like", measure)
		case plot.Control < 0 && needs != "":
			return fmt.Errorf("needs %s", needs)
		case len(s.algorithms) == 0, measure == Saving && len(s.algorithms) < 2:
			return errors.New("needs more searches to measure")
		}
		s.spec.Plots = append(s.spec.Plots, plot)
		return nil
	}}
}

// CurveOf adds to a player a curve of a measure over its first slider, with a marker where the slider stands.
func CurveOf(measure Measure) Option {
	return linked("CurveOf", "curve", measure, func(c scene.Control) bool { return c.Step > 0 },
		"a slider, such as charts.WeightSlider(0, 5)")
}

// BarsOf adds to a player bars of a measure: for each map of its [MapMenu] if it has one, and otherwise for each search.
func BarsOf(measure Measure) Option {
	return linked("BarsOf", "bars", measure, func(c scene.Control) bool { return c.Setting == "map" }, "")
}

// Crossover adds to a player with a [MarshSlider] the two routes that its last
// search finds at the slider's ends, and a chart of their costs, marked where they cross.
func Crossover() Option {
	return linked("Crossover", "routes", Cost, func(c scene.Control) bool { return c.Setting == "marsh" },
		"charts.MarshSlider")
}
