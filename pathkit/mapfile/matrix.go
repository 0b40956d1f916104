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
		labelled := labels == 1 && above > 0 && (side > 2 || top.cell(0) == "") && namesRows(top, square)
		if labelled || side > 2 && (hasEmptyDiagonal(square, labels) || isNoughtsAndOnes(square, labels)) {
			return t.errorAt(top.line, "this is an adjacency matrix, which is not read: list each edge on a row as "+
				"from,to,cost; if the rows are edges already, add %s", optEnds.advice("1", "2"))
		}
	}
	return nil
}

// namesRows reports whether a header ends with the first cells of the rows below it.
func namesRows(header row, square []row) bool {
	for i, r := range square {
		if r.cell(0) != header.cell(len(header.cells)-len(square)+i) {
			return false
		}
	}
	return true
}

func hasEmptyDiagonal(square []row, labels int) bool {
	for i, r := range square {
		cell := strings.ToLower(r.cell(labels + i))
		isZero := strings.Trim(cell, "0.,") == ""
		if !isZero && !slices.Contains([]string{"-", "inf", "∞", "nan"}, cell) ||
			!slices.ContainsFunc(r.cells, isNumber) {
			return false
		}
	}
	return true
}

func isNoughtsAndOnes(square []row, labels int) bool {
	for _, r := range square {
		for i := range square {
			if cell := r.cell(labels + i); cell != "0" && cell != "1" {
				return false
			}
		}
	}
	return true
}
