package board

import (
	"testing"

	"github.com/pathlab-go/pathlab/pathkit"
)

func TestShortCutsAgreeWithTheLogAtEveryStep(t *testing.T) {
	grid := pathkit.Marshland(12, 8, pathkit.Moves(8))
	for _, a := range []pathkit.Algorithm{
		pathkit.Dijkstra(pathkit.Bidirectional), pathkit.DFS(pathkit.MarkOnPop), pathkit.BellmanFord(),
		pathkit.AStar(pathkit.Manhattan.Times(3)),
	} {
		trace, err := pathkit.Record(grid, a)
		if err != nil {
			t.Fatal(err)
		}
		look, all := Look{Replay: trace.Log.Replay(), Current: 5}, make([]state, trace.Log.Nodes)
		for step := look.Replay.Last(); step >= 0; step-- {
			look.Replay.Seek(step)
			look.fillStates(all, 0, 1)
			for id := range ID(len(all)) {
				latest, seen := trace.Latest(step, grid.Node(id))
				if all[id] != look.state(id) {
					t.Fatalf("%v, step %d: node %d has state %d, not %d", a, step, id, all[id], look.state(id))
				}
				if seen && latest.Parent != latest.Node && look.parent(id) != grid.ID(latest.Parent) {
					t.Fatalf("%v, step %d: node %d has parent %d, not %v", a, step, id, look.parent(id), latest.Parent)
				}
			}
		}
	}
}
