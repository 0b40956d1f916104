package check

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// gradebook returns a header, and a row for each student.
func (c *class) gradebook() [][]string {
	// Only its check knows whether an exercise has medals.
	scored := func(i int) bool {
		return slices.ContainsFunc(c.students, func(s student) bool {
			return s.scores[i].mark != nil && s.scores[i].mark.Tiers != [3]int{}
		})
	}
	header := append([]string{"name"}, c.roster.IDColumns...)
	hasMedal := make([]bool, len(c.students[0].scores))
	for i, score := range c.students[0].scores {
		header, hasMedal[i] = append(header, score.name), scored(i)
		if hasMedal[i] {
			header = append(header, score.name+" medal")
		}
	}
	rows := [][]string{append(header, "total", "out of", "files", "notes")}
	for _, s := range c.students {
		row := append([]string{s.Name}, s.IDs...)
		for i, score := range s.scores {
			row = append(row, pointsText(score.points))
			if hasMedal[i] {
				row = append(row, score.mark.Tier)
			}
		}
		var names []string
		for _, file := range s.notebooks {
			names = append(names, file.Name)
		}
		row = append(row, pointsText(s.total()), pointsText(s.outOf()), listCell(names), listCell(s.notes))
		rows = append(rows, row)
	}
	return rows
}

// listCell keeps within the 32,767 characters of a spreadsheet's cell.
func listCell(items []string) string {
	text := strings.Join(items, " | ")
	return strings.ToValidUTF8(text[:min(len(text), 30_000)], "")
}

// pointsText hides the rounding in a sum such as 0.1 + 0.2.
func pointsText(points float64) string {
	return strconv.FormatFloat(math.Round(points*1e6)/1e6, 'f', -1, 64)
}
