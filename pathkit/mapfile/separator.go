package mapfile

import (
	"errors"
	"slices"
	"strings"
)

// findSeparator chooses the separator that gives a header, or else the one that splits most lines.
func findSeparator(lines []string, isHeader func([]string) bool) (byte, error) {
	best, most := byte(' '), 0
	for _, separator := range []byte(separators + " ") {
		split, last := 0, false
		for i, line := range lines {
			cells, _ := splitCells(nil, line, separator)
			if last = len(cells) > 1; last {
				split++
			}
			// Spaces give way to a separator that splits this line and all below it.
			if last && i <= titleRows && (separator != ' ' || most < len(lines)-i) && isHeader(cells) {
				return separator, nil
			}
		}
		if separator != ' ' && split > most && (last || 2*split > len(lines)) {
			best, most = separator, split
		}
	}
	// Rows such as "A B 1,5" and "A B<tab>2" are split by spaces, though they hold another separator.
	if best == ' ' || slices.ContainsFunc(lines, func(line string) bool { return !isSpacedEdge(line, best) }) {
		return best, nil
	}
	if most < len(lines) {
		return ' ', nil
	}
	return 0, errors.New("the rows could be split at their spaces, or only at their commas or tabs: " +
		"add a header such as `from to cost`")
}

// isSpacedEdge reports whether spaces split a line into two names and a number, while the separator does not.
func isSpacedEdge(line string, separator byte) bool {
	words, _ := splitCells(nil, line, ' ')
	return len(words) == 3 && isNumber(words[2]) && strings.Count(line, string(rune(separator))) < 2 &&
		strings.IndexByte(words[0]+words[1], separator) < 0
}
