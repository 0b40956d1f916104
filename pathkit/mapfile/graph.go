package mapfile

import (
	"github.com/pathlab-go/pathlab/pathkit"
)

// ReadGraph reads an edge list (CSV, TSV or split by spaces), a Graphviz DOT file, a
// DIMACS .gr file or OpenStreetMap XML. Choose its ends with Between.
//
// A file is read without options only if nothing that is left unread could change a
// route. Otherwise the error gives the option that settles it. Print the graph to see
// what was understood.
//
// OpenStreetMap gives the roads that a car may use, in metres, with nodes named by
// their ids: see [OnFoot] and [Nearest]. It is the exception to that rule: turn restrictions,
// ferries and conditional tags are not applied, and the printed graph counts them.
func ReadGraph(path string, options ...Option) (*pathkit.Graph, error) {
	return withFile(path, func(s *source) (*pathkit.Graph, error) {
		return readGraph(s, s.anyFormat(), newSettings(options))
	})
}

// Read reads a file that may hold a grid or a graph, and returns the one that it does.
func Read(path string, options ...Option) (grid *pathkit.Grid, graph *pathkit.Graph, err error) {
	graph, err = withFile(path, func(s *source) (*pathkit.Graph, error) {
		f, o := s.anyFormat(), newSettings(options)
		if !f.isGrid() {
			return readGraph(s, f, o)
		}
		if err = o.only(string(f)); err != nil {
			return nil, s.errorAt(0, "%w", err)
		}
		grid, err = readGrid(s, f, nil)
		return nil, err
	})
	return grid, graph, err
}

var graphReaders = map[format]struct {
	read    func(*source, settings) (pathkit.GraphRecipe, error)
	options []optionName
}{
	edgeList: {readEdgeList, []optionName{
		optEnds, optCost, optReverse, optDirected, optUndirected, optOneWay, optIgnore, optSkip,
		optMerge, optExact, optNodes, optNameBy, optDecimal,
	}},
	dotGraph: {readDOT, []optionName{optCost, optIgnore, optMerge, optExact, optNameBy}},
	dimacs:   {readDIMACS, []optionName{optDirected, optNodes}},
	osmXML:   {readOSM, []optionName{optCost, optOnFoot}},
}

func readGraph(s *source, f format, o settings) (*pathkit.Graph, error) {
	reader, ok := graphReaders[f]
	if !ok {
		return nil, s.errorAt(0, "this is %s, not a graph", f)
	}
	if err := o.only(string(f), append(reader.options, optConnected)...); err != nil {
		return nil, s.errorAt(0, "%w", err)
	}
	recipe, err := reader.read(s, o)
	if err != nil {
		return nil, err
	}
	if o.has(optConnected) {
		recipe = largestPart(recipe)
	}
	graph := recipe.Build()
	if err := graph.Err(); err != nil {
		return nil, s.errorAt(0, "%w", err)
	}
	return graph, nil
}

// checkGraphSize refuses a graph as soon as it is known to be too large.
func (s *source) checkGraphSize(nodes, links int) error {
	if nodes > pathkit.MaxNodes || links > pathkit.MaxLinks {
		return s.errorf("the graph is larger than the limit of %d nodes and %d edges",
			pathkit.MaxNodes, pathkit.MaxLinks)
	}
	return nil
}

// push appends by doubling. Beyond a few hundred items append grows by a quarter,
// which copies a large list five times over.
func push[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = append(make([]T, 0, 2*len(list)+16), list...)
	}
	return append(list, item)
}
