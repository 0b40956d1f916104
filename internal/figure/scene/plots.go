package scene

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Plot is a chart that follows the figure's controls.
type Plot struct {
	// Kind is "curve", a measure over a slider; "bars", a measure over a menu or,
	// with no control, over the searches; or "routes", the costs of the two routes
	// that are found at the ends of the marsh slider.
	Kind    string `json:"kind"`
	Measure string `json:"measure,omitempty"` // a key of Measures
	Control int    `json:"control"`           // an index, or -1
}

// Measures gives a number for a search's result, beside that of the figure's first search.
var Measures = map[string]func(r, first events.Result) float64{
	"settled":       func(r, _ events.Result) float64 { return float64(r.Settled) },
	"peak frontier": func(r, _ events.Result) float64 { return float64(r.PeakFrontier) },
	"steps":         func(r, _ events.Result) float64 { return ifFound(r, float64(r.Steps)) },
	"cost":          func(r, _ events.Result) float64 { return ifFound(r, rounded(r.Cost)) },
	"saving": func(r, first events.Result) float64 {
		return math.Round(100 - 100*float64(r.Settled)/float64(first.Settled))
	},
}

// rounded rounds a cost as a tooltip should show it.
func rounded(cost float64) float64 {
	if math.Abs(cost) < 0.1 {
		return toDigits(cost, 2)
	}
	return math.Round(cost*100) / 100
}

func toDigits(value float64, digits int) float64 {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', digits, 64), 64)
	return value
}

func ifFound(r events.Result, value float64) float64 {
	if !r.Found {
		return math.NaN()
	}
	return value
}

// PlotView is the data of a plot.
type PlotView struct {
	X       []float64 `json:"x,omitempty"`
	Labels  []string  `json:"labels,omitempty"`
	Series  []Series  `json:"series"`
	Markers []Marker  `json:"markers"`
}

// Series is one curve, or one set of bars.
type Series struct {
	Name string    `json:"name"`
	Y    []float64 `json:"y"` // NaN is a gap
}

// MarshalJSON writes each gap as null, since JSON has no NaN.
func (s Series) MarshalJSON() ([]byte, error) {
	points := make([]*float64, len(s.Y))
	for i, y := range s.Y {
		if !math.IsNaN(y) && !math.IsInf(y, 0) {
			points[i] = &y
		}
	}
	return json.Marshal(map[string]any{"name": s.Name, "y": points})
}

// Marker is a vertical line on a curve.
type Marker struct {
	X     float64 `json:"x"`
	Label string  `json:"label"`
}

// plotted is a plot's data, kept for as long as only its own control moves.
type plotted struct {
	key    *setup
	sweep  []trial
	prices PlotView // of the routes
	routes []Route
	lacks  []Ask // what a learner's code has yet to say
}

func (s *Session) plotViews() (views []PlotView) {
	if s.plots == nil {
		s.plots = make([]plotted, len(s.spec.Plots))
	}
	for i, plot := range s.spec.Plots {
		s.refresh(i)
		view := s.plots[i].prices
		if plot.Kind != "routes" {
			view = s.measure(plot, s.withBoard(s.plots[i].sweep, plot.Control))
		}
		if plot.Kind != "bars" {
			now := Marker{X: s.setup.values[plot.Control]}
			if len(view.Markers) == 0 { // Two labels could collide.
				now.Label = s.spec.Controls[plot.Control].Label + " = " + strconv.FormatFloat(now.X, 'g', 7, 64)
			}
			view.Markers = append(slices.Clone(view.Markers), now)
		}
		views = append(views, view)
	}
	return views
}

