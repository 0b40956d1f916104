package board

import (
	"slices"
	"testing"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/pathkit"
)

func TestANarrowTreeCutsNamesShortUnlessTwoWouldLookAlike(t *testing.T) {
	for last, want := range map[string]bool{"Timisoara": true, "Zerindu": false} {
		nodes := []TreeNode{{Name: "Arad", Parent: pathkit.None}, {Name: "Sibiu"}, {Name: "Zerind"}, {Name: last}}
		tree := OfTree(nodes, 2)
		tree.Grown = len(nodes)
		var texts []string
		for _, layer := range tree.Paint(Fit(tree, 150), Look{Theme: &palette.Light}).Layers {
			texts = append(texts, layer.Texts...)
		}
		if slices.Contains(texts, "Zeri") != want {
			t.Errorf("beside %s, it writes %q", last, texts)
		}
	}
}
