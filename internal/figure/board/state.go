package board

import (
	"math"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
)

// A state is how a node stands in a search. It picks the node's colour.
type state uint8

const shades = 12 // from the first node settled to the last

const (
	unreached state = iota
	waiting
	current
	dropped
	faded                          // settled by an earlier search, or before a fresh start
	settled                        // the first of the shades
	tallied     = settled + shades // shaded by how often, and not by when
	settledBack = tallied + shades
	states      = settledBack + shades
)

// Standing is how one node of a board stands in a search.
type Standing struct {
	State    events.State
	Backward bool
	Since    int32 // the step at which it was settled
	Times    int32 // for the tally
	Parent   ID
}

// Tally says what is counted on nodes that are settled more than once.
type Tally struct {
	Most int    // the highest count of the whole search
	Unit string // what is counted, as in "times"
}

// shade is a count's place among the shades. It goes by the square root, since a few nodes may take most of the visits.
func (t Tally) shade(count int) state {
	if count <= 1 {
		return 0
	}
	return state(math.Round((shades - 1) * (math.Sqrt(float64(count)) - 1) / (math.Sqrt(float64(max(count, t.Most))) - 1)))
}

// times is a node's count in the tally, or 0 if there is no tally.
func (look *Look) times(id ID) int {
	switch {
	case look.Tally.Most == 0:
		return 0
	case look.Standings != nil:
		return int(look.Standings[id].Times)
	}
	return look.Replay.Times(id)
}

func (look *Look) state(id ID) state {
	r := look.Replay
	if r == nil {
		return unreached
	}
	if id == look.Current {
		return current
	}
	if look.Standings != nil {
		s := &look.Standings[id]
		return look.stateOf(id, s.State, int(s.Since), s.Backward)
	}
	ahead, since := r.State(id, false)
	if ahead != events.Done {
		behind, since := r.State(id, true)
		if behind != events.Unseen {
			return look.stateOf(id, behind, since, true)
		}
	}
	if ahead == events.Unseen && look.Tally.Most == 0 {
		return unreached
	}
	return look.stateOf(id, ahead, since, false)
}

// fillStates gives the states of the nodes first, first+stride and so on. In a plain search most nodes are
// settled or untouched, and it tells those without a call, which in WebAssembly costs more than the answer.
func (look *Look) fillStates(into []state, first, stride ID) {
	r := look.Replay
	if r == nil {
		clear(into)
		return
	}
	plain := look.Standings == nil && look.Tally.Most == 0 && !r.Has(events.Resumed) && !r.Has(events.Restarted)
	for i := range into {
		id := first + ID(i)*stride
		if plain && id != look.Current {
			step, done := r.SettledForGood(id)
			if done {
				into[i] = settled + look.when(step)
				continue
			}
			if r.Untouched(id) {
				into[i] = unreached
				continue
			}
		}
		into[i] = look.state(id)
	}
}

// when is the shade of a node that was settled at a step.
func (look *Look) when(step int) state {
	return state(uint(max(0, step-1)) * shades / uint(look.Replay.Last())) // A signed division is a call in WebAssembly.
}

func (look *Look) stateOf(id ID, s events.State, since int, backward bool) state {
	switch {
	// A tree search drops a node on one route, having settled it on others. Its count says more than the last of those.
	case look.Tally.Most > 0 && (s == events.Done || s == events.Lost && look.times(id) > 0):
		return tallied + look.Tally.shade(look.times(id))
	case s == events.Done && backward:
		return settledBack + look.when(since)
	// A repair must stand out from what it keeps, even where it later takes a settled node off its frontier.
	case (s == events.Done || s == events.Lost && look.resettled(id)) && look.Replay.Has(events.Resumed):
		return settled + shades/2 + look.when(since)/2
	case s == events.Done:
		return settled + look.when(since)
	case s == events.Waiting:
		return waiting
	case s == events.Lost:
		return dropped
	case s == events.Kept || look.times(id) > 0:
		return faded
	}
	return unreached
}

// resettled reports whether the search has settled a node of its own board since it last resumed.
func (look *Look) resettled(id ID) bool { return look.Standings == nil && look.Replay.Times(id) > 0 }

