package exercise

import (
	"fmt"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A puzzle is two jugs: the litres in each, and the litres that each can hold.
type puzzle struct{ jugs, sizes [2]int }

// moves lists each move by name, with the state that it leads to.
func (p puzzle) moves() (moves []trial[[2]int]) {
	names := [2]string{"first", "second"}
	for i, name := range names {
		filled, emptied, poured := p.jugs, p.jugs, p.jugs
		litres := min(p.jugs[i], p.sizes[1-i]-p.jugs[1-i])
		filled[i], emptied[i], poured[i], poured[1-i] = p.sizes[i], 0, p.jugs[i]-litres, p.jugs[1-i]+litres
		moves = append(moves, trial[[2]int]{"Filling the " + name + " jug", filled},
			trial[[2]int]{"Emptying the " + name + " jug", emptied},
			trial[[2]int]{"Pouring the " + name + " jug into the " + names[1-i], poured})
	}
	return moves
}

// Jugs checks the neighbours function of the two-jug puzzle. A move fills a jug,
// empties one, or pours one into the other until it is empty or the other is full.
// States may come in any order, and repeats and moves that change nothing are ignored.
func Jugs(moves func(jugs, sizes [2]int) [][2]int) Verdict {
	var trials []trial[puzzle] // every state of each pair of jugs, the smallest first, so none needs cutting down
	for _, sizes := range [][2]int{{1, 2}, {3, 2}, {3, 5}, {4, 4}, {9, 4}} {
		for state := range (sizes[0] + 1) * (sizes[1] + 1) {
			p := puzzle{[2]int{state / (sizes[1] + 1), state % (sizes[1] + 1)}, sizes}
			trials = append(trials, trial[puzzle]{fmt.Sprintf("jugs = %v, sizes = %v", p.jugs, sizes), p})
		}
	}
	return check[puzzle]{title: "A space of your own", trials: trials, try: func(p puzzle) *Verdict {
		got, legal := moves(p.jugs, p.sizes), p.moves()
		for _, state := range got {
			if state != p.jugs && !slices.ContainsFunc(legal, func(move trial[[2]int]) bool { return move.input == state }) {
				v := wrong(illegalMove, "You go from %v to %v, "+
					"which no single move does with jugs of %d and %d litres.", p.jugs, state, p.sizes[0], p.sizes[1])
				if min(state[0], state[1]) < 0 || state[0] > p.sizes[0] || state[1] > p.sizes[1] {
					v.Advice = "A jug holds no less than nothing, and no more than its size."
				}
				return v
			}
		}
		for _, move := range legal {
			if move.input != p.jugs && !slices.Contains(got, move.input) {
				return wrong(missingMove, "%s leads from %v to %v, which you did not return.",
					move.name, p.jugs, move.input)
			}
		}
		return nil
	}, passed: func() *Verdict {
		space := pathkit.NewSpace([2]int{}, [2]int{0, 4}, func(jugs [2]int) [][2]int { return moves(jugs, [2]int{3, 5}) })
		spec, err := scene.Describe(space, scene.Searchers(pathkit.BFS())...)
		return &Verdict{
			Status: Solved,
			Message: fmt.Sprintf("Your moves are right in all %d states tried. Here BFS uses them to leave just 4 litres, "+
				"with jugs of 3 and 5.", len(trials)),
			picture: func() (scene.Spec, error) { return spec, err },
		}
	}}.run()
}
