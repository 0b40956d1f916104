package mapfile

import (
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

func TestDOT(t *testing.T) {
	runGraphCases(t, "g.txt", []graphCase{
		{"chain", "graph { a -- b -- c [weight=2] }", "a-b 2, b-c 2", nil},
		{"comments and case", "# cpp\n/* a -> b */ // {\nDiGraph G { a:n -> b:p:s # why\n} // end", "a>b 1", nil},
		{"subgraphs", "digraph { a -> {b c} -> d }", "a>b 1, a>c 1, b>d 1, c>d 1", nil},
		{"list with commas", `digraph { a -> {b, "c,d", e} }`, "a>b 1, a>c,d 1, a>e 1", nil},
		{"commas in an edge", "digraph { a, b -> c }", `!"," was not expected`, nil},
		{"reopened subgraph", "digraph { subgraph s { edge [len=2]; a } subgraph s { b -> c } x -> subgraph s {} }", "b>c 2, x>a 1, x>b 1, x>c 1", nil},
		{"defaults keep to their scope", "graph { a--b; edge [len=2]; { edge [len=3]; b--c } c--d; d--e [len=4] }", "a-b 1, b-c 3, c-d 2, d-e 4", nil},
		{"strict", "strict graph { a--b [len=1]; b--a [len=5] }", "a-b 5", nil},
		{"quoting", "graph { \"a\" -- \"x \\\"y\\\"\"; a -- \"lo\\\nng\" + \n\" name\"; a -- <b> }", `a-x "y" 1, a-long name 1, a-b 1`, nil},
		{"arrowheads", "digraph { a->b [dir=both]; b->c [dir=back]; c->d [dir=none] }", "a-b 1, c>b 1, c-d 1", nil},
		{"arrowheads left off", "digraph { a->b [arrowhead=none]; b->c [dir=both, arrowhead=none]; c->d [arrowhead=vee] }", "a-b 1, c>b 1, c>d 1", nil},
		{"numeric labels", `graph { a--b [label="2.5"]; b--c [label=3] }`, "a-b 2.5, b-c 3", nil},
		{"word labels", `graph { a--b [label=far] }`, "a-b 1", nil},
		{"label repeats weight", `graph { a--b [label="2.0", weight=2] }`, "a-b 2", nil},
		{"chosen", `graph { a--b [len=1, km=7] }`, "a-b 7", with(Cost("km"))},
		{"named by label", `graph { 0 [label=Home]; 0--1 }`, "Home-1 1", with(NameBy("label"))},
		{"lone attribute of numbers", `graph { a--b [km=7, penwidth=2, key=0, color="#102030"] }`, "a-b 7", nil},
		{"numbers beside the edge", `graph { a--b [xlabel=7] }`, "a-b 7", nil},
		{"names declared apart", `graph { a; A; a--A }`, "a-A 1", nil},

		{"numbers in words", `graph { a--b [label="w=7"] }`, `!not "w=7"`, nil},
		{"unseen edge", `graph { a--b [style=invis] }`, `!--ignore style`, nil},
		{"two costs", "graph { a--b [len=1, weight=2] }", `!which of the attributes "len", "weight"`, nil},
		{"label against weight", "graph { a--b [label=1, weight=2] }", `!"weight", "label"`, nil},
		{"some numeric labels", "graph {\n a--b [label=\"1\"] /* -- \n */\n b--c [label=\"n--\"] }", `!g.txt, line 4: the edge from "b" to "c" needs a number`, nil},
		{"labels with units", `graph { a--b [label="5 km"]; b--c [label="2.5km"] }`, `!needs a number as its "label", not "5 km"`, nil},
		{"labels with decimal commas", `graph { a--b [label="1,5"] }`, `!needs a number as its "label", not "1,5"`, nil},
		{"syntax", "graph {\n a -- \n}", "!g.txt, line 3: this is not valid DOT", nil},
		{"line in a digraph", "digraph {\n a -- b }", "!line 2: a graph's edges", nil},
		{"arrow in a graph", "graph {\n a -> b }", "!line 2: a graph's edges", nil},
		{"two graphs", "graph {a} graph {b}", "!holds 2 graphs", nil},
		{"deep", "graph " + strings.Repeat("{", 1e6), "!nested deeper than the limit", nil},
		{"all pairs", "graph { {" + numbered(2000) + "} -- {" + numbered(2000) + "} }", "!more than the limit of 2000000 edges", nil},
	})
}

func numbered(n int) string {
	var names []string
	for i := range n {
		names = append(names, formatNumber(float64(i)))
	}
	return strings.Join(names, " ")
}

func TestDOTPositionsRunUpwards(t *testing.T) {
	g := must(ReadGraph(write(t, "g.gv", `graph { a [pos="1,2!"]; b [pos="3,0"]; a--b }`)))
	if p, _ := g.Position("a"); p != (pathkit.Point{X: 1, Y: -2}) {
		t.Errorf("a is at %v", p)
	}
}
