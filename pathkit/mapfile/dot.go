package mapfile

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"github.com/pathlab-go/pathlab/pathkit"
)

// The graph attributes that hold what DOT has no word for. Graphviz passes over them.
const (
	dotStart      = "route_start"
	dotGoal       = "route_goal"
	dotCredit     = "credit"
	dotGeographic = "geographic"
)

// dotFurtherEnd names the attribute of a start or goal after the first: route_goal_2, and so on.
func dotFurtherEnd(first string, index int) string { return fmt.Sprintf("%s_%d", first, index+2) }

func (w *dotWalk) furtherEnds(first string) (names []string) {
	for w.settings[dotFurtherEnd(first, len(names))] != "" {
		names = append(names, w.settings[dotFurtherEnd(first, len(names))])
	}
	return names
}

var dotEscapes = strings.NewReplacer(`\\`, `\\`, `\"`, `"`, "\\\n", "")

// dotText returns what an ID stands for. In DOT, only a quote and a line break can be escaped.
func dotText(id string) string {
	if len(id) < 2 || id[0] != '"' && id[0] != '<' {
		return id
	}
	if inner := id[1 : len(id)-1]; id[0] == '<' || !strings.Contains(inner, `\`) {
		return inner
	}
	return dotEscapes.Replace(id[1 : len(id)-1])
}

func readDOT(s *source, o settings) (recipe pathkit.GraphRecipe, err error) {
	graph, edgeLines, err := parseDOT(s)
	if err != nil {
		return recipe, err
	}
	w := &dotWalk{source: s, nodeNames: newNodeNames(o), graph: graph, edgeLines: edgeLines}
	w.settings, w.joined = map[string]string{}, map[[2]pathkit.ID]int{}
	w.cost, w.nameBy = strings.ToLower(o.value(optCost)), strings.ToLower(o.value(optNameBy))
	for _, name := range o[optIgnore] {
		w.ignored = append(w.ignored, strings.ToLower(name))
	}
	w.edges = slices.Grow(w.edges, len(edgeLines))
	if err := w.statements(graph.Stmts, dotScope{group: &w.top}); err != nil {
		return recipe, err
	}
	recipe = pathkit.GraphRecipe{
		Names: w.names, Credit: w.settings[dotCredit], Start: w.settings[dotStart], Goal: w.settings[dotGoal],
	}
	recipe.MoreStarts, recipe.MoreGoals = w.furtherEnds(dotStart), w.furtherEnds(dotGoal)
	if err := w.chooseCost(); err != nil {
		return recipe, err
	}
	if recipe.Links, err = w.links(); err != nil {
		return recipe, err
	}
	// Nodes that all have a statement of their own, as in a saved graph, are named on purpose.
	if err := w.checkTwins(s, recipe.Links); err != nil && w.implied {
		return recipe, err
	}
	if w.cost != noCost {
		recipe.CostSource = fmt.Sprintf("attribute %q", w.cost)
	}
	if recipe.Points, recipe.Geographic, err = w.points(); err != nil {
		return recipe, err
	}
	if w.nameBy != "" {
		labels := make([]string, len(w.names))
		for id, node := range w.nodes {
			labels[id] = strings.ReplaceAll(node.get(w.nameBy), `\N`, w.names[id])
		}
		if cmp.Or(labels...) == "" {
			return recipe, s.errorAt(0, "no node has the attribute %q", w.nameBy)
		}
		recipe.Names = labelled(w.names, labels)
	}
	return recipe, nil
}

func parseDOT(s *source) (*ast.Graph, []int, error) {
	text, err := io.ReadAll(io.LimitReader(s, maxDOTBytes+1))
	switch {
	case err != nil:
		return nil, nil, s.readError(1+bytes.Count(text, newline), err)
	case len(text) > maxDOTBytes:
		return nil, nil, s.errorAt(0, "the file is larger than the limit of %d MiB for DOT: use an edge list",
			maxDOTBytes>>20)
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), newline), []byte("\r"), newline)
	}
	scan, err := scanDOT(s, text)
	if err != nil {
		return nil, nil, err
	}
	file, err := dot.ParseBytes(scan.clean)
	if err != nil {
		// The parser's error type is internal, so its line is to be had only from its text.
		var line, column int
		_, _ = fmt.Sscanf(err.Error(), "%d:%d:", &line, &column)
		if _, token, ok := strings.Cut(err.Error(), "; got: "); ok {
			return nil, nil, s.errorAt(line, "this is not valid DOT: %.60s was not expected here", token)
		}
		return nil, nil, s.errorAt(line, "this is not valid DOT: %.200s", err)
	}
	if len(file.Graphs) != 1 {
		return nil, nil, s.errorAt(0, "the file holds %d graphs: give each a file of its own", len(file.Graphs))
	}
	return file.Graphs[0], scan.edgeLines, nil
}

// points returns nil unless every node has a pos.
func (w *dotWalk) points() (points []pathkit.Point, geographic bool, err error) {
	geographic = w.settings[dotGeographic] == "true"
	for id, node := range w.nodes {
		pos := node.get("pos")
		if pos == "" {
			return nil, false, nil
		}
		parts := strings.Split(strings.TrimSuffix(strings.TrimSpace(pos), "!")+",", ",")
		x, okX := parsePlain(strings.TrimSpace(parts[0]))
		y, okY := parsePlain(strings.TrimSpace(parts[1]))
		if !okX || !okY {
			return nil, false, w.errorAt(0, `the pos of the node %.40q must be "x,y", not %.40q`, w.names[id], pos)
		}
		if points = append(points, pathkit.Point{X: x, Y: y}); !geographic {
			points[id] = flipped(points[id])
		}
	}
	return points, geographic, nil
}
