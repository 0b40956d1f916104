package mapfile

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/pathlab-go/pathlab/pathkit"
)

// attributes holds those that may matter to a search. It is shared, so it is never changed in place.
type attributes []ast.Attr

func (a attributes) get(key string) string {
	for _, attr := range a {
		if attr.Key == key {
			return attr.Val
		}
	}
	return ""
}

type dotEdge struct {
	attributes
	from, to pathkit.ID
	line     int
}

// A dotScope holds the defaults in force. What a subgraph sets ends with it.
type dotScope struct {
	node, edge attributes
	group      *dotGroup
}

// A dotGroup is the graph or a subgraph. One that has a name can be opened again, and carries on.
type dotGroup struct {
	node, edge []*ast.Attr // the defaults that it has set
	members    []pathkit.ID
	groups     map[string]*dotGroup
}

// A dotWalk turns DOT's statements into nodes and edges.
type dotWalk struct {
	*source
	nodeNames
	graph        *ast.Graph
	top          dotGroup
	cost, nameBy string   // the attributes that options name
	ignored      []string // likewise
	implied      bool     // whether some node was first met in an edge
	edgeLines    []int    // the lines of the edge operators that are still to come
	settings     map[string]string
	nodes        []attributes
	edges        []dotEdge
	joined       map[[2]pathkit.ID]int // in a strict graph, the one edge between two nodes
	reopened     int                   // nodes and defaults that subgraphs held when they were opened again
	work         int                   // pairs of nodes joined so far
}

// with returns base, overridden by those in the list that may matter.
func (w *dotWalk) with(base attributes, list []*ast.Attr) attributes {
	for _, attr := range list {
		if key := strings.ToLower(dotText(attr.Key)); w.matters(key, attr.Val) {
			others := slices.DeleteFunc(slices.Clone(base), func(a ast.Attr) bool { return a.Key == key })
			base = append(others, ast.Attr{Key: key, Val: dotText(attr.Val)})
		}
	}
	return base
}

func (w *dotWalk) set(scope dotScope, list ...*ast.Attr) {
	for _, attr := range list {
		if scope.group == &w.top {
			w.settings[dotText(attr.Key)] = dotText(attr.Val)
		}
	}
}

// statements walks a graph or a subgraph.
func (w *dotWalk) statements(list []ast.Stmt, scope dotScope) (err error) {
	group := scope.group
	for _, statement := range list {
		var named []pathkit.ID
		switch s := statement.(type) {
		case *ast.Attr:
			w.set(scope, s)
		case *ast.AttrStmt:
			switch s.Kind {
			case ast.GraphKind:
				w.set(scope, s.Attrs...)
			case ast.NodeKind:
				scope.node, group.node = w.with(scope.node, s.Attrs), append(group.node, s.Attrs...)
			case ast.EdgeKind:
				scope.edge, group.edge = w.with(scope.edge, s.Attrs), append(group.edge, s.Attrs...)
			}
		case *ast.NodeStmt:
			if named, err = w.vertex(s.Node, scope, 0); err == nil {
				w.nodes[named[0]] = w.with(w.nodes[named[0]], s.Attrs)
			}
		case *ast.Subgraph:
			named, err = w.subgraph(s, scope)
		case *ast.EdgeStmt:
			named, err = w.chain(s, scope)
		}
		if err != nil {
			return err
		}
		if group != &w.top {
			group.members = append(group.members, named...)
		}
	}
	return nil
}

// subgraph walks one, and returns all its nodes so far.
func (w *dotWalk) subgraph(s *ast.Subgraph, outer dotScope) ([]pathkit.ID, error) {
	name := dotText(s.ID)
	group := outer.group.groups[name]
	if group == nil || name == "" {
		if group = new(dotGroup); outer.group.groups == nil {
			outer.group.groups = map[string]*dotGroup{}
		}
		outer.group.groups[name] = group
	}
	if w.reopened += len(group.members) + len(group.node) + len(group.edge); w.reopened > maxDOTReopened {
		return nil, w.errorAt(0, "the subgraph %.40q is opened too many times: list its nodes in one place", name)
	}
	err := w.statements(s.Stmts, dotScope{w.with(outer.node, group.node), w.with(outer.edge, group.edge), group})
	group.members = slices.Compact(slices.Sorted(slices.Values(group.members)))
	return slices.Clip(group.members), err
}

// vertex returns the nodes at one end of an edge: one, or all of a subgraph's.
// The line is that of the edge, or 0 for a node on its own.
func (w *dotWalk) vertex(v ast.Vertex, scope dotScope, line int) ([]pathkit.ID, error) {
	if subgraph, ok := v.(*ast.Subgraph); ok {
		return w.subgraph(subgraph, scope)
	}
	id := w.add(dotText(v.(*ast.Node).ID), line)
	if int(id) == len(w.nodes) {
		w.nodes, w.implied = push(w.nodes, scope.node), w.implied || line > 0
	}
	return []pathkit.ID{id}, nil
}

// chain adds the edges of a statement such as a -> b -> {c d}, and returns its nodes.
func (w *dotWalk) chain(s *ast.EdgeStmt, scope dotScope) (named []pathkit.ID, err error) {
	tails, err := w.vertex(s.From, scope, w.nextEdgeLine())
	named = tails
	attrs := w.with(scope.edge, s.Attrs)
	for edge := s.To; edge != nil && err == nil; edge = edge.To {
		line := w.nextEdgeLine()
		w.edgeLines = w.edgeLines[min(1, len(w.edgeLines)):]
		var heads []pathkit.ID
		heads, err = w.vertex(edge.Vertex, scope, line)
		if w.work += len(tails) * len(heads); w.work > maxDOTEdges {
			return nil, tooManyDOTEdges(w.source, line)
		}
		for _, from := range tails {
			for _, to := range heads {
				w.join(dotEdge{attrs, from, to, line}, s.Attrs)
			}
		}
		tails, named = heads, append(named, heads...)
	}
	return named, err
}

func (w *dotWalk) nextEdgeLine() int {
	if len(w.edgeLines) == 0 { // The scan and the parser find the same operators in any file that is valid.
		return 0
	}
	return w.edgeLines[0]
}

// join adds an edge. In a strict graph, one that is given again only gains the attributes written with it.
func (w *dotWalk) join(e dotEdge, written []*ast.Attr) {
	if w.graph.Strict {
		pair := [2]pathkit.ID{e.from, e.to}
		if !w.graph.Directed {
			slices.Sort(pair[:])
		}
		if i, ok := w.joined[pair]; ok {
			w.edges[i].attributes = w.with(w.edges[i].attributes, written)
			return
		}
		w.joined[pair] = len(w.edges)
	}
	w.edges = push(w.edges, e)
}
