package mapfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	sampleRows = 1000  // read ahead, to learn a table's layout
	maxColumns = 16384 // as in a spreadsheet
	titleRows  = 20    // the most that may stand above a header
)

type row struct {
	cells []string
	line  int
}

// cell returns "" beyond the end of the row.
func (r row) cell(column int) string {
	if column >= 0 && column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// A table is a file of rows and cells, as a spreadsheet or a script saves it.
type table struct {
	*source
	separator byte
	titles    []row
	header    []string // nil if there is none
	comment   string   // the last one above the first row
	sample    []row    // rows that were read ahead
	width     int
	numbers   numbers
	spare     []string

	keys         []string // the attributes that follow the ends, if the rows are NetworkX's; else nil
	saysDirected row      // the word, in a comment, title or caption, that calls the edges one-way
}

// openTable works out the separator, and takes as the header the first row that isHeader accepts.
func openTable(s *source, o settings, isHeader func([]string) bool) (*table, error) {
	t, lines := &table{source: s}, slices.DeleteFunc(s.headLines(), isComment)
	lines = lines[:min(len(lines), 5*titleRows)]
	for i, line := range lines {
		if ends, _, ok := cutAttributes(line); ok && (i == 0 || t.keys != nil) {
			lines[i], t.keys = ends, []string{}
		}
	}
	var err error
	if t.separator, err = findSeparator(lines, isHeader); err != nil {
		return nil, s.errorAt(0, "%w", err)
	}
	t.numbers.localised = t.separator == ';' || t.separator == '\t'
	for _, mark := range o.value(optDecimal) {
		if mark != '.' && mark != ',' {
			return nil, fmt.Errorf("the decimal mark must be '.' or ',', not %q", mark)
		}
		t.numbers.mark = mark
	}
	for len(t.sample) < sampleRows {
		r, err := t.readRow(nil)
		if err != nil {
			return nil, err
		}
		if r.cells == nil {
			break
		}
		t.sample = append(t.sample, r)
	}
	t.width = usualWidth(t.sample)
	if t.keys != nil {
		t.header, t.width = append([]string{"from", "to"}, t.keys...), 2+len(t.keys)
		return t, nil
	}
	top := t.sample[:min(len(t.sample), titleRows+1)]
	if i := slices.IndexFunc(top, func(r row) bool { return isHeader(r.cells) }); i >= 0 {
		t.takeHeader(i)
	}
	return t, nil
}

// usualWidth is the commonest number of cells, of two or more, in a row.
func usualWidth(rows []row) int {
	count, usual := map[int]int{}, 0
	for _, r := range rows {
		if n := len(r.cells); n > 1 {
			if count[n]++; count[n] > count[usual] {
				usual = n
			}
		}
	}
	return usual
}

// takeHeader makes a row of the sample the header, and those above it titles.
func (t *table) takeHeader(i int) {
	t.titles, t.header, t.sample = t.sample[:i], t.sample[i].cells, t.sample[i+1:]
	t.width = len(t.header)
}

// readRow returns the next row that is neither empty nor a comment, or one with nil cells at the end.
func (t *table) readRow(spare []string) (row, error) {
	for {
		bytes, ok := t.nextLine()
		if !ok {
			return row{}, t.linesErr()
		}
		text, first := string(bytes), t.line
		if trimmed := strings.TrimSpace(text); isComment(trimmed) {
			if t.width == 0 && len(t.sample) == 0 {
				t.comment = trimmed
			}
			t.noteDirection(trimmed, first)
			continue
		}
		attributes, keyed := "", false
		if t.keys != nil {
			text, attributes, keyed = cutAttributes(text)
		}
		cells, err := splitCells(spare[:0], text, t.separator)
		if err == errOpenQuote {
			cells, err = splitCells(spare[:0], t.untilQuoteCloses(text), t.separator)
		}
		if err != nil {
			return row{}, cmp.Or(t.linesErr(), t.errorAt(first, "%w", err))
		}
		if keyed {
			cells, err = t.spreadAttributes(cells, attributes, first)
			return row{cells, first}, err
		}
		if len(cells) > maxColumns {
			return row{}, t.errorAt(first, "the row has more than the limit of %d cells", maxColumns)
		}
		// A lone "#word" is a comment too, since a row of an edge list has two cells.
		if len(cells) > 1 || len(cells) == 1 && text[0] != '#' && text[0] != '%' {
			return row{cells, first}, nil
		}
		t.noteDirection(text, first)
	}
}

// untilQuoteCloses adds to a row the lines over which a quoted cell runs on.
func (t *table) untilQuoteCloses(text string) string {
	whole := []byte(text)
	for open := true; open && len(whole) < maxLine; {
		line, ok := t.nextLine()
		if !ok {
			break
		}
		whole = append(append(whole, '\n'), line...)
		open = strings.Count(string(line), `"`)%2 == 0
	}
	return string(whole)
}

// each visits every row below the header. A row's cells are good until visit returns.
func (t *table) each(visit func(row) error) error {
	for {
		var r row
		var err error
		if len(t.sample) > 0 {
			r, t.sample = t.sample[0], t.sample[1:]
		} else if r, err = t.readRow(t.spare); r.cells == nil {
			return err
		}
		switch t.spare = r.cells; {
		case slices.Equal(r.cells, t.header): // as where files were joined
		case len(r.cells) > t.width:
			return t.errorAt(r.line, "the row has %d cells, but the table has %d columns: name each column in the "+
				"header, and put quotes around a name or a number that holds %q", len(r.cells), t.width, t.separator)
		default:
			if err := visit(r); err != nil {
				return err
			}
		}
	}
}

// learnNumbers looks ahead in these columns for the decimal mark.
func (t *table) learnNumbers(columns ...int) {
	for _, r := range t.sample {
		for _, column := range columns {
			t.numbers.learn(r.cell(column))
		}
	}
}

// number reads a cell that must hold one.
func (t *table) number(r row, column int, what string) (float64, error) {
	text := r.cell(column)
	if text == "" {
		return 0, t.errorAt(r.line, "the %s is missing", what)
	}
	value, err := t.numbers.parse(text)
	if err != nil {
		return 0, t.errorAt(r.line, "the %s %.40q %w", what, text, err)
	}
	return value, nil
}
