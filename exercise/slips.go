package exercise

import (
	"math"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/catalog"
	"github.com/pathlab-go/pathlab/internal/figure/mapview"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A slip is a typical mistake in a search, as a model that makes it. Several may make the same one.
type slip struct {
	mistake, advice string
	model           model
}

// A change turns the right model into a mistaken one.
type change func(*model)

func ranking(rank func(way) float64) change          { return func(m *model) { m.rank = rank } }
func extending(g func(float64, step) float64) change { return func(m *model) { m.extend = g } }
func admitting(r rule) change                        { return func(m *model) { m.admits = r } }
func settlingCopies(r rule) change {
	return func(m *model) { m.admits, m.settlesCopies = r, true }
}

func all(changes ...change) change {
	return func(m *model) {
		for _, c := range changes {
			c(m)
		}
	}
}

// withAny is a change on its own, and together with each of some rules for what goes on the frontier.
func withAny(c change, rules ...rule) []change {
	changes := []change{c}
	for _, r := range rules {
		changes = append(changes, all(c, admitting(r)))
	}
	return changes
}

// inAnyStyle is withAny, and also the change in a search that keeps no table of g, but a g in each entry.
func inAnyStyle(c change, rules ...rule) []change {
	return append(withAny(c, rules...), all(c, admitting(unlessSettled), func(m *model) { m.carriesWays = true }))
}

// slipsFrom lists the typical departures from a search. The advice uses only
// ideas from the lesson that teaches that search, and those before it.
func slipsFrom(reference pathkit.Algorithm) (slips []slip) {
	right := modelsOf(reference)[0]
	add := func(mistake, advice string, changes ...change) {
		for _, c := range changes {
			m := right
			c(&m)
			slips = append(slips, slip{mistake, advice, m})
		}
	}
	oldest := func(w way) float64 { return float64(w.since) }
	traits := reference.Traits()
	switch {
	case traits.Frontier == catalog.Stack:
		add(queueForStack, "You take the oldest entry. A stack takes from the end that it adds to.", ranking(oldest))
	case traits.Promise == catalog.FewestSteps:
		add(stackForQueue, "You always go on from what you found last, so the search dives instead of spreading in rings. "+
			"A queue adds at one end and takes from the other.", withAny(ranking(newest), unlessSettled, always)...)
		add(markedLate, "You mark a cell as seen only when you take it from the frontier. Until then, "+
			"each of its neighbours adds it once more. "+
			"Mark it when you add it.", settlingCopies(unlessSettled))
		add(noSeenSet, "Every neighbour goes on your frontier, even one that has been there before. "+
			"Mark each as seen when you add it, and add only those that are not marked.", settlingCopies(always))
		add(overwritten, "You note where a cell came from each time that you look at it. Note it once, "+
			"when the cell is first seen.",
			func(m *model) { m.overwritesParent = always })
	case right.weighted:
		weightedSlips(right, add, oldest)
	}
	if right.weighted && traits.Informed {
		heuristicSlips(add)
	}
	return slips
}

func weightedSlips(right model, add func(mistake, advice string, changes ...change), oldest func(way) float64) {
	priority := "A node's g is the g of the node before it plus the Cost between the two, " +
		"and its priority is its " + right.key + "."
	add(notImproved, "You keep the first way that you find to each node. "+
		"When a cheaper one turns up, lower the node's g, change where it came from, and push it again.",
		admitting(unlessSeen))
	add(notCompared, "Each new way to a node replaces the one that you had, even if it costs more. "+
		"Take it only if its g is lower.",
		admitting(unlessSettled), settlingCopies(unlessSettled))
	add(noSeenSet, "Every neighbour goes on your frontier, even one that has been settled. "+
		"Push a node only if it is new, or the new way to it is cheaper.", settlingCopies(always))
	add(equalImproves, "A way that only ties with the best so far puts its node on your frontier again. "+
		"Compare with <, not <=.",
		settlingCopies(func(known *record, w way) bool { return !known.seen || !pathkit.Exceeds(w.g, known.g) }))
	add(zeroForUnseen, "A Go map gives 0 for a missing key, so g[next] cannot tell a new node from one that costs 0. "+
		"Ask with known, seen := g[next].",
		admitting(func(known *record, w way) bool { return known.g == 0 || w.g < known.g }))
	add(notPushedAgain, "When you find a cheaper way to a node, it keeps its old place on the frontier. Push it again, "+
		"with its new priority.",
		func(m *model) { m.keepsEntry = true })
	add(parentKept, "When you find a cheaper way to a node, you lower its g but do not change where it came from. "+
		"Change both.",
		func(m *model) { m.keepsParent = true })
	add(overwritten, "You change where a node came from even when the new way is no cheaper. "+
		"Change it only when you lower its g.",
		func(m *model) { m.overwritesParent = unlessSettled }, func(m *model) { m.overwritesParent = always })
	add(costsIgnored, "You settle nodes as if every step cost the same. "+priority,
		slices.Concat(inAnyStyle(extending(addOne), unlessSeen), inAnyStyle(ranking(oldest), unlessSeen))...)
	back := extending(func(g float64, s step) float64 { return g + s.back })
	add(costReversed, "You pay for each step as if it went the other way, and the two can differ. "+
		"Cost takes the node that you leave, then the one that you enter.",
		inAnyStyle(back, func(known *record, w way) bool { return !math.IsInf(w.g, 1) && whenCheaper(known, w) })...)
	add(notSummed, "You settle nodes as if only the last step to each had a cost. "+priority,
		slices.Concat(inAnyStyle(extending(func(_ float64, s step) float64 { return s.cost }), unlessSeen),
			inAnyStyle(ranking(func(w way) float64 { return w.last.cost + w.h }), unlessSeen))...)
	add(highestFirst, "You take the entry with the highest "+right.key+". Take the lowest.",
		inAnyStyle(ranking(func(w way) float64 { return -right.rank(w) }), unlessSeen)...)
}

func heuristicSlips(add func(mistake, advice string, changes ...change)) {
	add(hIgnored, "You order the frontier by g alone, which is Dijkstra. Push each cell with g + h.",
		inAnyStyle(ranking(byG))...)
	add(gIgnored, "You order the frontier by h alone, which is greedy search. Push each cell with g + h.",
		inAnyStyle(ranking(func(w way) float64 { return w.h }), unlessSeen)...)
	add(hOfParent, "You push each neighbour with the h of the cell that you came from. Use the neighbour's own h.",
		inAnyStyle(ranking(func(w way) float64 { return w.g + w.last.fromH }))...)
	inG := extending(func(g float64, s step) float64 { return g + s.cost + s.toH })
	comparedWithoutH := func(known *record, w way) bool { return !known.seen || pathkit.Exceeds(known.g, w.g-w.h) }
	add(hInG, "Your g has h in it, so the estimates pile up along the route. Keep in g only what has been paid, "+
		"and add h to the priority alone.",
		slices.Concat(inAnyStyle(all(inG, ranking(byG)), comparedWithoutH, unlessSeen),
			inAnyStyle(inG, comparedWithoutH))...)
}

// follows returns the model's follower if it could have taken each step of a run, and stopped where it did.
func follows[N comparable](m model, r *run[N]) *follower[N] {
	seen := r.read(m, false)
	f := seen.f
	gaveUp := r.returned() && len(r.path) == 0 && r.best.Found && !f.mayStop
	if seen.lost || f.early != nil || f.again != nil || gaveUp || seen.atGoal != nil && !stopsOnSight(r) {
		return nil
	}
	return f
}

// stopsOnSight reports whether a search's last step, if it had a goal to find, was the first to see the goal.
func stopsOnSight[N comparable](r *run[N]) bool {
	sees := func(v visit[N]) bool { return slices.Contains(r.m.Neighbours(v.node), r.m.Goal()) }
	return !r.best.Found || r.best.Steps == 0 || slices.IndexFunc(r.steps, sees) == len(r.steps)-1
}

// suspectsOf turns slips into suspects, in the same order.
// With routes, one fits only if it also leads to a route of the same cost.
func suspectsOf[N comparable](slips []slip, routes bool) (suspects []suspect[*run[N]]) {
	for _, s := range slips {
		suspects = append(suspects, suspect[*run[N]]{s.mistake, s.advice, func(r *run[N]) bool {
			f := follows(s.model, r)
			switch {
			case f == nil || !routes || r.cutOff:
				return f != nil
			case r.failure != nil:
				return math.IsNaN(f.cost()) && strings.Contains(r.failure.Message, circle)
			case len(r.path) == 0:
				return math.IsInf(f.cost(), 1)
			}
			return isRoute(r.m, r.path) && number.Matches(f.cost(), mapview.Cost(r.m, r.path))
		}})
	}
	if routes {
		return suspects
	}
	return append(suspects, suspect[*run[N]]{stuck, "Every step settles the start. " +
		"Each turn of the loop must take the next entry off the frontier, and go on from that.",
		func(r *run[N]) bool {
			return !slices.ContainsFunc(r.steps, func(v visit[N]) bool { return v.node != r.m.Start() }) && (r.cutOff ||
				len(r.steps) < 2)
		}})
}