// repaired reports whether a node in this state was settled by a search that carries on from an earlier one.
func (look *Look) repaired(s state) bool {
	return s >= settled && look.Replay != nil && look.Replay.Has(events.Resumed)
}

// walks reports whether the look is of a walker, who knows only the walls that it has bumped into.
func (look *Look) walks() bool { return look.Replay != nil && look.Replay.Style().Walks }

func unknownWall(t *palette.Theme) palette.Color { return t.Open.Mix(t.Wall, 0.25) }

// parent is the step before a node, on whichever side has seen it.
func (look *Look) parent(id ID) ID {
	if look.Standings != nil {
		return look.Standings[id].Parent
	}
	return look.Replay.Parent(id)
}

func stateColors(t *palette.Theme) (colors [states]palette.Color) {
	colors[unreached], colors[waiting], colors[current] = t.Open, t.Frontier, t.Current
	colors[dropped], colors[faded] = t.Open.Mix(t.Bad, 0.2), t.Open.Mix(t.Muted, 0.17)
	for i := range state(shades) {
		share := float64(i) / (shades - 1)
		colors[settled+i], colors[settledBack+i] = t.Early.Mix(t.Late, share), t.BackEarly.Mix(t.BackLate, share)
		colors[tallied+i] = t.Early.Mix(t.Late.Mix(t.Series[0], 0.3), share)
	}
	return colors
}

// ink is the colour of text on a node. The frontier is bright in both themes.
func (s state) ink(t *palette.Theme) palette.Color {
	if s == waiting || s == current {
		return palette.Light.Ink
	}
	if s == faded {
		return t.Muted
	}
	return t.Ink
}

// outline is the edge that tells the frontier, the current node, dropped nodes and repaired ones apart without colour.
func (s state) outline(t *palette.Theme) svg.Style {
	switch {
	case s == current:
		return svg.Style{Stroke: t.Ink, Width: 2.5}
	case s == dropped:
		return svg.Style{Stroke: t.Bad, Width: 1.3, Dash: "3 2"}
	case s >= settled:
		return svg.Style{Stroke: t.Accent, Width: 1.2}
	}
	return svg.Style{Stroke: t.Frontier.Mix(palette.Light.Ink, 0.5), Width: 1.2}
}

// nodeStyle fills and edges a node of a diagram or a tree.
func (look *Look) nodeStyle(s state, colors *[states]palette.Color) svg.Style {
	style := svg.Style{Stroke: look.Theme.Muted}
	switch {
	case s == waiting || s == current || s == dropped || look.repaired(s):
		style = s.outline(look.Theme)
	case s == faded:
		style.Stroke = look.Theme.Line
	case s >= settledBack: // Dotted, as on a grid.
		style = svg.Style{Stroke: look.Theme.Ink, Width: 1.8, Dash: "2 2"}
	}
	style.Fill = colors[s]
	return style
}

// strongColor is a state's colour for thin lines and small dots, where a pale one would be lost.
func (s state) strongColor(t *palette.Theme, colors *[states]palette.Color) palette.Color {
	switch {
	case s >= settledBack:
		return t.BackLate.Mix(t.Series[3], 0.3+0.7*float64(s-settledBack)/shades)
	case s >= tallied:
		return t.Late.Mix(t.Series[0], float64(s-tallied)/(shades-1))
	case s >= settled:
		return t.Late.Mix(t.Series[0], 0.2+0.8*float64(s-settled)/shades)
	case s == faded || s == unreached:
		return t.Open.Mix(t.Muted, 0.35)
	}
	return colors[s]
}

// crossStyle is that of the × on a dropped cell.
func crossStyle(t *palette.Theme) svg.Style { return svg.Style{Stroke: t.Bad, Width: 1.4} }

// backwardDots tells what the goal's side has settled from what the start's has, without colour.
func backwardDots(t *palette.Theme) svg.Style {
	return svg.Style{Stroke: t.Ink, Width: 2.2, Opacity: 0.55}
}

func flagged(c palette.Color, t *palette.Theme) palette.Color { return c.Mix(t.Bad, 0.18) }
