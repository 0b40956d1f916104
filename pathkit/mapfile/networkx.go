package mapfile

import (
	"slices"
	"strings"
)

// cutAttributes splits a row as NetworkX writes it by default: A B {'weight': 1}.
func cutAttributes(line string) (ends, attributes string, ok bool) {
	ends, attributes, _ = strings.Cut(line, "{")
	attributes, ok = strings.CutSuffix(strings.TrimSpace(attributes), "}")
	if !ok || attributes != "" && attributes[0] != '\'' {
		return line, "", false
	}
	return strings.TrimRight(ends, separators+" "), attributes, true
}

// spreadAttributes gives each attribute a column of its own, after the two ends.
func (t *table) spreadAttributes(cells []string, attributes string, line int) ([]string, error) {
	if len(cells) != 2 {
		return nil, t.errorAt(line, "the row has %d names before its attributes, where an edge has 2: "+
			"write the file with delimiter=';'", len(cells))
	}
	for attribute := range strings.SplitSeq(", "+attributes, ", '") {
		key, value, ok := strings.Cut(attribute, "': ")
		if !ok {
			continue
		}
		if !slices.Contains(t.keys, key) {
			if t.width > 0 || len(t.keys) == maxColumns {
				return nil, t.errorAt(line, "the attribute %.40q is new this far down: give it to every edge", key)
			}
			t.keys = append(t.keys, key)
		}
		column := 2 + slices.Index(t.keys, key)
		cells = append(cells, make([]string, max(column+1-len(cells), 0))...)
		if strings.HasPrefix(value, "np.") { // NumPy writes a number as np.float64(1.5).
			_, value, _ = strings.Cut(strings.TrimSuffix(value, ")"), "(")
		}
		cells[column] = strings.Trim(value, "'")
	}
	return cells, nil
}
