package charts

import (
	"errors"
	"fmt"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/plot"
)

// Table shows rows under a header. Numbers are rounded for reading and lined up
// on the right, booleans become yes and no, and the rest prints as with fmt.Print.
func Table(header []string, rows [][]any, options ...Option) *Figure {
	return showChart("Table", options, func(s *chartSettings) (*Figure, error) {
		table, err := tableOf(header, rows)
		if err != nil {
			return nil, err
		}
		return s.tableFigure(table), nil
	})
}

const mostTableRows = 200

func (s *chartSettings) tableFigure(table plot.Table) *Figure {
	return figure.New("table", struct {
		heading
		plot.Table
	}{s.heading, table}, s.card(table.Still(480)))
}

func tableOf(header []string, rows [][]any) (plot.Table, error) {
	table := plot.Table{Header: header, Rows: [][]string{}, Numeric: make([]bool, len(header))}
	if len(header) == 0 {
		return table, errors.New("a table needs a header that names each column")
	}
	if len(rows) > mostTableRows {
		return table, fmt.Errorf("the table has %d rows, and at most %d can be shown", len(rows), mostTableRows)
	}
	for i, row := range rows {
		if len(row) != len(header) {
			return table, fmt.Errorf("row %d of the table has %d values, but the header has %d columns",
				i+1, len(row), len(header))
		}
	}
	years := make([]bool, len(header))
	for column := range years {
		years[column] = holdsYears(rows, column)
	}
	for _, row := range rows {
		var cells []string
		for column, value := range row {
			text, numeric := tableCell(value)
			if years[column] && value != nil {
				text = fmt.Sprint(value)
			}
			cells = append(cells, text)
			table.Numeric[column] = table.Numeric[column] || numeric
		}
		table.Rows = append(table.Rows, cells)
	}
	return table, nil
}

// holdsYears reports whether a column's numbers are all of type int, and could be years.
func holdsYears(rows [][]any, column int) bool {
	var values []float64
	for _, row := range rows {
		year, isInt := row[column].(int)
		if _, numeric := tableCell(row[column]); numeric && !isInt {
			return false
		} else if isInt {
			values = append(values, float64(year))
		}
	}
	return plot.AreYears(values)
}

func tableCell(value any) (text string, numeric bool) {
	switch value := value.(type) {
	case nil:
		return "", false
	case bool:
		if value {
			return "yes", false
		}
		return "no", false
	case int:
		return plot.Number(float64(value)), true
	case int64:
		return plot.Number(float64(value)), true
	case float32:
		return plot.Number(float64(value)), true
	case float64:
		return plot.Number(value), true
	}
	// Text such as "12%" or "1.5 ms" lines up with numbers too.
	text = fmt.Sprint(value)
	var number float64
	var unit string
	read, _ := fmt.Sscanf(text+" .", "%f%s", &number, &unit)
	return text, read == 2 && len(text) <= 12 && len(unit) <= 3
}
