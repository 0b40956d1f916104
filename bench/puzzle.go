package main

import (
	"bytes"
	"fmt"

	"github.com/pathlab-go/pathlab/pathkit"
)

// tiles is a state of the 8-puzzle, row by row. The gap is 0.
type tiles [9]byte

func apart(i, j int) int { return max(i/3-j/3, j/3-i/3) + max(i%3-j%3, j%3-i%3) }

func slides(t tiles) []tiles {
	gap := bytes.IndexByte(t[:], 0)
	next := make([]tiles, 0, 4)
	for _, i := range [4]int{gap - 3, gap + 3, gap - 1, gap + 1} {
		if i >= 0 && i < len(t) && apart(i, gap) == 1 {
			slid := t
			slid[gap], slid[i] = t[i], 0
			next = append(next, slid)
		}
	}
	return next
}

// awayFromHome is the Manhattan heuristic for the goal that has the tiles in order.
func awayFromHome(t, _ tiles) float64 {
	sum := 0
	for i, tile := range t {
		if tile != 0 {
			sum += apart(i, int(tile)-1)
		}
	}
	return float64(sum)
}

func puzzle() {
	header("The 8-puzzle as a `Space`, 31 moves from its goal", "Search", "Settled", "Time")
	space := pathkit.NewSpace(tiles{8, 6, 7, 2, 5, 4, 3, 0, 1}, tiles{1, 2, 3, 4, 5, 6, 7, 8, 0}, slides).Reversible()
	for _, a := range []pathkit.Algorithm{
		pathkit.BFS(), pathkit.BFS(pathkit.Bidirectional),
		pathkit.AStar(pathkit.HeuristicFunc(awayFromHome), pathkit.Label("A\\*, Manhattan")),
	} {
		times := race(1, ours([]query[tiles]{{space, 31}}, a))
		row(a.String(), fmt.Sprint(must(pathkit.Solve(space, a)).Settled), duration(times[0]))
	}
}