// refresh runs a plot's searches again if anything but its own control has changed.
func (s *Session) refresh(i int) {
	plot, key, p := s.spec.Plots[i], s.setup, &s.plots[i]
	if plot.Control >= 0 {
		key = key.with(s.spec.Controls, plot.Control, math.Inf(-1))
	}
	if p.key != nil && key.equal(*p.key) {
		return
	}
	*p = plotted{key: &key}
	twin := slices.IndexFunc(s.spec.Plots[:i], func(other Plot) bool {
		return other.Control == plot.Control && other.Kind != "routes"
	})
	switch {
	case plot.Kind == "routes":
		p.routes, p.prices = s.priceRoutes(plot.Control, &p.lacks)
	case twin >= 0:
		p.sweep = s.plots[twin].sweep
	default:
		p.sweep = s.sweep(plot.Control, &p.lacks)
	}
}

// measure takes a plot's measure from each search of each trial.
func (s *Session) measure(plot Plot, trials []trial) PlotView {
	measure, names := Measures[plot.Measure], s.searchNames(plot.Control)
	at := func(t trial, search int) float64 {
		if measure == nil || search >= len(t.results) || t.results[search].Settled == 0 {
			return math.NaN()
		}
		return measure(t.results[search], t.results[0])
	}
	if plot.Control < 0 {
		series := Series{Name: plot.Measure}
		for search := range names {
			series.Y = append(series.Y, at(trials[0], search))
		}
		return PlotView{Labels: names, Series: []Series{series}}
	}
	view := PlotView{Labels: s.spec.Controls[plot.Control].Choices, Series: []Series{}}
	for _, t := range trials {
		view.X = append(view.X, t.value)
	}
	for search, name := range names {
		series := Series{Name: name}
		for _, t := range trials {
			series.Y = append(series.Y, at(t, search))
		}
		if search > 0 || plot.Measure != "saving" {
			view.Series = append(view.Series, series)
		}
	}
	return view
}

// searchNames names the searches in a plot over a control.
func (s *Session) searchNames(control int) (names []string) {
	all := s.setup.algorithms(&s.spec)
	for _, a := range all {
		names = append(names, a.String())
	}
	weighted := LastAStar(all) // Its name would hold one of its many weights.
	if control >= 0 && s.spec.Controls[control].Setting == "weight" && weighted >= 0 {
		names[weighted] = "weighted A*"
	}
	return names
}

// priceRoutes takes the last search's routes at the two ends of the marsh slider, and prices both all
// along it. A route's cost is a straight line in the marsh's, so the ends tell the rest, and where two cross.
func (s *Session) priceRoutes(control int, lacks *[]Ask) (routes []Route, view PlotView) {
	view.X = s.spec.Controls[control].notches()
	low, high := view.X[0], view.X[len(view.X)-1]
	var worlds [2]*World
	for end, value := range []float64{low, high} {
		worlds[end], _ = s.open(s.setup.with(s.spec.Controls, control, value))
	}
	var last Choice
	for _, a := range s.setup.algorithms(&s.spec) {
		last = a
	}
	var atLow, atHigh [2]float64
	for i, label := range []string{"through the marsh", "round the marsh"} {
		result := s.solve(worlds[i], last, wantRoute, lacks)
		atLow[i], atHigh[i] = math.NaN(), math.NaN()
		if result.Found && worlds[1-i] != nil {
			atLow[i], atHigh[i] = worlds[0].Price(result.Path), worlds[1].Price(result.Path)
		}
		series := Series{Name: label}
		for _, x := range view.X {
			series.Y = append(series.Y, rounded(atLow[i]+(atHigh[i]-atLow[i])*(x-low)/(high-low)))
		}
		routes, view.Series = append(routes, Route{Label: label, Nodes: result.Path}), append(view.Series, series)
	}
	before, after := atLow[1]-atLow[0], atHigh[0]-atHigh[1]
	if before >= 0 && after >= 0 && pathkit.Exceeds(atLow[1]+atHigh[0], atLow[0]+atHigh[1]) {
		x := low + (high-low)*before/(before+after)
		view.Markers = []Marker{{x, "crossover at " + number.Text(x)}}
	}
	return routes, view
}
