// Package plot draws each kind of chart twice from one description: as a
// go-echarts chart for the browser, and as a still.
//
// Charts use the light palette; the runtime translates it for dark pages.
package plot

import (
	"encoding/json"
	"fmt"

	echarts "github.com/go-echarts/go-echarts/v2/charts"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
)

// Chart is any go-echarts chart.
type Chart interface {
	Validate()
	JSON() map[string]any
}

// Box is the room that a chart takes in the browser, in pixels. It is as wide as
// the figure, up to MaxWidth, and its height is Height plus Ratio times its width.
// Below MinWidth it shrinks like a picture, text and all.
type Box struct {
	MinWidth float64 `json:"minWidth,omitempty"`
	MaxWidth float64 `json:"maxWidth,omitempty"`
	Height   float64 `json:"height"`
	Ratio    float64 `json:"ratio,omitempty"`
}

// Option returns the chart's ECharts option as plain maps, slices and values.
func Option(chart Chart) (map[string]any, error) {
	chart.Validate()
	option := chart.JSON()
	settings, _ := option[extrasKey].(object)
	delete(option, extrasKey)
	encoded, err := json.Marshal(option)
	if err != nil {
		return nil, fmt.Errorf("the chart holds a value that cannot be drawn: %w", err)
	}
	var plain object
	if err := json.Unmarshal(encoded, &plain); err != nil {
		return nil, err
	}
	fillIn(plain, settings)
	return plain, nil
}

type (
	object = map[string]any
	list   = []any
)

// extras adds settings that go-echarts has no field for. What the chart itself sets wins.
type extras struct {
	echarts.BaseConfigurationVisitor
	settings object
}

func extend(chart *echarts.BaseConfiguration, settings object) {
	chart.Theme = "" // Or go-echarts sends its own colours.
	chart.Accept(extras{settings: settings})
}

const extrasKey = "pathlab"

// Visit is called by go-echarts with the finished option. It passes the settings on to [Option].
func (e extras) Visit(option map[string]any) { option[extrasKey] = e.settings }

// fillIn adds to value whatever it lacks of extra. Lists are matched by index.
func fillIn(value, extra any) any {
	switch value := value.(type) {
	case nil:
		return extra
	case object:
		more, _ := extra.(object)
		for key := range more {
			value[key] = fillIn(value[key], more[key])
		}
	case list:
		more, _ := extra.(list)
		for i := range min(len(value), len(more)) {
			value[i] = fillIn(value[i], more[i])
		}
	}
	return value
}

// rounded marks a label's template as ours, so that the runtime rounds and groups its number, and
// leaves a learner's "{c}" alone. The mark has no width: a template that Customize adds to still works.
func rounded(template string) string { return "\u2060" + template }

var light = palette.Light

func seriesColor(i int) palette.Color { return light.Series[i%len(light.Series)] }
