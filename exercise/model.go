package exercise

import (
	"github.com/pathlab-go/pathlab/internal/catalog"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A way is how a search has reached a node.
type way struct {
	g, h   float64
	last   step
	since  int // the step of the search at which it was found
	parent pathkit.ID
}

// A step is an edge, with all that a right or a mistaken search might read off it.
type step struct {
	cost, back float64 // of going along it, and of going the other way
	fromH, toH float64
}

// A model is a best-first search that leaves its ties open. A check has a model
// of the right search, and one for each typical mistake.
type model struct {
	// extend gives the g at the end of a step.
	extend func(g float64, s step) float64
	// admits says whether a way replaces what is known of its node, and goes on the frontier.
	admits rule
	// rank orders the frontier, lowest first.
	rank func(way) float64
	// key is what the rank is called; "" for a stack's.
	key string
	// weighted says that the first way to the goal need not be the best.
	weighted bool

	// settlesCopies says that every entry is settled, even one whose node already has been.
	// Otherwise a search is free to settle such entries or to pass over them.
	settlesCopies bool
	// carriesWays says that each entry has its own g and way back, and the first to be taken counts.
	carriesWays bool
	// keepsEntry and keepsParent say what a better way leaves as it was.
	keepsEntry, keepsParent bool
	// overwritesParent, if set, says which of the ways that are not admitted become the way back all the same.
	overwritesParent rule
}

// A rule judges a new way to a node, given what is known of that node.
type rule func(known *record, w way) bool

func addCost(g float64, s step) float64 { return g + s.cost }
func addOne(g float64, _ step) float64  { return g + 1 }

func unlessSeen(known *record, _ way) bool    { return !known.seen }
func unlessSettled(known *record, _ way) bool { return known.settledAt == 0 }
func whenCheaper(known *record, w way) bool   { return !known.seen || pathkit.Exceeds(known.g, w.g) }
func always(*record, way) bool                { return true }

func byG(w way) float64    { return w.g }
func newest(w way) float64 { return -float64(w.since) }

// modelsOf returns the right ways to write one of pathkit's searches, or none if
// it has no order to hold a learner to.
func modelsOf(a pathkit.Algorithm) []model {
	traits, style := a.Traits(), a.Style()
	switch {
	case a.Has(^pathkit.OldestFirst):
	case traits.Frontier == catalog.Queue && traits.CountsSteps:
		return []model{{extend: addOne, admits: unlessSeen, rank: byG, key: "distance"}}
	case traits.Frontier == catalog.Stack && traits.CountsSteps:
		return []model{
			{extend: addOne, admits: unlessSeen, rank: newest},
			{extend: addOne, admits: unlessSettled, rank: newest},
		}
	case traits.Frontier == catalog.PriorityQueue && !traits.CountsSteps:
		m := model{extend: addCost, admits: unlessSeen, key: style.Number, weighted: traits.Improves}
		m.rank = func(w way) float64 { return style.Value(w.g, w.h) }
		if traits.Improves {
			m.admits = whenCheaper
		}
		return []model{m}
	}
	return nil
}

// spell writes a rank with its name.
func (m model) spell(rank string) string {
	if len(m.key) > 1 {
		return "a " + m.key + " of " + rank
	}
	return m.key + " = " + rank
}
