package mapfile

import (
	"bytes"
	"cmp"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/pathkit"
)

// maxLoneNodes bounds the nodes that a header may claim beyond those its arcs could
// touch. Without it, a file of one line could ask for gigabytes.
const maxLoneNodes = 1_000_000

// dimacsFields splits the next line that is not a comment. It returns nil after the last.
func dimacsFields(s *source, spare [][]byte) [][]byte {
	for line, ok := s.nextFilledLine(); ok; line, ok = s.nextFilledLine() {
		if line[0] != 'c' {
			spare = spare[:0]
			for field := range bytes.FieldsSeq(line) {
				spare = append(spare, field)
			}
			return spare
		}
	}
	return nil
}

// dimacsProblem reads the problem line, which is these words and then as many counts.
func dimacsProblem(s *source, words string, names ...string) ([]int, error) {
	fields := dimacsFields(s, nil)
	line := string(bytes.Join(fields, []byte(" ")))
	mistake := cmp.Or(s.linesErr(), s.errorf("the first line, comments aside, must be %q, not %.40q",
		words+" "+strings.Join(names, " "), line))
	rest, ok := strings.CutPrefix(line, words+" ")
	var counts []int
	for field := range strings.FieldsSeq(rest) {
		n, _ := strconv.ParseUint(field, 10, 31) // One that overflows comes back as the largest, which is over the limit.
		ok = ok && isDigits(field)
		counts = append(counts, int(n))
	}
	if !ok || len(counts) != len(names) {
		return nil, mistake
	}
	return counts, nil
}

func dimacsNode(s *source, field []byte, nodes int) (pathkit.ID, error) {
	n, err := strconv.Atoi(string(field))
	if err != nil || n < 1 || n > nodes {
		return 0, s.errorf("a node must be a number from 1 to %d, not %.40q", nodes, field)
	}
	return pathkit.ID(n - 1), nil
}

func dimacsNumber(s *source, field []byte) (float64, error) {
	if n, err := strconv.Atoi(string(field)); err == nil {
		return float64(n), nil
	}
	value, ok := parsePlain(string(field))
	if !ok {
		return 0, s.errorf("%.40q is not a plain, finite number", field)
	}
	return value, nil
}

func readDIMACS(s *source, o settings) (recipe pathkit.GraphRecipe, err error) {
	counts, err := dimacsProblem(s, "p sp", "NODES", "ARCS")
	if err != nil {
		return recipe, err
	}
	nodes, arcs := counts[0], counts[1]
	if err := s.checkGraphSize(nodes, arcs); err != nil {
		return recipe, err
	}
	if nodes > 2*arcs+maxLoneNodes {
		return recipe, s.errorf("%d nodes and %d arcs leave more than the limit of %d nodes with no arc",
			nodes, arcs, maxLoneNodes)
	}
	for fields := dimacsFields(s, nil); fields != nil; fields = dimacsFields(s, fields) {
		if len(fields) != 4 || string(fields[0]) != "a" {
			return recipe, s.errorf(`an arc is "a FROM TO COST", not %.40q`, bytes.Join(fields, []byte(" ")))
		}
		from, errFrom := dimacsNode(s, fields[1], nodes)
		to, errTo := dimacsNode(s, fields[2], nodes)
		cost, errCost := dimacsNumber(s, fields[3])
		if err := cmp.Or(errFrom, errTo, errCost); err != nil {
			return recipe, err
		}
		if len(recipe.Links) == arcs {
			return recipe, s.errorf("the file has more than the %d arcs that its problem line says", arcs)
		}
		recipe.Links = push(recipe.Links, pathkit.Link{From: from, To: to, Cost: cost, OneWay: true})
	}
	if len(recipe.Links) < arcs {
		return recipe, cmp.Or(s.linesErr(), s.errorf("the file ends after %d arcs, but its problem line says %d",
			len(recipe.Links), arcs))
	}
	if err := s.linesErr(); err != nil {
		return recipe, err
	}
	recipe.CostSource = "the arcs' weights"
	recipe.Names = make([]string, nodes)
	for id := range recipe.Names {
		recipe.Names[id] = strconv.Itoa(id + 1)
	}
	if path := cmp.Or(o.value(optNodes), coordinatesBeside(s.name)); path != "" {
		recipe.Points, err = withFile(path, func(s *source) ([]pathkit.Point, error) { return readCoordinates(s, nodes) })
	}
	return recipe, err
}

// coordinatesBeside returns the .co file that the format pairs with a .gr file, or "".
func coordinatesBeside(path string) string {
	if stem, ok := strings.CutSuffix(strings.TrimSuffix(path, ".gz"), ".gr"); ok {
		for _, name := range []string{stem + ".co", stem + ".co.gz"} {
			if _, err := os.Stat(name); err == nil {
				return name
			}
		}
	}
	return ""
}

func readCoordinates(s *source, nodes int) ([]pathkit.Point, error) {
	counts, err := dimacsProblem(s, "p aux sp co", "NODES")
	if err != nil {
		return nil, err
	}
	if counts[0] != nodes {
		return nil, s.errorf("these are the coordinates of %d nodes, but the graph has %d", counts[0], nodes)
	}
	points, placed := make([]pathkit.Point, nodes), make([]bool, nodes)
	for fields := dimacsFields(s, nil); fields != nil; fields = dimacsFields(s, fields) {
		if len(fields) != 4 || string(fields[0]) != "v" {
			return nil, s.errorf(`a position is "v NODE X Y", not %.40q`, bytes.Join(fields, []byte(" ")))
		}
		id, errID := dimacsNode(s, fields[1], nodes)
		x, errX := dimacsNumber(s, fields[2])
		y, errY := dimacsNumber(s, fields[3])
		if err := cmp.Or(errID, errX, errY); err != nil {
			return nil, err
		}
		if placed[id] {
			return nil, s.errorf("node %d is placed twice", id+1)
		}
		points[id], placed[id] = flipped(pathkit.Point{X: x, Y: y}), true
	}
	if id := slices.Index(placed, false); id >= 0 {
		return nil, cmp.Or(s.linesErr(), s.errorf("the file ends without a position for node %d", id+1))
	}
	return points, s.linesErr()
}
