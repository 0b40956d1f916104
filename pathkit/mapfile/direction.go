package mapfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pathlab-go/pathlab/pathkit"
)

var oneWayWords = map[string]bool{
	"yes": true, "y": true, "true": true, "t": true, "1": true, "directed": true,
	"no": false, "n": false, "false": false, "f": false, "0": false, "undirected": false, "": false,
}

func (e *edgeReader) isOneWay(r row) (bool, error) {
	if e.oneWay < 0 {
		return e.directed, nil
	}
	oneWay, known := oneWayWords[strings.ToLower(r.cell(e.oneWay))]
	if !known {
		return false, e.errorAt(r.line, "column %s must hold yes or no, not %.40q: correct it or, "+
			"if every edge goes both ways, add %s", e.title(e.oneWay), r.cell(e.oneWay), optUndirected.advice())
	}
	return oneWay || e.directed, nil
}

// noteDirection remembers the first comment, title or caption that speaks of one-way edges. KONECT writes "asym".
func (t *table) noteDirection(text string, line int) {
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) }
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(strings.ToLower(text), "one-way", "oneway"), isBreak) {
		if t.saysDirected.line == 0 && slices.Contains([]string{"directed", "digraph", "oneway", "asym"}, word) {
			t.saysDirected = row{[]string{word}, line}
		}
	}
}

// checkTwoWay refuses to take rows as two-way edges where the file gives a reason to doubt it.
func (t *table) checkTwoWay(r pathkit.GraphRecipe) error {
	var doubt string
	switch p := pairUp(r); {
	case t.saysDirected.line > 0:
		doubt = fmt.Sprintf("the file says %q", t.saysDirected.cell(0))
	case p.differ:
		from, to := r.Names[p.there.From], r.Names[p.there.To]
		doubt = fmt.Sprintf("the two directions differ, as %.40q to %.40q costs %v and the way back costs %v",
			from, to, p.there.Cost, p.back.Cost)
	// A stray repeat is common in a two-way list, and a saved graph holds any that it was given.
	case p.both < p.all && 20*p.both > p.all && strings.Join(t.header, ",") != savedHeader:
		doubt = fmt.Sprintf("some pairs, such as %.40q and %.40q, are listed in both directions and others in one",
			r.Names[p.there.From], r.Names[p.there.To])
	default:
		return nil
	}
	return t.errorAt(t.saysDirected.line, "%s: if each row is a one-way edge, add %s; if each goes both ways, add %s",
		doubt, optDirected.advice(), optUndirected.advice())
}

// pairs describes the pairs of nodes that links join.
type pairs struct {
	all, both   int          // how many there are, and how many are listed in both directions
	there, back pathkit.Link // the cheapest links of one that is: of one in which they differ, if any
	differ      bool
}

// pairUp takes linear time and no map, since it runs on every edge list.
func pairUp(r pathkit.GraphRecipe) (p pairs) {
	// Links are counted from 1, and chained to the lower of their two nodes.
	last, before := make([]int32, len(r.Names)), make([]int32, len(r.Links)+1)
	for i, link := range r.Links {
		if low := min(link.From, link.To); link.From != link.To {
			before[i+1], last[low] = last[low], int32(i+1)
		}
	}
	cheapest := make([][2]int32, len(r.Names)) // by higher node: the link up to it, and the link down
	for _, head := range last {
		for i := head; i > 0; i = before[i] {
			link := r.Links[i-1]
			best := &cheapest[link.To][0]
			if link.From > link.To {
				best = &cheapest[link.From][1]
			}
			if *best == 0 || link.Cost < r.Links[*best-1].Cost {
				*best = i
			}
		}
		for i := head; i > 0; i = before[i] {
			pair := &cheapest[max(r.Links[i-1].From, r.Links[i-1].To)]
			if *pair != [2]int32{} {
				p.all++
			}
			if pair[0] > 0 && pair[1] > 0 && !p.differ {
				p.both++
				p.there, p.back = r.Links[pair[0]-1], r.Links[pair[1]-1]
				p.differ = p.there.Cost != p.back.Cost
			}
			*pair = [2]int32{}
		}
	}
	return p
}
