package mapfile

import (
	"slices"
	"strings"
)

// checkNotMatrix refuses an adjacency matrix, which would pass for an edge list if it were small.
func (t *table) checkNotMatrix(rows []row) error {
	width := 0
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	for labels := range 2 { // how many columns of names stand to the left
		side := width - labels
		above := len(rows) - side // a header or a count, and titles
		if side < 2 || above < 0 || above > 1 && len(rows[above-2].cells) > 2 {
			continue
		}
		top, square := rows[max(above-1, 0)], rows[above:]
		labelled, emptyDiagonal, binary := labels == 1 && above > 0 && (side > 2 || top.cell(0) == ""), true, true
		for i, r := range square {
			labelled = labelled && r.cell(0) == top.cell(len(top.cells)-side+i)
			emptyDiagonal = emptyDiagonal && isNoEdge(r.cell(labels+i)) && slices.ContainsFunc(r.cells, isNumber)
			binary = binary && len(r.cells) == width && !slices.ContainsFunc(r.cells[labels:], isNoBit)
		}
		if labelled || side > 2 && (emptyDiagonal || binary) {
			return t.errorAt(top.line, "this is an adjacency matrix, which is not read: list each edge on a row as "+
				"from,to,cost; if the rows are edges already, add %s", optEnds.advice("1", "2"))
		}
	}
	return nil
}

func isNoBit(cell string) bool { return cell != "0" && cell != "1" }

// isNoEdge reports whether a cell is what matrices have on their diagonal.
func isNoEdge(cell string) bool {
	return strings.Trim(cell, "0.,") == "" || slices.Contains([]string{"-", "inf", "∞", "nan"}, strings.ToLower(cell))
}
