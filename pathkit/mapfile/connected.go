package mapfile

import (
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

// largestComponent lists, in order, the largest set of nodes that can all reach each other.
func largestComponent(r pathkit.GraphRecipe) []pathkit.ID {
	forward, backward := make([][]pathkit.ID, len(r.Names)), make([][]pathkit.ID, len(r.Names))
	for _, link := range r.Links {
		a, b := link.From, link.To
		forward[a], backward[b] = append(forward[a], b), append(backward[b], a)
		if !link.OneWay {
			forward[b], backward[a] = append(forward[b], a), append(backward[a], b)
		}
	}
	// Kosaraju's method: taken in reverse order of finishing, a node reaches
	// backwards its own part, and otherwise only parts that are already taken.
	var order, largest []pathkit.ID
	seen := make([]bool, len(r.Names))
	for id := range pathkit.ID(len(r.Names)) {
		order = finish(order, id, forward, seen)
	}
	clear(seen)
	for _, id := range slices.Backward(order) {
		if part := finish(nil, id, backward, seen); len(part) > len(largest) {
			largest = part
		}
	}
	slices.Sort(largest)
	return largest
}

// largestPart keeps the largest component, and the links within it.
func largestPart(r pathkit.GraphRecipe) pathkit.GraphRecipe {
	largest, kept := largestComponent(r), r
	kept.Names, kept.Points, kept.Links = nil, nil, nil
	renumbered := slices.Repeat([]pathkit.ID{pathkit.None}, len(r.Names))
	for i, id := range largest {
		renumbered[id], kept.Names = pathkit.ID(i), append(kept.Names, r.Names[id])
		if r.Points != nil {
			kept.Points = append(kept.Points, r.Points[id])
		}
	}
	for _, link := range r.Links {
		link.From, link.To = renumbered[link.From], renumbered[link.To]
		if link.From != pathkit.None && link.To != pathkit.None {
			kept.Links = push(kept.Links, link)
		}
	}
	return kept
}

// finish walks depth first from a node, using up next, and appends each node as it is done with.
func finish(done []pathkit.ID, from pathkit.ID, next [][]pathkit.ID, seen []bool) []pathkit.ID {
	if seen[from] {
		return done
	}
	seen[from] = true
	for stack := []pathkit.ID{from}; len(stack) > 0; {
		top := stack[len(stack)-1]
		if len(next[top]) == 0 {
			done, stack = append(done, top), stack[:len(stack)-1]
			continue
		}
		to := next[top][0]
		if next[top] = next[top][1:]; !seen[to] {
			seen[to], stack = true, append(stack, to)
		}
	}
	return done
}
