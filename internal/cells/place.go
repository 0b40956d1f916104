package cells

import (
	"fmt"
	"strconv"
	"strings"
)

// Line directives make the compiler and panics speak of cells, as if each were a file.

func nowhere(*declaration) string { return "" }

func byNumber(d *declaration) string {
	if d.cell == nil {
		return ""
	}
	return fmt.Sprintf("/*line cell-%d:%d:%d*/", d.cell.Number, d.firstLine, d.column)
}

// byName is for a program that is stored, which must not depend on when or where its cells were run.
func byName(own *Cell) func(*declaration) string {
	return func(d *declaration) string {
		switch {
		case d.cell == nil || d.kind == imported:
			return ""
		case d.cell == own:
			return fmt.Sprintf("/*line cell-own:%d*/", d.firstLine)
		}
		name, _, _ := strings.Cut(d.names[0], " ")
		return fmt.Sprintf("/*line cell-of-%s:%d*/", name, d.firstLine)
	}
}

var (
	numberedPlace = pattern(`\S*cell-(\d+):(\d+)(?::(\d+))?`)
	anyPlace      = pattern(`\S*cell-(\d+|own|of-[^\s:]+):(\d+)(?::\d+)?(?: \+0x\w+)?`)
)

// InCells rewrites the positions that the compiler or a panic gives in a [Program] as "cell 3, line 2".
func InCells(text string) string { return numberedPlace().ReplaceAllString(text, "cell $1, line $2") }

// Places puts into words the positions that a panic gives in a program from [Run] or [Reached].
// It names the cell unless that has the given number.
func Places(text string, number int) string {
	return anyPlace().ReplaceAllStringFunc(text, func(place string) string {
		match := anyPlace().FindStringSubmatch(place)
		cell, line := match[1], match[2]
		name, named := strings.CutPrefix(cell, "of-")
		switch {
		case named:
			return fmt.Sprintf("line %s of the cell that declares %s", line, name)
		case cell == "own" || cell == strconv.Itoa(number):
			return "line " + line
		}
		return fmt.Sprintf("line %s of cell [%s]", line, cell)
	})
}

// A position is a place in a cell. Its column is 0 if it is not known.
type position struct{ cell, line, column int }

func positionsIn(messages string) (all []position) {
	for _, match := range numberedPlace().FindAllStringSubmatch(messages, -1) {
		var p position
		_, _ = fmt.Sscan(strings.Join(match[1:], " "), &p.cell, &p.line, &p.column) // The last may be empty.
		all = append(all, p)
	}
	return all
}

// blamed returns those of the declarations that the compiler's messages point at.
func blamed(declarations []*declaration, messages string) (blamed []*declaration) {
	for _, p := range positionsIn(messages) {
		for _, d := range declarations {
			if d.cell != nil && d.cell.Number == p.cell && d.firstLine <= p.line && p.line <= d.lastLine {
				blamed = append(blamed, d)
			}
		}
	}
	return blamed
}
