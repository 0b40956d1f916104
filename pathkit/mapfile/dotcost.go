package mapfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/pathkit"
)

// dotCostNames adds Graphviz's own word for an edge's length.
var dotCostNames = append([]string{"len"}, costNames...)

// dotLabels are text first of all, but are also where people write costs.
var dotLabels = []string{"label", "xlabel", "headlabel", "taillabel"}

// dotArrows say which ends of an edge have an arrowhead.
var dotArrows = []string{"dir", "arrowhead", "arrowtail"}

// dotDrawing are the other attributes that Graphviz has for edges, which only say how to draw them.
var dotDrawing = strings.Fields(`arrowsize class color colorscheme comment constraint decorate
	edgehref edgetarget edgetooltip edgeurl fillcolor fontcolor fontname fontsize head_lp headclip headhref headport
	headtarget headtooltip headurl href labelangle labeldistance labelfloat labelfontcolor labelfontname labelfontsize
	labelhref labeltarget labeltooltip labelurl layer lhead lp ltail minlen nojustify penwidth radius samehead sametail
	shape showboxes tail_lp tailclip tailhref tailport tailtarget tailtooltip tailurl target tooltip url xlp`)

// maxDOTAttributes bounds the work on each edge.
const maxDOTAttributes = 100

// matters reports whether an attribute is asked for, or could change a route.
func (w *dotWalk) matters(key, value string) bool {
	switch {
	case key == w.cost, key == w.nameBy:
		return true
	case slices.Contains(w.ignored, key):
		return false
	case key == "style": // An edge that is not drawn may be there only to steer the layout.
		return strings.Contains(value, "invis")
	}
	return slices.Contains(dotCostNames, key) || !slices.Contains(dotDrawing, key)
}

// edgeKeys returns the attributes that edges have, each with the first edge that has it.
func (w *dotWalk) edgeKeys() (keys []string, first map[string]dotEdge) {
	first = map[string]dotEdge{}
	for _, e := range w.edges {
		for _, attr := range e.attributes {
			if attr.Val != "" && !slices.Contains(keys, attr.Key) && len(keys) < maxDOTAttributes {
				keys, first[attr.Key] = append(keys, attr.Key), e
			}
		}
	}
	return keys, first
}

// count returns how many edges have a value of this attribute that passes a test.
func (w *dotWalk) count(key string, test func(string) bool) (n int) {
	for _, e := range w.edges {
		if test(strings.TrimSpace(e.get(key))) {
			n++
		}
	}
	return n
}

// chooseCost finds the one attribute that can be the cost, and refuses any other that could change a route.
func (w *dotWalk) chooseCost() error {
	keys, first := w.edgeKeys()
	var costs, labels []string
	var unread []any
	for _, key := range keys {
		isNumeric := hasDigit(first[key].get(key)) && !slices.Contains(oneWayNames, plainName(key))
		switch word := lastWord(key); {
		case key == w.cost, slices.Contains(dotArrows, key), key == "pos", slices.Contains(rowNumberNames, word):
		case slices.Contains(dotLabels, key):
			labels = append(labels, key)
		case slices.Contains(captionNames, word):
		case slices.Contains(dotCostNames, key), isNumeric:
			costs = append(costs, key)
		default:
			unread = append(unread, key)
		}
	}
	if len(unread) > 0 {
		key := unread[0].(string)
		return w.errorAt(first[key].line, "the attribute %.40q is %.40q, which is not understood and "+
			"could change the route: if it makes no difference, add %s; write a one-way edge with dir=forward",
			key, first[key].get(key), optIgnore.advice(unread...))
	}
	if w.cost != "" {
		if w.cost != noCost && !slices.Contains(keys, w.cost) {
			return w.errorAt(0, "no edge has the attribute %q", w.cost)
		}
		return nil
	}
	named := cmp.Or(costs...)
	for _, label := range labels {
		if w.labelCompetes(label, named) {
			costs = append(costs, label)
		}
	}
	w.cost = cmp.Or(append(costs, noCost)...)
	if len(costs) < 2 {
		return w.checkNodeCosts()
	}
	for i, key := range costs {
		costs[i] = strconv.Quote(key)
	}
	return w.errorAt(0, "it is not clear which of the attributes %s is the cost: name it, as with %s; "+
		"for 1 an edge, add %s", shortList(costs), optCost.advice(w.cost), optCost.advice(noCost))
}

func (w *dotWalk) checkNodeCosts() error {
	for id, node := range w.nodes {
		for _, attr := range node {
			if slices.Contains(costNames, attr.Key) && isAmount(attr.Val) {
				return w.errorAt(0, "the node %.40q has a %s of its own, which is not read: "+
					"for the edges' costs alone, add %s", w.names[id], attr.Key, optCost.advice(w.cost))
			}
		}
	}
	return nil
}

// labelCompetes reports whether labels could be the costs.
// Beside a named cost they must all be numbers, and other ones.
func (w *dotWalk) labelCompetes(label, named string) bool {
	if named == "" {
		return w.count(label, isAmount) > 0 || w.count(label, hasDigit) == len(w.edges)
	}
	return w.count(label, isNumber) == len(w.edges) && slices.ContainsFunc(w.edges, func(e dotEdge) bool {
		a, _ := parsePlain(strings.TrimSpace(e.get(label)))
		b, _ := parsePlain(strings.TrimSpace(e.get(named)))
		return a != b
	})
}

func (w *dotWalk) links() ([]pathkit.Link, error) {
	links := slices.Grow([]pathkit.Link(nil), len(w.edges))
	hasDefault := w.cost == "len" || w.cost == "weight" // of 1, in Graphviz
	for _, e := range w.edges {
		dir := e.get("dir")
		forward := dir == "forward" || dir == "both" || w.graph.Directed && dir != "back" && dir != "none"
		head := forward && e.get("arrowhead") != "none"
		tail := (dir == "back" || dir == "both") && e.get("arrowtail") != "none"
		link := pathkit.Link{From: e.from, To: e.to, Cost: 1, OneWay: head != tail}
		if tail && !head {
			link.From, link.To = e.to, e.from
		}
		if text := strings.TrimSpace(e.get(w.cost)); w.cost != noCost && (text != "" || !hasDefault) {
			cost, ok := parsePlain(text)
			if !ok {
				return nil, w.errorAt(e.line, "the edge from %.40q to %.40q needs a number as its %.40q, not %.40q: "+
					"write one or, for 1 an edge, add %s",
					w.names[e.from], w.names[e.to], w.cost, text, optCost.advice(noCost))
			}
			link.Cost = cost
		}
		links = append(links, link)
	}
	return links, nil
}
