package scene

import (
	"encoding/json"
	"math"
	"slices"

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
var Measures = map[string]func(r, first pathkit.Result[ID]) float64{
	"settled":       func(r, _ pathkit.Result[ID]) float64 { return float64(r.Settled) },
	"peak frontier": func(r, _ pathkit.Result[ID]) float64 { return float64(r.PeakFrontier) },
	"steps":         func(r, _ pathkit.Result[ID]) float64 { return ifFound(r, float64(r.Steps)) },
	"cost":          func(r, _ pathkit.Result[ID]) float64 { return ifFound(r, rounded(r.Cost)) },
	"saving": func(r, first pathkit.Result[ID]) float64 {
		return math.Round(100 - 100*float64(r.Settled)/float64(first.Settled))
	},
}

// rounded rounds a cost as a tooltip should show it.
func rounded(cost float64) float64 { return math.Round(cost*100) / 100 }

func ifFound(r pathkit.Result[ID], value float64) float64 {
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
	key    setup
	sweep  []trial
	view   PlotView
	routes []Route
}

// A trial is what the searches give at one value of a control.
type trial struct {
	value   float64
	world   *World
	names   []string
	results []pathkit.Result[ID]
}

// curveSteps is the most steps that a curve is drawn in: fewer where each search takes longer.
func (s *Session) curveSteps() float64 {
	if s.world.Nodes <= 300 {
		return 100
	}
	return 50
}

func (s *Session) plotViews() (views []PlotView) {
	if s.plots == nil {
		s.plots = make([]plotted, len(s.spec.Plots))
	}
	for i, plot := range s.spec.Plots {
		key, p := s.setup, &s.plots[i]
		if plot.Control >= 0 {
			key = key.with(s.spec.Controls, plot.Control, math.Inf(-1))
		}
		if p.sweep == nil || !key.equal(p.key) {
			*p = plotted{key: key}
			if i > 0 && s.spec.Plots[i-1].Control == plot.Control {
				p.sweep = s.plots[i-1].sweep
			} else {
				p.sweep = s.sweep(plot.Control)
			}
			for _, t := range p.sweep {
				p.view.X = append(p.view.X, t.value)
			}
			if plot.Kind == "routes" {
				p.priceRoutes()
			} else {
				p.measure(plot, s.spec.Controls)
			}
		}
		view := p.view
		if plot.Kind != "bars" {
			now := Marker{X: s.setup.values[plot.Control]}
			if len(view.Markers) == 0 { // Two labels could collide.
				now.Label = s.spec.Controls[plot.Control].Label + " = " + number(now.X)
			}
			view.Markers = append(slices.Clone(view.Markers), now)
		}
		views = append(views, view)
	}
	return views
}

// sweep runs the searches at each value of a control or, with none, as they stand.
func (s *Session) sweep(control int) (trials []trial) {
	if control < 0 {
		return []trial{s.try(s.setup, 0)}
	}
	c := &s.spec.Controls[control]
	step, last := 1.0, float64(len(c.Choices)-1)
	if c.Step > 0 {
		step, last = c.Step*math.Ceil((c.Max-c.Min)/c.Step/s.curveSteps()-1e-9), c.Max
	}
	weighted := -1 // the search whose name would otherwise hold one of its many weights
	if c.Setting == "weight" {
		weighted = LastAStar(s.setup.algorithms(&s.spec))
	}
	for i := 0.0; len(trials) == 0 || trials[len(trials)-1].value < last; i++ {
		value := min(last, math.Round((c.Min+i*step)*1e9)/1e9)
		t := s.try(s.setup.with(s.spec.Controls, control, value), value)
		if c.Setting != "marsh" {
			t.world = nil // Only routes are priced on it again.
		}
		if weighted >= 0 {
			t.names[weighted] = "weighted A*"
		}
		trials = append(trials, t)
	}
	return trials
}

// try runs a setup's searches. One that fails leaves a result with nothing in it.
func (s *Session) try(wanted setup, value float64) trial {
	t := trial{value: value}
	t.world, _ = s.open(wanted)
	for _, a := range wanted.algorithms(&s.spec) {
		var result pathkit.Result[ID]
		if t.world != nil {
			result, _ = t.world.Solve(a)
		}
		t.names, t.results = append(t.names, a.String()), append(t.results, result)
	}
	return t
}

func (p *plotted) measure(plot Plot, controls []Control) {
	measure, first := Measures[plot.Measure], p.sweep[0]
	at := func(t trial, search int) float64 {
		if measure == nil || search >= len(t.results) || t.results[search].Settled == 0 {
			return math.NaN()
		}
		return measure(t.results[search], t.results[0])
	}
	if plot.Control < 0 {
		series := Series{Name: plot.Measure}
		for search := range first.names {
			series.Y = append(series.Y, at(first, search))
		}
		p.view = PlotView{Labels: first.names, Series: []Series{series}}
		return
	}
	p.view.Labels, p.view.Series = controls[plot.Control].Choices, []Series{}
	for search, name := range first.names {
		series := Series{Name: name}
		for _, t := range p.sweep {
			series.Y = append(series.Y, at(t, search))
		}
		if search > 0 || plot.Measure != "saving" {
			p.view.Series = append(p.view.Series, series)
		}
	}
}

// priceRoutes takes the last search's routes at the two ends of the sweep, and prices both all along it.
func (p *plotted) priceRoutes() {
	for i, end := range []trial{p.sweep[0], p.sweep[len(p.sweep)-1]} {
		result := end.results[len(end.results)-1]
		route := Route{Label: []string{"through the marsh", "round the marsh"}[i], Nodes: result.Path}
		series := Series{Name: route.Label}
		for _, t := range p.sweep {
			series.Y = append(series.Y, ifFound(result, rounded(t.world.Price(route.Nodes))))
		}
		p.routes, p.view.Series = append(p.routes, route), append(p.view.Series, series)
	}
	// Each route's cost is a straight line in the marsh's cost, so the ends tell where they cross.
	through, round, last := p.view.Series[0].Y, p.view.Series[1].Y, len(p.sweep)-1
	if before, after := round[0]-through[0], through[last]-round[last]; before+after > 0 {
		x := p.view.X[0] + (p.view.X[last]-p.view.X[0])*before/(before+after)
		p.view.Markers = []Marker{{x, "crossover at " + number(x)}}
	}
}
