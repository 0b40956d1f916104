package pathkit

import (
	"fmt"
	"math"
	"slices"
)

// Graph is a set of named nodes joined by edges, which may be one-way. A node's
// neighbours come in the order in which their edges were given, and of several
// edges between two nodes the cheapest counts.
type Graph struct {
	*topology
	starts, goals []string
	watch         func(string)
	tracer        *Tracer[string]
	err           error
}

// Err is the mistake, if any, that was made in building the graph.
func (g *Graph) Err() error {
	if g == nil || g.topology == nil {
		return errNoMap
	}
	return g.err
}

// Place returns the graph with a position for each node. Positions are where
// figures draw the nodes, with y running downwards, and what geometric heuristics measure.
func (g *Graph) Place(points map[string]Point) *Graph {
	if g.Err() != nil {
		return g
	}
	if name, ok := firstKey(points, g.lacks); ok {
		return failedGraph(&unknownName{"placed node", name, g.recipe.Names})
	}
	r := g.sharedRecipe()
	r.Points = make([]Point, len(r.Names))
	for id, name := range r.Names {
		point, ok := points[name]
		if !ok {
			return failedGraph(fmt.Errorf("the node %q was given no position", name))
		}
		r.Points[id] = point
	}
	return g.rebuilt(r)
}

// rebuilt builds a changed recipe of the graph, for the same watchers.
func (g *Graph) rebuilt(r GraphRecipe) *Graph {
	changed := r.build()
	changed.watch, changed.tracer = g.watch, g.tracer
	return changed
}

// Only returns the part of the graph made of the steps that pass a test, and the nodes that
// they join. A two-way edge is tested in each direction, and becomes one-way if only one passes.
func (g *Graph) Only(keep func(from, to string) bool) *Graph {
	if g.Err() != nil {
		return g
	}
	whole, part := g.recipe, g.sharedRecipe()
	part.Names, part.Links, part.Points = nil, nil, nil
	ids := map[ID]ID{}
	renumber := func(old ID) ID {
		id, known := ids[old]
		if !known {
			id = ID(len(part.Names))
			ids[old], part.Names = id, append(part.Names, whole.Names[old])
			if whole.Points != nil {
				part.Points = append(part.Points, whole.Points[old])
			}
		}
		return id
	}
	for _, link := range whole.Links {
		from, to := whole.Names[link.From], whole.Names[link.To]
		there, back := keep(from, to), !link.OneWay && keep(to, from)
		if !there && !back {
			continue
		}
		if !there {
			link.From, link.To = link.To, link.From
		}
		link.From, link.To, link.OneWay = renumber(link.From), renumber(link.To), there != back
		part.Links = append(part.Links, link)
	}
	return g.rebuilt(part)
}

// Watch returns the same graph, but one that calls asked each time that
// Neighbours is called. To draw a search of your own, see [Follow].
func (g *Graph) Watch(asked func(string)) *Graph {
	watched := *g
	watched.watch = asked
	return &watched
}

// Tracer lets a search of your own show more of itself when it is played.
func (g *Graph) Tracer() *Tracer[string] { return g.tracer }

// Recipe returns a description from which the same graph can be built again.
// It is a copy, and yours to change.
func (g *Graph) Recipe() GraphRecipe { return g.sharedRecipe().clone() }

// sharedRecipe is Recipe with the graph's own slices, which must not be written to.
func (g *Graph) sharedRecipe() GraphRecipe {
	r := g.recipe
	r.Start, r.MoreStarts = splitNames(g.starts)
	r.Goal, r.MoreGoals = splitNames(g.goals)
	return r
}

// Nodes lists the nodes' names in order of id.
func (g *Graph) Nodes() []string { return slices.Clone(g.recipe.Names) }

// Len is the number of nodes.
func (g *Graph) Len() int { return g.size() }

// ID returns a node's number, or [None] if the graph has no such node.
func (g *Graph) ID(name string) ID {
	if id, ok := g.ids[name]; ok {
		return id
	}
	return None
}

// Node returns the name of the node that has the given number.
func (g *Graph) Node(id ID) string { return g.recipe.Names[id] }

// Position returns where a node is, or false if it is unknown or has no position.
func (g *Graph) Position(name string) (Point, bool) {
	if id := g.ID(name); id != None && g.recipe.Points != nil {
		return g.recipe.Points[id], true
	}
	return Point{}, false
}

// Neighbours lists the nodes one step from the named one. An unknown name has none.
func (g *Graph) Neighbours(name string) []string {
	if g.watch != nil {
		g.watch(name)
	}
	id := g.ID(name)
	if id == None {
		return g.tracer.asked(name, nil)
	}
	edges := g.forward.edges(id, None, nil)
	names := make([]string, len(edges))
	for i, e := range edges {
		names[i] = g.Node(id + e.offset)
	}
	return g.tracer.asked(name, names)
}

// Cost is the price of one step, or +Inf if there is no such step.
func (g *Graph) Cost(from, to string) float64 {
	a, b := g.ID(from), g.ID(to)
	if a == None || b == None {
		return math.Inf(1)
	}
	return costAlong(g.forward.edges(a, None, nil), b-a)
}

func (g *Graph) traced(t *Tracer[string]) Map[string] {
	traced := *g
	traced.tracer = t
	return &traced
}

func (g *Graph) numbered() numbering[string] { return g }
func (g *Graph) number(n string) ID          { return g.ID(n) }
func (g *Graph) relay() relay                { return relayTo(g.tracer, g) }
func (g *Graph) size() int                   { return len(g.recipe.Names) }
func (g *Graph) label(id ID) string          { return g.Node(id) }
func (g *Graph) node(id ID) string           { return g.Node(id) }

func (g *Graph) nodes(ids []ID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = g.Node(id)
	}
	return names
}

func (g *Graph) lacks(name string) bool { return g.ID(name) == None }

func (g *Graph) find(name, role string) (ID, error) {
	if id := g.ID(name); id != None {
		return id, nil
	}
	return None, &unknownName{role, name, g.recipe.Names}
}

func (g *Graph) connect(l *loop) error {
	if link := g.negative; link != nil && !l.engine.algorithm.takesNegativeCosts() {
		return refuseNegative(&l.engine.algorithm, g.Node(link.From), g.Node(link.To), link.Cost)
	}
	l.stepCost, l.network, l.signed = g.stepCost, g.forward, g.negative != nil
	if l.backward {
		l.network = g.backward()
	}
	return nil
}

// defaultHeuristic turns the default into the graph's own estimates, if it has some and they lead to its goal.
func (g *Graph) defaultHeuristic(h Heuristic) Heuristic {
	estimates := g.recipe.Estimates
	if len(g.goals) != 1 {
		return h
	}
	if atGoal, listed := estimates[g.goals[0]]; !listed || atGoal != 0 {
		return h
	}
	// A plain table would refuse the nodes that Only has left out.
	return Heuristic{Name: "table", Scale: h.Scale, own: func(name string) float64 { return estimates[name] }}
}

func (g *Graph) estimator(l *loop, h Heuristic) (estimator, error) {
	if h.Name == "func" || h.Name == "table" {
		return bindOwn(l, h, g, "")
	}
	return g.bindDistance(l, h)
}
