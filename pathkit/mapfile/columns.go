package mapfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// plainName reduces a column's name to lower-case letters and digits, less any unit in brackets.
func plainName(name string) string {
	if i := strings.IndexAny(name, "(["); i > 0 {
		name = name[:i]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// lastWord returns, in lower case, the "id" of "edge_id", "Edge ID" or "edgeId".
func lastWord(name string) string {
	start, previous := 0, ' '
	for i, r := range name {
		if unicode.IsLetter(r) && !unicode.IsLetter(previous) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			start = i
		}
		previous = r
	}
	return plainName(name[start:])
}

// firstCalled returns the column with the earliest of these plain names, or -1.
func firstCalled(header []string, names ...string) int {
	for _, name := range names {
		if i := slices.IndexFunc(header, func(cell string) bool { return plainName(cell) == name }); i >= 0 {
			return i
		}
	}
	return -1
}

// column finds the column that a user asked for, by its name or its number from 1.
func (t *table) column(wanted string) (int, error) {
	var found, alike []int
	for i, name := range t.header {
		if strings.EqualFold(name, strings.TrimSpace(wanted)) {
			found = append(found, i)
		} else if plain := plainName(name); plain != "" && plain == plainName(wanted) {
			alike = append(alike, i)
		}
	}
	if found == nil {
		found = alike
	}
	switch n, err := strconv.Atoi(wanted); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return 0, t.errorAt(0, "several columns are called %q, so give its number: %s", wanted, t.columnList())
	case err == nil && n >= 1 && n <= t.width:
		return n - 1, nil
	}
	return 0, t.errorAt(0, "there is no column %q: %s", wanted, t.columnList())
}

// columnList describes the columns, for a message.
func (t *table) columnList() string {
	if t.header == nil {
		return fmt.Sprintf("the columns have no header, and are numbered 1 to %d", t.width)
	}
	var titles []string
	for i := range t.header {
		titles = append(titles, t.title(i))
	}
	return "the columns are " + shortList(titles)
}

func shortList(items []string) string {
	const most = 30
	if len(items) > most {
		items = append(items[:most:most], "…")
	}
	return strings.Join(items, ", ")
}

// name is a column's header, or "".
func (t *table) name(column int) string { return row{cells: t.header}.cell(column) }

// title is what a sentence calls a column.
func (t *table) title(column int) string {
	if t.name(column) == "" {
		return strconv.Itoa(column + 1)
	}
	return fmt.Sprintf("%.40q", t.name(column))
}

// reference is what an option calls a column: its name if that is safe to type, or else its number.
func (t *table) reference(column int) string {
	name := t.name(column)
	found, err := t.column(name)
	if err != nil || found != column || name == "" || name == noCost || strings.ContainsAny(name, ",\n") {
		return strconv.Itoa(column + 1)
	}
	return name
}

// mostly reports whether at least half of the filled cells in a column pass a test, and one does.
func mostly(rows []row, column int, test func(string) bool) bool {
	filled, passed := 0, 0
	for _, r := range rows {
		if cell := r.cell(column); cell != "" {
			filled++
			if test(cell) {
				passed++
			}
		}
	}
	return passed > 0 && 2*passed >= filled
}
