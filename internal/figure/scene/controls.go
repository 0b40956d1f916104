package scene

import (
	"maps"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// Control is a slider, a menu or a tick box that is bound to one setting.
type Control struct {
	Setting string `json:"setting"` // a key of settings
	Label   string `json:"label"`
	// Value is a slider's number, the index of a menu's choice, or 1 for a tick.
	Value float64 `json:"value"`

	Min     float64  `json:"min,omitempty"`
	Max     float64  `json:"max,omitempty"`
	Step    float64  `json:"step,omitempty"` // above 0 for a slider
	Choices []string `json:"choices,omitempty"`

	// What the choices stand for, or what the control acts on.
	Maps       []pathkit.GridRecipe `json:"maps,omitempty"`
	Searches   []pathkit.Algorithm  `json:"searches,omitempty"` // one with no Kind takes the pane away
	Heuristics []pathkit.Heuristic  `json:"heuristics,omitempty"`
	Code       []Code               `json:"code,omitempty"` // by search or heuristic, if any holds a learner's code
	Variant    pathkit.Variant      `json:"variant,omitempty"`
	Node       string               `json:"node,omitempty"`
	Pane       int                  `json:"pane,omitempty"`
}

// A setting is what a kind of control does. A change to the map happens once,
// because the reader may then draw on it. Changes to the searches are made
// afresh each time, so that a weight or a heuristic outlives a change of algorithm.
type setting struct {
	onMap      func(r *pathkit.GridRecipe, c *Control, value float64)
	onSearches func(all []Choice, c *Control, value float64) []Choice
	// matters reports whether the control has any effect on things as they stand.
	matters func(r *pathkit.GridRecipe, all []Choice, c *Control) bool
}

var settings = map[string]setting{
	"map": {onMap: func(r *pathkit.GridRecipe, c *Control, v float64) { *r = c.Maps[int(v)] }},
	"seed": {
		onMap:   func(r *pathkit.GridRecipe, _ *Control, v float64) { apply(r, pathkit.Seed(int(v))) },
		matters: func(r *pathkit.GridRecipe, _ []Choice, _ *Control) bool { return Seeded(*r) },
	},
	"loops": {
		onMap:   func(r *pathkit.GridRecipe, _ *Control, v float64) { apply(r, pathkit.Loops(v)) },
		matters: builtBy("maze", "prim"),
	},
	"walls": {
		onMap:   func(r *pathkit.GridRecipe, _ *Control, v float64) { apply(r, pathkit.Walls(v)) },
		matters: builtBy("scatter"),
	},
	"marsh": {onMap: func(r *pathkit.GridRecipe, _ *Control, v float64) { r.MarshCost = v }},
	"moves": {onMap: func(r *pathkit.GridRecipe, _ *Control, v float64) { r.Moves = 4 + 4*int(v) }},
	"order": {onMap: func(r *pathkit.GridRecipe, c *Control, v float64) { r.Order = c.Choices[int(v)] }},

	"search": {onSearches: func(all []Choice, c *Control, v float64) []Choice {
		rest := slices.Clone(all[min(c.Pane+1, len(all)):])
		all = all[:min(c.Pane, len(all))]
		if !c.Choice(int(v)).Nothing() {
			all = append(all, c.Choice(int(v)))
		}
		return append(all, rest...)
	}},
	"heuristic": eachSearch(informed, func(a *Choice, c *Control, v float64) {
		chosen := c.Choice(int(v))
		a.Heuristic, a.Code.Heuristic = chosen.Heuristic, chosen.Code.Heuristic
	}),
	"h": eachSearch(
		func(a Choice, _ *Control) bool { return a.Heuristic.Name == "table" },
		func(a *Choice, c *Control, v float64) {
			values := map[string]float64{}
			maps.Copy(values, a.Heuristic.Values)
			values[c.Node], a.Heuristic.Values = v, values
		}),
	"variant": eachSearch(
		func(a Choice, c *Control) bool { return a.Takes(c.Variant) },
		func(a *Choice, c *Control, v float64) {
			a.Variants &^= c.Variant
			if v == 1 {
				a.Variants |= c.Variant
			}
		}),
	"weight": {
		onSearches: func(all []Choice, _ *Control, v float64) []Choice {
			if i := LastAStar(all); i >= 0 {
				all[i].Algorithm = all[i].With() // A literal would take a weight of 0 for 1.
				all[i].Weight = v
			}
			return all
		},
		matters: func(_ *pathkit.GridRecipe, all []Choice, _ *Control) bool { return LastAStar(all) >= 0 },
	},
	"overestimates": eachSearch(informed, func(*Choice, *Control, float64) {}),
}

// LastAStar is the index of the search that a weight slider acts on, or -1.
// Leaving the others alone lets plain A* stand beside a weighted one.
func LastAStar(all []Choice) int {
	for i, a := range slices.Backward(all) {
		if a.Traits().Weighted {
			return i
		}
	}
	return -1
}

// Seeded reports whether a grid depends on its seed.
func Seeded(r pathkit.GridRecipe) bool { return r.RandomEnds || r.Builder != "" && r.Builder != "open" }

func informed(a Choice, _ *Control) bool { return a.Informed() }

// apply uses a grid option. One that is not for this builder changes nothing, and its control is greyed out.
func apply(r *pathkit.GridRecipe, option pathkit.GridOption) { _ = option(r) }

func builtBy(builders ...string) func(*pathkit.GridRecipe, []Choice, *Control) bool {
	return func(r *pathkit.GridRecipe, _ []Choice, _ *Control) bool {
		return slices.Contains(builders, r.Builder)
	}
}

// eachSearch is a setting that changes every search which takes it.
func eachSearch(takes func(Choice, *Control) bool, change func(*Choice, *Control, float64)) setting {
	return setting{
		onSearches: func(all []Choice, c *Control, v float64) []Choice {
			for i := range all {
				if takes(all[i], c) {
					change(&all[i], c, v)
				}
			}
			return all
		},
		matters: func(_ *pathkit.GridRecipe, all []Choice, c *Control) bool {
			return slices.ContainsFunc(all, func(a Choice) bool { return takes(a, c) })
		},
	}
}

// clamp brings a value within the control's range.
func (c *Control) clamp(value float64) float64 {
	switch {
	case c.Step > 0:
		return max(c.Min, min(c.Max, value))
	case c.Choices != nil:
		return math.Floor(max(0, min(float64(len(c.Choices)-1), value)))
	}
	return math.Floor(max(0, min(1, value)))
}
