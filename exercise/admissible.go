package exercise

import (
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// An estimated graph has an h for each of its nodes.
type estimated struct {
	graph *pathkit.Graph
	h     map[string]float64
}

// estimate gives each node of the graph its value, or 0.
func estimate(graph *pathkit.Graph, values map[string]float64) estimated {
	e := estimated{graph, map[string]float64{}}
	for _, name := range graph.Nodes() {
		e.h[name] = values[name]
	}
	return e
}

func (e estimated) audit() pathkit.Audit[string] {
	return must(pathkit.AuditHeuristic(e.graph, pathkit.HeuristicTable(e.h)))
}

// within reports whether no h is above its limit.
func (e estimated) within(limit func(name string) float64) bool {
	return !slices.ContainsFunc(e.graph.Nodes(), func(name string) bool { return e.h[name] > limit(name) })
}

func (e estimated) stranded() (nodes int) {
	for _, cost := range e.audit().True.ByID {
		if math.IsInf(cost, 1) {
			nodes++
		}
	}
	return nodes
}

func (e estimated) smaller(yield func(estimated) bool) {
	for graph := range subgraphs(e.graph) {
		// A node that the cut leaves with no route would only puzzle the reader.
		if cut := estimate(graph, e.h); cut.stranded() <= e.stranded() && !yield(cut) {
			return
		}
	}
}

func (e estimated) renamed() estimated {
	graph, h := withUsualEnds(e.graph), map[string]float64{}
	for id, name := range graph.Nodes() {
		h[name] = e.h[e.graph.Node(pathkit.ID(id))]
	}
	return estimated{graph, h}
}

func (e estimated) String() string {
	var parts []string
	truth := e.audit().True
	for _, name := range e.graph.Nodes() {
		cost := "no route"
		if !math.IsInf(truth.At(name), 1) {
			cost = "true cost " + number.Text(truth.At(name))
		}
		parts = append(parts, fmt.Sprintf("h(%s) = %s (%s)", name, number.Text(e.h[name]), cost))
	}
	return strings.Join(parts, ", ")
}

// Admissible checks a function that says whether h, which holds a value for each
// node of a graph, never overestimates the cost to the goal.
func Admissible(test func(graph *pathkit.Graph, h map[string]float64) bool) Verdict {
	says := func(e estimated) bool { return test(e.graph, maps.Clone(e.h)) }
	return check[estimated]{
		title: "An admissibility test", trials: admissibilityTrials(), suspects: admissibilitySuspects(says),
		smaller: func(e estimated) iter.Seq[estimated] { return e.smaller },
		renamed: estimated.renamed,
		draw:    func(e estimated) picture { return drawn(e.graph, nil) },
		try: func(e estimated) *Verdict {
			got, audit := says(e), e.audit()
			if got == audit.Admissible() {
				return nil
			}
			v := wrong(wrongValue, "You returned false, but h is never too high: %v.", e)
			if got {
				v = wrong(wrongValue, "You returned true, but h is too high at %s: %v.", audit.Overestimates[0], e)
			}
			return v.draw(drawn(e.graph, nil, scene.Mark{Label: "h is too high",
				Nodes: mapview.IDs(e.graph, audit.Overestimates...),
				Wrong: true}))
		},
	}.run()
}

func admissibilitySuspects(says func(estimated) bool) (suspects []suspect[estimated]) {
	add := func(mistake, advice string, models ...func(estimated) bool) {
		for _, model := range models {
			suspects = append(suspects, suspect[estimated]{mistake, advice,
				func(e estimated) bool { return says(e) == model(e) }})
		}
	}
	// Every real h is exact at the goal, so only one below 0 tells >= from code that never says yes.
	takesLow := func(e estimated) bool {
		low := estimate(e.graph, nil)
		for name := range low.h {
			low.h[name] = -1
		}
		return says(low)
	}
	const exact = "An h that equals the true cost is not too high. Compare with >, not >=."
	suspects = []suspect[estimated]{
		{equalRefused, exact, func(e estimated) bool { return !says(e) && takesLow(e) }},
		{sameAnswer, "You return false for every h, however low.", func(e estimated) bool {
			return !says(e) &&
				!takesLow(e)
		}},
		{sameAnswer, "You return true for every h.", says},
	}
	add(equalRefused, exact, func(e estimated) bool {
		truth := e.audit().True
		return e.within(func(name string) float64 { return math.Nextafter(truth.At(name), 0) })
	})
	add(oneNodeOnly, "Your answer depends on one node alone. An h that is too high at any node can mislead A*, "+
		"so return true only after testing them all.",
		func(e estimated) bool { return !slices.Contains(e.audit().Overestimates, e.graph.Start()) },
		func(e estimated) bool { return !slices.Contains(e.audit().Overestimates, e.graph.Nodes()[0]) },
		func(e estimated) bool {
			return !slices.Contains(e.audit().Overestimates, e.graph.Nodes()[mapview.Size(e.graph)-1])
		})
	add(wrongDirection, "h estimates the cost from a node to the goal, but you compare it with the cost of getting to "+
		"that node. Use DistancesTo, with the goal.",
		func(e estimated) bool { return e.within(must(pathkit.DistancesFrom(e.graph, e.graph.Goal())).At) },
		func(e estimated) bool { return e.within(must(pathkit.DistancesFrom(e.graph, e.graph.Start())).At) })
	add(consistency, "You compare h along each edge, which tests consistency. "+
		"An admissible h may drop faster than an edge costs: compare it with the true cost to the goal.",
		func(e estimated) bool { return e.audit().Consistent() },
		func(e estimated) bool { return len(e.audit().Inconsistencies) == 0 })
	return suspects
}

func admissibilityTrials() []trial[estimated] {
	type h = map[string]float64
	line := pathkit.TextGraph("S-A 2, A-G 3")
	return append([]trial[estimated]{
		{"an h that is too high in the middle", estimate(line, h{"S": 4, "A": 4})},
		{"an h that is exact", estimate(line, h{"S": 5, "A": 3})},
		{"an h of 0 everywhere", estimate(line, nil)},
		{"an h that is too high at the start", estimate(line, h{"S": 5.5, "A": 1})},
		{"an h that is not 0 at the goal", estimate(line, h{"S": 1, "A": 1, "G": 1})},
		{"an h that is admissible but not consistent",
			estimate(pathkit.TextGraph("S>A 1, S>B 3, A>B 1, B>G 3"), h{"A": 4})},
		{"a way back that costs more than the way there", estimate(pathkit.TextGraph("S>G 1, G>S 5"), h{"S": 3})},
		{"ends with other names", estimate(pathkit.TextGraph("Mill-Quay 1, Mill-Peak 2").Between("Quay", "Peak"),
			h{"Quay": 3, "Mill": 3})},
		{"a dead end", estimate(pathkit.TextGraph("S>A 1, S>G 2"), h{"S": 2, "A": 9})},
		{"an h that is too high far from the route", estimate(pathkit.TextGraph("S>G 1, A>G 1"), h{"S": 1, "A": 2})},
	}, seeded("random graph", 30, func(seed int) estimated {
		random, graph, values := newRandom(seed), randomGraph(seed, 0.3), h{}
		truth, nodes := must(pathkit.DistancesTo(graph, graph.Goal())), graph.Nodes()
		for _, name := range nodes {
			values[name] = max(0, min(truth.At(name), 40)-float64(random.IntN(4)))
		}
		if seed%2 == 0 {
			values[nodes[random.IntN(len(nodes))]] += 4
		}
		return estimate(graph, values)
	})...)
}
