package exercise

import "github.com/pathlab-go/pathlab/pathkit"

// A searchCheck is a check of a whole search on maps of type M. It fills in try and passed.
type searchCheck[N comparable, M world[N]] struct {
	check[M]
	reference pathkit.Algorithm
	watch     func(*guard, M) *run[N]
}

type gridSearchCheck = searchCheck[pathkit.Cell, *pathkit.Grid]

func functionCheck[N comparable, M watchable[N, M]](reference pathkit.Algorithm,
	search func(M, func(N) float64) []N, informed bool) searchCheck[N, M] {
	return searchCheck[N, M]{reference: reference, watch: func(g *guard, m M) *run[N] {
		return watch(g, m, reference, search, informed)
	}}
}

func algorithmCheck[N comparable, M world[N]](reference, mine pathkit.Algorithm) searchCheck[N, M] {
	return searchCheck[N, M]{reference: reference, watch: func(g *guard, m M) *run[N] {
		return watchAlgorithm(g, m, reference, mine)
	}}
}

func uninformed[N, M any](search func(M) []N) func(M, func(N) float64) []N {
	return func(m M, _ func(N) float64) []N { return search(m) }
}

func (c searchCheck[N, M]) run() Verdict {
	g := &guard{}
	return c.judge(g, c.survey(g, inputs(c.trials))).show()
}

// survey watches the search on each map, for as long as there is a point in it.
func (c searchCheck[N, M]) survey(g *guard, maps []M) *survey[N] {
	var runs []*run[N]
	for _, m := range maps {
		g.nodes = size(m)
		r := c.watch(g, m)
		runs = append(runs, r)
		if g.stopped || r.failure != nil && r.failure.Status == NotSolved {
			break
		}
	}
	return newSurvey(c.reference, runs)
}

// judge gives the verdict on a survey of the check's trials.
func (c searchCheck[N, M]) judge(g *guard, s *survey[N]) *Verdict {
	c.try = func(m M) *Verdict {
		// Code that ranges over a Go map may not do the same twice, so the survey's run is the one that counts.
		for _, r := range s.readings {
			if r.m == world[N](m) {
				return s.judge(r)
			}
		}
		return s.judge(s.read(c.watch(g, m)))
	}
	c.passed, c.draw = s.passed, bare[N, M]
	return c.examine(g)
}
