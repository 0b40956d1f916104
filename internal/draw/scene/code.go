package scene

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/pathkit"
)

// goCode writes a cell that opens the same map and searches in a sandbox.
func (s *Session) goCode() string {
	if s.spec.Map.Grid == nil {
		return ""
	}
	text, from, to := s.sheet().text()
	grid := []string{"`\n" + text + "`"}
	r := s.setup.grid
	for _, option := range []struct {
		set  bool
		code string
	}{
		{r.Moves == 8 && !r.CutCorners, "Moves(8)"},
		{r.Moves == 8 && r.CutCorners, "CutCorners()"},
		{r.Order != "UDLR", fmt.Sprintf("NeighbourOrder(%q)", r.Order)},
		{r.MarshCost != 5, fmt.Sprintf("MarshCost(%v)", r.MarshCost)},
	} {
		if option.set {
			grid = append(grid, "pathkit."+option.code)
		}
	}
	if from != nil {
		grid = append(grid, fmt.Sprintf("pathkit.From(%d, %d)", from.Row, from.Col))
	}
	if to != nil {
		grid = append(grid, fmt.Sprintf("pathkit.To(%d, %d)", to.Row, to.Col))
	}
	arguments := []string{"grid"}
	for _, a := range s.setup.algorithms(&s.spec) {
		arguments = append(arguments, algorithmCode(a))
	}
	if s.setup.overestimates(&s.spec) {
		arguments = append(arguments, "charts.Overestimates(true)")
	}
	return "%%\ngrid := pathkit.TextGrid(" + strings.Join(grid, ", ") + ")\ncharts.Sandbox(" + strings.Join(arguments, ", ") + ")\n"
}

var constructors = map[string]string{
	"bfs": "BFS", "dfs": "DFS", "dijkstra": "Dijkstra", "greedy": "Greedy", "astar": "AStar", "bellman-ford": "BellmanFord",
}

func algorithmCode(a pathkit.Algorithm) string {
	name := constructors[a.Kind]
	var options []string
	if a.Kind == "astar" && a.F(0, 1) != 1 {
		name, options = "WeightedAStar", []string{fmt.Sprint(a.Weight)}
	}
	if h := a.Heuristic; h.Name != "" || h.Scale != 0 {
		options = append(options, heuristicCode(h))
	}
	for variant := range strings.FieldsFuncSeq(a.Variants.String(), func(r rune) bool { return r == '|' }) {
		options = append(options, "pathkit."+variant)
	}
	if a.Label != "" {
		options = append(options, "pathkit.Label("+strconv.Quote(a.Label)+")")
	}
	return "pathkit." + name + "(" + strings.Join(options, ", ") + ")"
}

func heuristicCode(h pathkit.Heuristic) string {
	var code string
	switch h.Name {
	case "":
		code = "pathkit.Heuristic{}"
	case "landmarks":
		code = fmt.Sprintf("pathkit.Landmarks(%d)", h.Count)
	default:
		code = "pathkit." + strings.ToUpper(h.Name[:1]) + h.Name[1:]
	}
	if h.Scale != 0 && h.Scale != 1 {
		code += fmt.Sprintf(".Times(%v)", h.Scale)
	}
	return code
}
