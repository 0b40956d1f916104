package charts

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/layout"
	"github.com/pathlab-go/pathlab/internal/figure/plot"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Network shows a graph of up to 2,000 nodes with the costs of its edges. Besides
// options, pass an algorithm to draw the route that it finds, or a heuristic to
// write h under each node.
func Network(graph *pathkit.Graph, arguments ...any) *Figure {
	const mostNodes, mostEdges = 2000, 10_000
	return showChart("Network", arguments, func(s *chartSettings) (*Figure, error) {
		if err := graph.Err(); err != nil {
			return nil, err
		}
		recipe := graph.Recipe()
		if len(recipe.Names) > mostNodes || len(recipe.Links) > mostEdges {
			return nil, fmt.Errorf("the graph has %d nodes and %d edges, and charts.Network draws at most %d and %d: "+
				"use charts.Play", len(recipe.Names), len(recipe.Links), mostNodes, mostEdges)
		}
		if len(s.algorithms) > 1 {
			return nil, errors.New("charts.Network draws one route: pass one algorithm, or use charts.Play for several")
		}
		network := plainNetwork(graph, recipe)
		if s.heuristic != nil {
			audit, err := pathkit.AuditHeuristic(graph, *s.heuristic)
			if err != nil {
				return nil, err
			}
			for id, name := range recipe.Names {
				network.Nodes[id].Note = "h = " + plot.Number(audit.H.At(name))
			}
		}
		for _, algorithm := range s.algorithms {
			result, err := pathkit.Solve(graph, algorithm)
			if err != nil {
				return nil, err
			}
			markRoute(&network, graph, result.Path)
			s.noteOutcome(&network.Summary, describeRoute(algorithm, result))
		}
		s.Caption = strings.TrimSpace(s.Caption + " " + recipe.Credit)
		return s.networkFigure(network)
	})
}

// networkFigure lays the network out for a page and, if that is too wide for a phone, again for one of those.
func (s *chartSettings) networkFigure(network plot.Network) (*Figure, error) {
	wide, narrow := network.Fitted(plot.Wide), network.Fitted(plot.Narrow)
	data := chartData{Box: wide.Box(), Scenery: wide.Scenery()}
	if narrow.Box().MaxWidth < wide.Box().MaxWidth {
		option, err := s.customized(narrow.Chart())
		if err != nil {
			return nil, err
		}
		data.Narrow = &narrowChart{narrow.Box(), option, narrow.Scenery()}
	}
	return s.chartFigure(wide.Chart(), data, wide.Still())
}

// plainNetwork leaves out the edges that no search takes: loops, and the dearer of parallel ones.
func plainNetwork(graph *pathkit.Graph, recipe pathkit.GraphRecipe) (network plot.Network) {
	network.Outlines = layout.Outlines(recipe)
	network.ToScale = recipe.Geographic || len(recipe.Outlines) > 0
	starts := graph.Starts()
	for id, at := range layout.Graph(graph) {
		name := recipe.Names[id]
		network.Nodes = append(network.Nodes, plot.Node{
			Name: name, At: svg.Point(at), Start: slices.Contains(starts, name), Goal: graph.IsGoal(name),
		})
	}
	drawn := map[[2]pathkit.ID]bool{}
	isBest := func(from, to pathkit.ID, cost float64) bool {
		if from == to || drawn[[2]pathkit.ID{from, to}] || cost != graph.Cost(recipe.Names[from], recipe.Names[to]) {
			return false
		}
		drawn[[2]pathkit.ID{from, to}] = true
		return true
	}
	for _, link := range recipe.Links {
		forward, backward := isBest(link.From, link.To, link.Cost), !link.OneWay && isBest(link.To, link.From, link.Cost)
		if !forward {
			link.From, link.To = link.To, link.From
		}
		if forward || backward {
			network.Edges = append(network.Edges,
				plot.Edge{From: int(link.From), To: int(link.To), Cost: link.Cost, OneWay: forward != backward})
		}
	}
	return network
}

func markRoute(network *plot.Network, graph *pathkit.Graph, path []string) {
	taken := map[[2]int]bool{}
	for i, name := range path {
		network.Nodes[graph.ID(name)].OnRoute = true
		if i > 0 {
			taken[[2]int{int(graph.ID(path[i-1])), int(graph.ID(name))}] = true
		}
	}
	for i, e := range network.Edges {
		network.Edges[i].OnRoute = taken[[2]int{e.From, e.To}] || !e.OneWay && taken[[2]int{e.To, e.From}]
	}
}

func describeRoute(algorithm pathkit.Algorithm, result pathkit.Result[string]) string {
	switch {
	case !result.Found:
		return fmt.Sprintf("%s finds no route.", algorithm)
	case len(result.Path) > 12:
		return fmt.Sprintf("%s finds a route of %d steps that costs %s.", algorithm, result.Steps, plot.Number(result.Cost))
	}
	return fmt.Sprintf("%s finds %s, which costs %s.", algorithm, strings.Join(result.Path, " → "),
		plot.Number(result.Cost))
}
