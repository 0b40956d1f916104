package mapfile

import (
	"slices"
	"strings"
)

// endNames are what the columns of an edge's two ends may be called.
var endNames = [][2]string{
	{"from", "to"}, {"source", "target"}, {"source", "destination"}, {"origin", "destination"},
	{"origin", "dest"}, {"src", "dst"}, {"src", "dest"},
}

// looseEndNames could as well be the names of two nodes, so they do not make a row a header.
var looseEndNames = [][2]string{{"start", "end"}, {"tail", "head"}, {"u", "v"}, {"a", "b"}, {"1", "2"}}

// findEnds returns two columns whose names differ only by one of the pairs, at the
// front ("from_id", "to_id") or the back ("node1", "node2"), or nil.
func findEnds(header []string, pairs [][2]string) []int {
	names := make([]string, min(len(header), 100))
	for i := range names {
		names[i] = plainName(header[i])
	}
	for _, pair := range pairs {
		if ends := []int{slices.Index(names, pair[0]), slices.Index(names, pair[1])}; slices.Min(ends) >= 0 {
			return ends
		}
	}
	for _, pair := range pairs {
		for from, name := range names {
			for _, cut := range []func(string, string) (string, bool){strings.CutPrefix, strings.CutSuffix} {
				stem, ok := cut(name, pair[0])
				to := max(slices.Index(names, pair[1]+stem), slices.Index(names, stem+pair[1]))
				if ok && to >= 0 && len(stem) > 1 && !slices.Contains(costNames, stem) {
					return []int{from, to}
				}
			}
		}
	}
	return nil
}

// namesEnds reports whether a row is an edge list's header on its own evidence.
func namesEnds(cells []string) bool {
	ends := findEnds(cells, endNames)
	if ends == nil || slices.ContainsFunc(cells, isNumber) {
		return false
	}
	// "Roads from here to there" is a title.
	return ends[0] == 0 || ends[1]-ends[0] < 2 || plainName(cells[ends[0]]) != "from" ||
		firstCalled(cells, costNames...) >= 0
}

// findEdgeHeader looks for a header that namesEnds did not know, and skips titles.
func (t *table) findEdgeHeader() {
	for i, r := range t.sample[:min(len(t.sample), titleRows+1)] {
		// Where spaces split the cells, only its number of words tells a title from a header.
		below := t.sample[i+1:]
		fits := len(r.cells) >= t.width && (t.separator != ' ' || len(r.cells) == usualWidth(below))
		if fits && headsRows(r.cells, below) {
			t.takeHeader(i)
			return
		}
		if len(r.cells) == t.width {
			break // This is an edge, so what follows cannot be the header.
		}
	}
	// Scripts write the header as a comment.
	cells, _ := splitCells(nil, strings.TrimLeft(t.comment, "#% \t"), t.separator)
	if len(cells) == t.width && namesEnds(cells) {
		t.header = cells
	}
	for len(t.sample) > 1 && len(t.sample[0].cells) == 1 {
		t.titles, t.sample = append(t.titles, t.sample[0]), t.sample[1:]
	}
}

// headsRows reports whether a row is a header, going by the rows below it: it holds no
// number, names no node, and has a familiar name or stands over a column of numbers.
func headsRows(cells []string, below []row) bool {
	if len(cells) < 2 || slices.ContainsFunc(cells, isNumber) {
		return false
	}
	if firstCalled(cells[2:], costNames...) >= 0 {
		return true
	}
	namesNode := func(r row) bool {
		return !slices.Equal(r.cells, cells) && slices.ContainsFunc(cells[:2], func(name string) bool {
			return name != "" && (name == r.cell(0) || name == r.cell(1))
		})
	}
	if slices.ContainsFunc(below, namesNode) {
		return false
	}
	for i := range cells {
		if mostly(below, i, isAmount) {
			return true
		}
	}
	// "node1, node2" heads names that hold no digit, but is an edge above "node3, node4".
	return strings.HasSuffix(cells[0], "1") && findEnds(cells, looseEndNames) != nil &&
		!mostly(below, 0, hasDigit)
}

// checkNotNumbering refuses a first row of 0,1,2, which is how pandas heads columns that have no names.
func (t *table) checkNotNumbering() error {
	numbering := strings.TrimPrefix(strings.Join(t.sample[0].cells, ","), ",")
	overNames := numbering == "0,1" && !mostly(t.sample[1:], 0, isNumber) && len(t.sample) > 1
	threeOrMore := len(numbering) > len("0,1") && strings.HasPrefix("0,1,2,3,4,5,6,7,8,9,", numbering+",")
	if t.separator != ' ' && (overNames || threeOrMore) {
		return t.askAboutFirstRow(t.sample[0], "the numbers of the columns")
	}
	return nil
}

func (t *table) askAboutFirstRow(first row, what string) error {
	return t.errorAt(first.line, "the first row may be %s: if so, add %s; if it is an edge, add %s",
		what, optSkip.advice(len(t.titles)+1), optSkip.advice(len(t.titles)))
}
