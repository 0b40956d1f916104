package exercise

import (
	"iter"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/pathkit"
)

type graphTrial = trial[*pathkit.Graph]

// subgraphs yields the graph less a node, or less an edge.
func subgraphs(graph *pathkit.Graph) iter.Seq[*pathkit.Graph] {
	return func(yield func(*pathkit.Graph) bool) {
		for id, name := range slices.Backward(graph.Nodes()) {
			if name != graph.Start() && name != graph.Goal() && !yield(withoutNode(graph, pathkit.ID(id))) {
				return
			}
		}
		for i := range graph.Recipe().Links {
			r := graph.Recipe()
			if r.Links = slices.Delete(slices.Clone(r.Links), i, i+1); !yield(r.Build()) {
				return
			}
		}
	}
}

// smallerGraphs yields the subgraphs, and then the graph with one cost lowered.
func smallerGraphs(graph *pathkit.Graph) iter.Seq[*pathkit.Graph] {
	return func(yield func(*pathkit.Graph) bool) {
		for cut := range subgraphs(graph) {
			if !yield(cut) {
				return
			}
		}
		for i, link := range graph.Recipe().Links {
			r := graph.Recipe()
			r.Links = slices.Clone(r.Links)
			if r.Links[i].Cost = math.Ceil(link.Cost) - 1; link.Cost > 1 && !yield(r.Build()) {
				return
			}
		}
	}
}

func withoutNode(graph *pathkit.Graph, gone pathkit.ID) *pathkit.Graph {
	r := graph.Recipe()
	links := r.Links
	r.Names, r.Links = slices.Delete(slices.Clone(r.Names), int(gone), int(gone)+1), nil
	if r.Points != nil {
		r.Points = slices.Delete(slices.Clone(r.Points), int(gone), int(gone)+1)
	}
	for _, link := range links {
		if link.From != gone && link.To != gone {
			link.From = pathkit.ID(closeUp(int(link.From), int(gone)))
			link.To = pathkit.ID(closeUp(int(link.To), int(gone)))
			r.Links = append(r.Links, link)
		}
	}
	return r.Build()
}

// withUsualEnds returns the graph with names swapped so that its start is S and its goal G.
// If they are one node, they cannot both be, so the goal moves to another.
func withUsualEnds(graph *pathkit.Graph) *pathkit.Graph {
	r := graph.Recipe()
	r.Names = slices.Clone(r.Names)
	start, goal := graph.ID(graph.Start()), graph.ID(graph.Goal())
	if start == goal {
		goal = (start + 1) % pathkit.ID(len(r.Names))
	}
	rename := func(id pathkit.ID, name string) {
		if other := slices.Index(r.Names, name); other >= 0 {
			r.Names[other] = r.Names[id]
		}
		r.Names[id] = name
	}
	rename(start, "S")
	rename(goal, "G")
	r.Start, r.Goal = r.Names[start], r.Names[goal]
	return r.Build()
}

// randomGraph has costs from 1 to 9 that owe nothing to distance, and the given share of one-way edges.
// One in three has ends other than its first node and its last, S and G.
func randomGraph(seed int, oneWay float64) *pathkit.Graph {
	random, r := newRandom(seed), pathkit.RandomGraph(5+seed/3, seed).Recipe()
	r.Points, r.Links = nil, slices.Clone(r.Links)
	for i := range r.Links {
		link := &r.Links[i]
		link.Cost, link.OneWay = float64(1+random.IntN(9)), random.Float64() < oneWay
		if random.IntN(4) == 0 {
			link.From, link.To = link.To, link.From
		}
	}
	if seed%3 == 0 {
		ends := random.Perm(len(r.Names) - 2)
		r.Start, r.Goal = r.Names[1+ends[0]], r.Names[1+ends[1]]
	}
	return r.Build()
}
