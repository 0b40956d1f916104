package mapfile

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

func TestManyEndsAreSavedOrRefused(t *testing.T) {
	in := func(name string) string { return filepath.Join(t.TempDir(), name) }
	grid, path := pathkit.TextGrid("S.G/G~S"), in("grid.txt")
	check(t, SaveGrid(path, grid))
	if back := must(ReadGrid(path)); back.String() != grid.String() {
		t.Errorf("the grid came back as %q", back)
	}
	wantError(t, SaveGrid(path, grid.WithGoals(grid.Goal(), pathkit.Cell{Row: 1, Col: 1})), "a goal at (1, 1)")

	graph, path := pathkit.TextGraph("S-A, A-B, B-G").WithStarts("S", "A").WithGoals("G", "B", "A"), in("graph.dot")
	check(t, SaveGraph(path, graph))
	back := must(ReadGraph(path))
	if !slices.Equal(back.Starts(), graph.Starts()) || !slices.Equal(back.Goals(), graph.Goals()) {
		t.Errorf("the graph came back from %v to %v", back.Starts(), back.Goals())
	}
	wantError(t, SaveGraph(in("graph.csv"), graph), "several starts or goals")
	check(t, SaveGraph(in("graph.csv"), graph, MapOnly()))
}

// Without its h, A* would search the saved graph in another order than the exam's key gives.
func TestAnExamsHIsNotDroppedUnasked(t *testing.T) {
	exam := must(pathkit.NewExam(8, 3, pathkit.Consistent, pathkit.AStar()))
	path := filepath.Join(t.TempDir(), "exam.dot")
	wantError(t, SaveGraph(path, exam.Graph), "own h")
	check(t, SaveGraph(path, exam.Graph, MapOnly()))
	if back := must(ReadGraph(path)); !slices.Equal(back.Nodes(), exam.Graph.Nodes()) {
		t.Errorf("the graph came back with the nodes %v", back.Nodes())
	}
}
