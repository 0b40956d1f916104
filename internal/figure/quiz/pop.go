package quiz

import (
	"fmt"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A pop is the question of which node A* takes from the frontier next.
type pop struct {
	*table
	pane             *pane
	frontier, lowest []id // in order of id, which gives nothing away
	summed           bool // whether the frontier's f values are on show
}

// popAt returns the question that follows a step of a search.
func (t *table) popAt(p *pane, step int) *pop {
	q := &pop{table: t, pane: p}
	p.Seek(step)
	least := math.Inf(1)
	for node := range id(t.world.Nodes) {
		if state, _ := p.State(node, false); state == events.Waiting {
			q.frontier, least = append(q.frontier, node), min(least, q.f(node))
		}
	}
	for _, node := range q.frontier {
		if !pathkit.Exceeds(q.f(node), least) {
			q.lowest = append(q.lowest, node)
		}
	}
	return q
}

func (q *pop) g(node id) float64 {
	e, _ := q.pane.Latest(node, false)
	return e.G
}

func (q *pop) f(node id) float64 { return q.g(node) + q.h[node] }

// terms writes g and h; sum adds them up as well.
func (q *pop) terms(node id) string { return number.Text(q.g(node)) + " + " + number.Text(q.h[node]) }
func (q *pop) sum(node id) string   { return q.terms(node) + " = " + number.Text(q.f(node)) }

// ask lays the question on the table.
func (q *pop) ask() {
	p := q.pane
	p.label, p.marks, p.meaning = q.label, nil, "g+h"
	if q.world.Grid != nil {
		p.widest = "0+00"
		for _, e := range p.Log.Events { // One size of type serves the whole search.
			if terms := q.short(e.G, q.h[e.Node]); len(terms) > len(p.widest) {
				p.widest = terms
			}
		}
	}
	q.panes, q.targets, q.Choices = []*pane{p}, q.frontier, nil
	for _, node := range q.frontier {
		q.Choices = append(q.Choices, Choice{Text: q.name(node), Detail: q.terms(node), Node: node})
	}
	q.missed = "A* can pop only a " + q.noun() + " that is on the frontier: one that shows g+h."
	q.describe = func(node id) string { return q.name(node) + ": g + h = " + q.terms(node) }
}

func (q *pop) short(g, h float64) string { return number.Short(g, 1) + "+" + number.Short(h, 1) }

func (q *pop) label(node id) (text, detail string) {
	if state, _ := q.pane.State(node, false); state != events.Waiting {
		return "", ""
	}
	text = q.short(q.g(node), q.h[node])
	if q.summed {
		return number.Short(q.f(node), 1), text
	}
	return text, ""
}

// judge says whether A* might pop the node, and why.
func (q *pop) judge(node id) Note {
	reply := verdict(slices.Contains(q.lowest, node))
	reply.Text = q.name(node) + " has f = " + q.sum(node)
	best := q.lowest[0]
	switch {
	case reply.Tone == Right && len(q.lowest) > 1:
		reply.Text += ". It ties for lowest with " + number.Count(len(q.lowest)-1, "other") + ", and A* may pop any of them."
	case reply.Tone == Right:
		reply.Text += ", the lowest on the frontier."
	default:
		reply.Text += fmt.Sprintf(", but %s has %s.", q.name(best), q.sum(best))
		if q.h[node] < q.h[best] {
			reply.Text += " Yours looks nearer to the goal, but the cost so far counts too."
		} else if q.g(node) < q.g(best) {
			reply.Text += " Yours was cheaper to reach, but the estimate of the rest counts too."
		}
	}
	return reply
}

// reveal adds up the frontier's f values, and marks the lowest and the node that was picked.
func (q *pop) reveal(picked id) {
	q.summed, q.pane.meaning = true, "f = g + h"
	if q.world.Grid != nil {
		q.pane.widest = "00.0"
	}
	q.pane.marks = []mark{{"lowest f", Right, q.lowest}}
	for i, node := range q.frontier {
		choice := &q.Choices[i]
		choice.Detail = q.sum(node)
		if slices.Contains(q.lowest, node) {
			choice.Tone = Right
			continue
		}
		choice.Closed = true
		if node == picked {
			choice.Tone, q.pane.marks = Wrong, append(q.pane.marks, mark{"your pick", Wrong, []id{node}})
		}
	}
}

// hardSteps lists the steps of A* after which a wrong node could be popped. If at
// enough of them most of the frontier is wrong, it lists only those.
func (t *table) hardSteps() (steps []id, err error) {
	if err := t.small(); err != nil {
		return nil, err
	}
	var hardest []id
	p := t.searched("", t.log)
	for step := 1; step < p.Last(); step++ {
		q := t.popAt(p, step)
		if len(q.lowest) < len(q.frontier) {
			steps = append(steps, id(step))
		}
		if 2*len(q.lowest) < len(q.frontier) {
			hardest = append(hardest, id(step))
		}
	}
	if len(hardest) >= mostPops {
		return hardest, nil
	}
	if steps == nil {
		err = fmt.Errorf("on this map the frontier never holds two %ss with different f, so there is no choice to make",
			t.noun())
	}
	return steps, err
}
