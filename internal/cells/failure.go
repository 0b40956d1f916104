package cells

import (
	"fmt"
	"slices"
	"strings"
)

const (
	aboveAdvice    = "This cell needs code from a cell above it, which has an error."
	outsideRefusal = "The package `%s` is not available in a browser,\n" +
		"which has the course's packages and most of Go's own.\n" + inJupyter
	inJupyter = "Download the notebook to run this cell in JupyterLab."
)

var (
	missingImport = pattern(`could not import ([^\s:]+)`)
	// The compiler indents the further lines of a message.
	furtherLine  = pattern(`\n\t.*`)
	oneMessage   = pattern(`(?m)^[^#\s].*(\n\t.*)*`)
	leadingPlace = pattern(`^\S+:\d+(:\d+)?: `)
)

func firstLines(messages string) string { return furtherLine().ReplaceAllString(messages, "") }

// failure explains what the compiler said of the cell's program.
func (n *run) failure(said string) *Failure {
	missing := missingImport().FindStringSubmatch(said)
	switch {
	case missing == nil:
	case strings.HasPrefix(missing[1]+"/", Module+"/"):
		return new(Refusal(NoCoursePackage(missing[1])))
	default:
		return new(Refusal(fmt.Sprintf(outsideRefusal, missing[1])))
	}
	messages := oneMessage().FindAllString(said, -1)
	entries := make([]string, len(messages))
	for i, message := range messages {
		entries[i] = n.entry(message)
	}
	a := adviser{history: n.history, below: n.below, byPosition: true, declares: func(_, _ string) bool { return true }}
	traceback := a.explain(messages, entries)
	if slices.ContainsFunc(positionsIn(firstLines(said)), func(p position) bool { return p.cell != n.own.Number }) {
		traceback = slices.Insert(traceback, 0, Bold(aboveAdvice), "")
	}
	return &Failure{"ERROR", Places(strings.Join(messages, "\n"), n.own.Number), traceback}
}

// entry shows a message under its line, with a caret at its column.
func (n *run) entry(message string) string {
	place := leadingPlace().FindString(message)
	text := "\x1b[31m" + Places(message[len(place):], n.own.Number) + "\x1b[0m"
	found := positionsIn(place)
	if len(found) == 0 || found[0].cell < 1 || found[0].cell > len(n.history) {
		return text
	}
	p, c := found[0], n.history[found[0].cell-1]
	if p.line > len(c.lines) { // It is the brace that ends the statements.
		p.line, p.column = len(c.lines), 0
	}
	heading := fmt.Sprint("Line ", p.line)
	if c != n.own {
		heading = fmt.Sprintf("Cell [%d], line %d", p.cell, p.line)
	}
	line := c.lines[max(p.line, 1)-1]
	if 0 < p.column && p.column <= len(line)+1 {
		line += "\n" + strings.Map(blank, line[:p.column-1]) + "^"
	}
	return heading + "\n" + line + "\n" + text
}

func blank(r rune) rune {
	if r == '\t' {
		return r
	}
	return ' '
}
