package solve

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pathlab-go/pathlab/pathkit"
	"github.com/pathlab-go/pathlab/pathkit/mapfile"
)

// pair splits "1,2" or "(1, 2)".
func pair(text string) (first, second string) {
	first, second, _ = strings.Cut(strings.Trim(text, "()[] "), ",")
	return strings.TrimSpace(first), strings.TrimSpace(second)
}

// setUpGrid gives a grid the moves and the ends that were asked for.
func (r *request) setUpGrid(grid *pathkit.Grid) (*pathkit.Grid, error) {
	moves := r.moves
	if r.scenarios != "" {
		moves = cmp.Or(moves, 8)
	}
	if moves != 0 && moves != grid.Moves() {
		grid = grid.With(pathkit.Moves(moves))
	}
	if r.scenarios != "" {
		return grid, nil
	}
	start, errStart := r.cell(grid, "from", cmp.Or(r.from, "S"))
	goal, errGoal := r.cell(grid, "to", cmp.Or(r.to, "G"))
	return grid.Between(start, goal), cmp.Or(errStart, errGoal)
}

// oneOfEachEnd refuses to choose among the ends that a graph's file names.
func (r *request) oneOfEachEnd(starts, goals int) error {
	switch {
	case starts > 1 && r.from == "":
		return fmt.Errorf("%s marks %d starts, and solve takes one: choose it with --from", r.file, starts)
	case goals > 1 && r.to == "":
		return fmt.Errorf("%s marks %d goals, and solve takes one: choose it with --to", r.file, goals)
	}
	return nil
}

func (r *request) cell(grid *pathkit.Grid, flag, text string) (pathkit.Cell, error) {
	if marked, ok := map[string][]pathkit.Cell{"S": grid.Starts(), "G": grid.Goals()}[text]; ok {
		role := map[string]string{"S": "start", "G": "goal"}[text]
		switch len(marked) {
		case 0:
			return pathkit.Cell{}, fmt.Errorf("%s marks no %s: give --%s ROW,COL", r.file, role, flag)
		case 1:
			return marked[0], nil
		}
		return pathkit.Cell{}, fmt.Errorf("%s marks %d %ss, and solve takes one: give --%s ROW,COL",
			r.file, len(marked), role, flag)
	}
	first, second := pair(text)
	row, errRow := strconv.Atoi(first)
	col, errCol := strconv.Atoi(second)
	if errRow != nil || errCol != nil {
		return pathkit.Cell{}, fmt.Errorf("on a grid, --%s is ROW,COL, counted from 0 at the top left, not %q", flag, text)
	}
	return pathkit.Cell{Row: row, Col: col}, nil
}

// setUpGraph gives a graph the ends that were asked for.
func (r *request) setUpGraph(graph *pathkit.Graph) (*pathkit.Graph, error) {
	if r.moves != 0 || r.scenarios != "" {
		return nil, fmt.Errorf("%s is a graph, and --moves and --scen are for grids", r.file)
	}
	if err := r.oneOfEachEnd(len(graph.Starts()), len(graph.Goals())); err != nil {
		return nil, err
	}
	start, errStart := r.node(graph, "from", cmp.Or(r.from, graph.Start()))
	goal, errGoal := r.node(graph, "to", cmp.Or(r.to, graph.Goal()))
	return graph.Between(start, goal), cmp.Or(errStart, errGoal)
}

// node returns an unknown name as it is, for the search to refuse with the nearest spelling.
func (r *request) node(graph *pathkit.Graph, flag, text string) (string, error) {
	switch {
	case text == "":
		return "", fmt.Errorf("%s needs --%s and a node's name, such as %q", r.file, flag, graph.Node(0))
	case graph.ID(text) != pathkit.None:
		return text, nil
	}
	first, second := pair(text)
	latitude, errLatitude := strconv.ParseFloat(first, 64)
	longitude, errLongitude := strconv.ParseFloat(second, 64)
	if errLatitude == nil && errLongitude == nil && graph.Recipe().Geographic {
		return mapfile.Nearest(graph, latitude, longitude)
	}
	name := norm.NFC.String(strings.TrimSpace(text)) // as edge lists are read
	if r.connected && graph.ID(name) == pathkit.None {
		return "", fmt.Errorf("%s: %q is not in the part of the graph that --connected keeps: "+
			"check the name, or leave that flag out", r.file, name)
	}
	return name, nil
}
