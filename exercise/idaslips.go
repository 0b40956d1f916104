package exercise

import (
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// An idaSlip is one way to get IDA* wrong.
type idaSlip int

const (
	noSlip idaSlip = iota
	limitsSteps
	addsOne
	addsOneForEver
	takesHighest
	takesLast
	neverRaises
	keepsLowest
	cutsEqual
	neverGivesUp
	goalFirst
	goalOnSight
	marksOnEntry
	marksOnSettling
	marksForGood
	countsSteps
	swapsEnds
	dropsH
	dropsHButFirst
	dropsG
	passesF
	lastStepOnly
)

const wholeRoute = math.MaxInt

// An idaModel is IDA* in one style, with at most one slip.
type idaModel struct {
	slip idaSlip
	// looksBack is how many of the nodes behind it the search keeps off.
	looksBack int
	// lastFirst takes the neighbours in reverse, as a stack does.
	lastFirst bool
	onRound   func(limit float64)
}

// An idaRound is the state of a model's search.
type idaRound struct {
	idaModel
	m           pathkit.Map[string]
	h           func(string) float64
	limit, next float64
	marked      map[string]bool
}

func (model idaModel) search(m pathkit.Map[string], h func(string) float64) []string {
	r := &idaRound{idaModel: model, m: m, h: h, next: math.Inf(1), marked: map[string]bool{}}
	r.limit = r.f(m.Start(), 0)
	if r.slip == dropsHButFirst {
		r.limit = h(m.Start())
	}
	for {
		if r.onRound != nil {
			r.onRound(r.limit)
		}
		found := r.dive([]string{m.Start()}, 0)
		if found != nil || math.IsInf(r.next, 1) && r.slip != neverGivesUp && r.slip != addsOneForEver {
			return found
		}
		r.raise()
	}
}

func (r *idaRound) raise() {
	switch r.slip {
	case addsOne, addsOneForEver, limitsSteps:
		r.limit++
	case neverRaises:
	default:
		r.limit = r.next
	}
	if r.slip != keepsLowest {
		r.next = math.Inf(1)
	}
	if r.slip != marksForGood {
		clear(r.marked)
	}
}

func (r *idaRound) f(n string, g float64) float64 {
	h := r.h(n) // Even where it goes unused, so that an endless model is stopped.
	switch r.slip {
	case dropsH, dropsHButFirst:
		return g
	case dropsG:
		return h
	case limitsSteps:
		return g + 1 // It turns back from a node that is at the limit.
	}
	return g + h
}

// step gives the g of the next node.
func (r *idaRound) step(here, next string, g float64) float64 {
	switch r.slip {
	case countsSteps, limitsSteps:
		return g + 1
	case swapsEnds:
		return g + r.m.Cost(next, here)
	case passesF:
		g += r.h(here)
	case lastStepOnly:
		g = 0
	}
	return g + r.m.Cost(here, next)
}

func (r *idaRound) cutOff(f float64) {
	if r.slip == takesLast || math.IsInf(r.next, 1) || (f > r.next) == (r.slip == takesHighest) {
		r.next = f
	}
}

func (r *idaRound) dive(route []string, g float64) []string {
	here := route[len(route)-1]
	if r.m.IsGoal(here) && (r.slip == goalFirst || r.slip == limitsSteps) {
		return route
	}
	r.marked[here] = r.slip == marksOnEntry
	f := r.f(here, g)
	if f > r.limit || f == r.limit && r.slip == cutsEqual {
		r.cutOff(f)
		return nil
	}
	if r.m.IsGoal(here) {
		return route
	}
	r.marked[here] = r.slip == marksOnEntry || r.slip == marksOnSettling || r.slip == marksForGood
	neighbours := r.m.Neighbours(here)
	if r.slip == goalOnSight && slices.Contains(neighbours, r.m.Goal()) {
		return append(route, r.m.Goal())
	}
	if r.lastFirst {
		slices.Reverse(neighbours)
	}
	behind := route[max(0, len(route)-1-r.looksBack):]
	for _, next := range neighbours {
		if r.marked[next] || slices.Contains(behind, next) {
			continue
		}
		if found := r.dive(append(route, next), r.step(here, next, g)); found != nil {
			return found
		}
	}
	return nil
}

// same reports whether two searches asked about the same nodes in the same order, and ended alike.
func (r idaRun) same(other idaRun) bool {
	if r.endless && other.endless { // They need not have been stopped at the same place.
		shorter := min(len(r.asked), len(other.asked))
		return (shorter > 8 || len(r.asked) == len(other.asked)) && slices.Equal(r.asked[:shorter], other.asked[:shorter])
	}
	return r.endless == other.endless && slices.Equal(r.asked, other.asked) && slices.Equal(r.path, other.path)
}

// idaSuspects lists each slip in each style.
func idaSuspects(runOn func(*idaCase) idaRun) (suspects []suspect[*idaCase]) {
	add := func(mistake, advice string, slips ...idaSlip) {
		for _, slip := range slips {
			for _, looksBack := range []int{wholeRoute, 1, 0} {
				for _, lastFirst := range []bool{false, true} {
					model := idaModel{slip: slip, looksBack: looksBack, lastFirst: lastFirst}
					suspects = append(suspects, suspect[*idaCase]{mistake, advice,
						func(c *idaCase) bool { return runOn(c).same(c.watch(model.search)) }})
				}
			}
		}
	}
	const lowest = "The next limit is the lowest f that this round cut off."
	add(stepsLimited, "That is plain iterative deepening, which finds the fewest steps. "+
		"Carry g down the route, and put the limit on g + h.", limitsSteps)
	add(limitPlusOne, "Adding 1 can jump past the cheapest route, or take thousands of rounds to reach it. "+lowest,
		addsOne, addsOneForEver)
	add(notLowest, "A limit above the cheapest cost lets other routes in too. "+lowest, takesHighest, takesLast)
	add(limitStuck, "Every round has the first limit, and so does the same again. "+lowest, neverRaises)
	add(lowestKept, "The lowest f that the first round cut off stays the lowest for ever. "+
		"Set it back to math.Inf(1) before each round.", keepsLowest)
	add(equalCut, "The first limit is the start's own f, so the start is cut off. Turn back only if f is above the limit.",
		cutsEqual)
	add(noGivingUp, "A round that cuts nothing off has tried every route. Return nil then.", neverGivesUp)
	add(goalOverLimit, "A route to the goal that is over the limit may not be a cheapest one. "+
		"Test f first, and the goal after.", goalFirst, goalOnSight)
	add(seenSetKept, "Depth-first search may come to a node by a costly way first, "+
		"and a seen set then shuts out the cheap way. Keep off only the nodes of the present route.",
		marksOnEntry, marksOnSettling, marksForGood)
	add(costsIgnored, "You add 1 to g for each step. Add m.Cost(here, next).", countsSteps)
	add(costReversed, "An edge may go one way only. Cost takes the node that you leave, and then the one that you enter.",
		swapsEnds)
	add(hIgnored, "Your limit is on g alone. Put it on g + h.", dropsH, dropsHButFirst)
	add(gIgnored, "Your limit is on h alone. Put it on g + h.", dropsG)
	add(hInG, "You hand f down the route, so every h on the way gets counted. Hand down g.", passesF)
	add(notSummed, "The g of the next node is this node's g plus the cost of the step.", lastStepOnly)
	return suspects
}
