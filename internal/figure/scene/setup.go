package scene

import (
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// A setup is all that the reader can change, and so all that undo restores.
type setup struct {
	grid   pathkit.GridRecipe // unused on a graph
	values []float64          // by control
}

func (s setup) equal(other setup) bool {
	return sameGrid(s.grid, other.grid) && slices.Equal(s.values, other.values)
}

// sameGrid compares the ends of two recipes by their cells, and not by their addresses.
func sameGrid(a, b pathkit.GridRecipe) bool {
	same := func(a, b *pathkit.Cell) bool { return a == b || a != nil && b != nil && *a == *b }
	sameEnds := same(a.Start, b.Start) && same(a.Goal, b.Goal)
	a.Start, a.Goal = b.Start, b.Goal
	return sameEnds && a == b
}

// with returns the setup after one control has been moved.
func (s setup) with(controls []Control, i int, value float64) setup {
	s.values = slices.Clone(s.values)
	s.values[i] = controls[i].clamp(value)
	change := func(j int) {
		if onMap := settings[controls[j].Setting].onMap; onMap != nil {
			onMap(&s.grid, &controls[j], s.values[j])
		}
	}
	change(i)
	if controls[i].Setting == "map" { // A new map takes on what the other controls say.
		for j := range controls {
			if controls[j].Setting != "map" {
				change(j)
			}
		}
	}
	return s
}

// algorithms returns the spec's searches as the controls leave them.
func (s setup) algorithms(spec *Spec) []Choice {
	var all []Choice
	for _, search := range spec.Searches {
		all = append(all, search.Choice())
	}
	for _, choosing := range []bool{true, false} { // Choose the algorithms, and only then adjust them.
		for i := range spec.Controls {
			c := &spec.Controls[i]
			if change := settings[c.Setting].onSearches; change != nil && (c.Setting == "search") == choosing {
				all = change(all, c, s.values[i])
			}
		}
	}
	return all
}

// matters reports whether a control has any effect on this setup.
func (s setup) matters(spec *Spec, c *Control) bool {
	matters := settings[c.Setting].matters
	return matters == nil || matters(&s.grid, s.algorithms(spec), c)
}

func (s setup) overestimates(spec *Spec) bool {
	if i := slices.IndexFunc(spec.Controls, func(c Control) bool { return c.Setting == "overestimates" }); i >= 0 {
		return s.values[i] == 1
	}
	return false
}
