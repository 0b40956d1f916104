package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
)

// A trial is what the searches give at one value of a control.
type trial struct {
	value   float64
	results []events.Result // without their paths
}

// mostNotches is more than any slider is given. Only a saved figure can have more, and its curve skips some.
const mostNotches = 200

// notches lists the values that a slider or a menu can be moved to.
func (c *Control) notches() (values []float64) {
	step, last := 1.0, float64(len(c.Choices)-1)
	if c.Step > 0 {
		step, last = c.Step*max(1, math.Ceil((c.Max-c.Min)/c.Step/mostNotches)), c.Max
	}
	for i := range mostNotches {
		// A browser counts its steps in decimal, so that three of 0.1 come to exactly 0.3.
		value := toDigits(c.Min+float64(float64(i)*step), 15)
		if value >= last {
			break
		}
		values = append(values, value)
	}
	return append(values, last)
}

// sweep runs the searches at each value of a control. With no control, the board says it all.
func (s *Session) sweep(control int, lacks *[]Ask) (trials []trial) {
	if control < 0 {
		return nil
	}
	for _, value := range s.spec.Controls[control].notches() {
		trials = append(trials, s.try(s.setup.with(s.spec.Controls, control, value), value, lacks))
	}
	return trials
}

// try runs a setup's searches. One that fails leaves a result with nothing in it.
func (s *Session) try(wanted setup, value float64, lacks *[]Ask) trial {
	t := trial{value: value}
	world, _ := s.open(wanted)
	for _, a := range wanted.algorithms(&s.spec) {
		result := s.solve(world, a, wantCounts, lacks)
		result.Path = nil
		t.results = append(t.results, result)
	}
	return t
}

// solve returns a search's result, with nothing in it if the search fails or has yet to be asked for.
func (s *Session) solve(world *World, c Choice, want string, lacks *[]Ask) events.Result {
	if s.spec.needsProgram(c) && (world != nil || s.spec.Map.Grid == nil) {
		answer, _ := s.live.find(askOf(want, world, c), lacks)
		return answer.result(world)
	}
	if world != nil {
		result, err := world.Solve(c.Algorithm)
		if err == nil {
			return result
		}
	}
	return events.Result{}
}

// withBoard returns the sweep with the board's own results among it. They are
// news where the figure opened between two notches, or the reader has drawn on the map.
func (s *Session) withBoard(sweep []trial, control int) []trial {
	var now trial
	if control >= 0 {
		now.value = s.setup.values[control]
	}
	for _, p := range s.panes {
		var result events.Result
		if p.Playback != nil && p.err == nil {
			result = brief(p.Log.Result, wantCounts)
		}
		now.results = append(now.results, result)
	}
	at, found := slices.BinarySearchFunc(sweep, now.value, func(t trial, v float64) int {
		return cmp.Compare(t.value, v)
	})
	rest := sweep[at:]
	if found {
		rest = rest[1:]
	}
	return slices.Concat(sweep[:at], []trial{now}, rest)
}
