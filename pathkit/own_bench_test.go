package pathkit_test

import (
	"testing"

	. "github.com/pathlab-go/pathlab/pathkit"
)

// BenchmarkOwnMap sets a search of a grid against the same search of a Space that is made of its methods.
func BenchmarkOwnMap(b *testing.B) {
	grid := Marshland(512, 512, Moves(8))
	space := NewSpace(grid.Start(), grid.Goal(), grid.Neighbours).Costs(grid.Cost)
	for name, m := range map[string]Map[Cell]{"grid": grid, "space": space} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solve(b, m, Dijkstra())
			}
		})
	}
	b.Run("its own functions alone", func(b *testing.B) {
		cells := grid.Cells()
		for b.Loop() {
			for _, here := range cells {
				for _, next := range grid.Neighbours(here) {
					grid.Cost(here, next)
				}
			}
		}
	})
}

func plainBFS(grid *Grid) []Cell {
	seen := map[Cell]bool{grid.Start(): true}
	for queue := []Cell{grid.Start()}; len(queue) > 0; queue = queue[1:] {
		for _, next := range grid.Neighbours(queue[0]) {
			if !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return nil
}

// BenchmarkFollow sets a plain function that is followed against the same one left alone.
func BenchmarkFollow(b *testing.B) {
	for size, grid := range map[string]*Grid{"48x28": Rooms(48, 28), "512x512": Rooms(512, 512, Moves(8))} {
		b.Run(size+" alone", func(b *testing.B) {
			for b.Loop() {
				plainBFS(grid)
			}
		})
		b.Run(size+" followed", func(b *testing.B) {
			for b.Loop() {
				if _, err := Follow(grid, plainBFS); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
