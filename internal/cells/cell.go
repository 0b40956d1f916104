// Package cells turns a notebook's cells into Go programs, as the kernel does.
//
// [Parse] reads one cell. The kernel keeps the latest declaration of each name,
// so a program depends on which cells were run and in what order, which a saved
// notebook records only in part. A [Search] lists the programs that they can make.
//
// The package reads no files and starts no programs, so it also builds for a browser.
package cells

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"
)

// A Cell is a code cell that has been parsed.
type Cell struct {
	// Number is its place among all the notebook's cells, from 1.
	Number int
	// Head is the text of its declarations, and Body that of the statements under its %%, or in its func main.
	Head, Body string
	// Err says why Head does not parse. The cell then declares nothing.
	Err error

	// Count is its execution count, or 0, and Failed says that it shows an error.
	// They are the caller's to set, and decide only which programs come first.
	Count  int
	Failed bool

	declarations []*declaration
}

// Parse reads the cell that has the given number.
func Parse(text string, number int) *Cell {
	c := &Cell{Number: number}
	var commands []string
	c.Head, c.Body, commands = split(text)
	s, err := parseSource(c.Head)
	if err != nil {
		c.Err = fmt.Errorf("cell %d, %w", number, err)
		return c
	}
	for _, command := range commands {
		words := strings.Fields(command)
		if len(words) > 0 && (words[0] == "%rm" || words[0] == "%remove") {
			c.declarations = append(c.declarations, &declaration{kind: removal, names: words[1:], cell: c})
		}
	}
	if c.Body != "" {
		c.declareBody(c.Body, strings.Count(c.Head, "\n")+1)
	}
	for _, decl := range s.file.Decls {
		c.declare(s, decl)
	}
	return c
}

// Main names the function that runs the cell's statements. A program holds it only if a [Moment] needs it.
func (c *Cell) Main() string { return fmt.Sprint("pathlabCell", c.Number) }

// Names lists what the cell declares, imports aside. A method's name is "Type.Method".
func (c *Cell) Names() (names []string) {
	for _, d := range c.declarations {
		if d.kind != imported && d.kind != removal && d.kind != statements {
			names = append(names, d.names...)
		}
	}
	return names
}

// Imports maps the name of each package that the cell imports to its path.
func (c *Cell) Imports() map[string]string {
	imports := map[string]string{}
	for _, d := range c.declarations {
		if d.kind == imported {
			imports[d.names[0]] = d.path
		}
	}
	return imports
}

// split returns a cell's declarations, each on the line where it was, the
// statements under its %%, and its commands for the kernel and the shell.
func split(cell string) (head, body string, commands []string) {
	var parts [2]strings.Builder
	part, continued := 0, false
	for line := range strings.Lines(cell) {
		text := strings.TrimPrefix(strings.TrimRight(line, "\r\n"), "//gonb:")
		command := continued || strings.HasPrefix(text, "%") || strings.HasPrefix(text, "!")
		continued = command && strings.HasSuffix(text, `\`)
		if strings.HasPrefix(text, "%%") || strings.HasPrefix(text, "%main") {
			part = 1
		}
		if command {
			commands = append(commands, text)
		}
		if command || strings.HasPrefix(text, "package ") {
			line = "\n"
		}
		parts[part].WriteString(line)
	}
	return parts[0].String(), parts[1].String(), commands
}

// A source is Go text that has been parsed.
type source struct {
	text      string
	positions *token.FileSet
	file      *ast.File
}

func parseSource(text string) (s source, err error) {
	s = source{text: "package main;" + text, positions: token.NewFileSet()}
	s.file, err = parser.ParseFile(s.positions, "", s.text, 0)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		err = fmt.Errorf("line %d: %s", list[0].Pos.Line, list[0].Msg)
	}
	return s, err
}

func (s source) between(from, to token.Pos) string {
	return s.text[s.positions.Position(from).Offset:s.positions.Position(to).Offset]
}

// Statements returns the text of each statement under the cell's %%, and what they refer to.
func (c *Cell) Statements() (texts []string, uses Uses, err error) {
	s, err := parseSource("func _() {" + c.Body + "\n}")
	if err != nil {
		return nil, uses, err
	}
	body := s.file.Decls[0].(*ast.FuncDecl).Body
	for _, statement := range body.List {
		texts = append(texts, s.between(statement.Pos(), statement.End()))
	}
	return texts, s.usesOf(body), nil
}
