package pathkit

import (
	"fmt"
	"testing"
)

func TestPrintedGraph(t *testing.T) {
	timed := TextGraph("S>G 2.5").Recipe()
	timed.CostSource = `column "time"`
	for want, g := range map[string]*Graph{
		"3 nodes, 2 two-way edges; each costs 1":                      TextGraph("S-A, A-G"),
		"3 nodes, 2 edges (1 one-way, 1 two-way); costs -2 to 1200":   TextGraph("S>A -2, A-G 1200"),
		`2 nodes, 1 one-way edge; each costs 2.5, from column "time"`: timed.Build(),
		"1 node, no edges":                 GraphRecipe{Names: []string{"S"}}.Build(),
		"no graph: the graph has no nodes": GraphRecipe{}.Build(),
	} {
		if got := fmt.Sprint(g); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
