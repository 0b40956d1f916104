package exercise

import (
	"fmt"
	"iter"
)

// A trial is one case of a check.
type trial[C any] struct {
	name  string
	input C
}

// A check tries a learner's code on cases of type C.
type check[C any] struct {
	title  string
	trials []trial[C]
	// try returns nil if the code is right on this case.
	try func(C) *Verdict

	// The rest may be left out.

	// smaller yields simpler cases, the boldest cuts first.
	smaller func(C) iter.Seq[C]
	// draw shows a case, for a verdict that has no picture of its own.
	draw func(C) picture
	// suspects call the learner's code, to compare it with typical mistakes.
	suspects []suspect[C]
	// renamed returns the same case, but with its ends called S and G.
	renamed func(C) C
	// passed gives the verdict when no case has failed.
	passed func() *Verdict
	// tiers are shown until the exercise is attempted, if it is scored.
	tiers tiers
}

// mostCuts bounds shrinking by a count, since a bound on time would make verdicts vary.
const mostCuts = 1500

// run checks the code and shows the verdict.
func (c check[C]) run() Verdict {
	g, try := &guard{}, c.try
	c.try = func(input C) *Verdict { return g.attempt(func() *Verdict { return try(input) }) }
	return c.examine(g).show()
}

// examine returns the verdict. By now try must call the learner's code through the guard.
func (c check[C]) examine(g *guard) *Verdict {
	v := c.firstFailure(g)
	switch {
	case v != nil:
	case c.passed != nil:
		v = g.attempt(c.passed)
		v.printed = "" // It belongs to no one case.
	default:
		v = rightOnAll(len(c.trials))
	}
	if v.Status == NotSolved {
		v.Tiers = c.tiers
	}
	v.title, v.abandoned = c.title, g.stopped
	return v
}

func rightOnAll(cases int) *Verdict {
	return &Verdict{Status: Solved, Message: fmt.Sprintf("Your code is right on every case: %d of %[1]d.", cases)}
}

func (c check[C]) firstFailure(g *guard) *Verdict {
	for _, t := range c.trials {
		v := c.try(t.input)
		if v == nil {
			continue
		}
		if v.Status == Wrong {
			t, v = c.shrink(g, t, v)
			c.blame(g, v)
			v.Case = t.name
			if c.draw != nil {
				v.bare = c.draw(t.input)
			}
			if v.picture == nil {
				v.picture = v.bare
			}
		}
		return v
	}
	return nil
}

// shrink finds the smallest case that shows the same mistake as one that has failed.
func (c check[C]) shrink(g *guard, t trial[C], v *Verdict) (trial[C], *Verdict) {
	name := "cut down from “" + t.name + "”"
	for cuts, shrunk := 0, c.smaller != nil; shrunk; {
		shrunk = false
		for input := range c.smaller(t.input) {
			cuts++
			if cuts > mostCuts || g.stopped {
				break
			}
			if again := c.try(input); again != nil && again.Mistake == v.Mistake {
				t, v, shrunk = trial[C]{name, input}, again, true
				break
			}
		}
	}
	return t, v
}

// blame names the cause, if a suspect explains all that the code does.
func (c check[C]) blame(g *guard, v *Verdict) {
	guarded := make([]suspect[C], len(c.suspects))
	for i, s := range c.suspects {
		guarded[i] = suspect[C]{s.mistake, s.advice, func(input C) bool {
			fits := false
			return !g.stopped && g.attempt(func() *Verdict { fits = s.fits(input); return nil }) == nil && fits
		}}
	}
	i := culprit(guarded, inputs(c.trials))
	if i >= 0 {
		v.Mistake, v.Advice = guarded[i].mistake, guarded[i].advice
	} else if c.renamed != nil && c.needsUsualEnds(g) {
		v.Mistake, v.Advice = fixedEnds, `Your code is right only when the ends are called "S" and "G". `+
			`Ask the graph for them, with Start() and Goal().`
	}
}

// needsUsualEnds reports whether the code fails often, but never once the ends are renamed.
func (c check[C]) needsUsualEnds(g *guard) bool {
	failures := 0
	for _, t := range c.trials {
		if g.stopped || c.try(c.renamed(t.input)) != nil {
			return false
		}
		if c.try(t.input) != nil {
			failures++
		}
	}
	return failures > 2 // One or two could be chance, in code that ranges over a Go map.
}

func inputs[C any](trials []trial[C]) []C {
	list := make([]C, len(trials))
	for i, t := range trials {
		list[i] = t.input
	}
	return list
}

// seeded makes n random trials. They should grow with the seed, so that a small one fails first.
func seeded[C any](kind string, n int, build func(seed int) C) []trial[C] {
	trials := make([]trial[C], n)
	for i := range trials {
		trials[i] = trial[C]{fmt.Sprintf("%s %d", kind, i+1), build(i + 1)}
	}
	return trials
}
