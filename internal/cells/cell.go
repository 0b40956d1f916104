// Package cells turns a notebook's cells into Go programs, as the kernel does.
//
// [Parse] reads one cell. [Run] makes the program of a cell from those above it, for the site, and
// [Reached] the part of it that a figure stores. [Validate], [FixImports] and [Explain] serve the kernel too.
//
// The kernel keeps the latest declaration of each name, so a program depends on which cells were run
// and in what order, which a saved notebook records only in part. A [Search] lists the programs that they can make.
//
// The package imports the standard library only, reads no files and starts no programs,
// so it builds for a browser, and into the kernel's shim with no network.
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
	// Number is what messages call it by.
	Number int
	// Head is the text of its declarations, and Body that of the statements under its %%, or in its func main.
	Head, Body string
	Commands   []Command
	// Err says why Head does not parse. The cell then declares nothing.
	Err error

	// Count is its execution count, or 0, and Failed says that it shows an error.
	// They are the caller's to set, and decide only which programs of a [Search] come first.
	Count  int
	Failed bool
	// Rejected says that it did not compile, so that none of its declarations is kept, and Refused
	// that not even its commands were obeyed. They are the caller's to set, for [Explain] and [Reached].
	Rejected, Refused bool

	lines        []string // as written
	code         []string // the same lines, blank where they are not Go
	opener       *Command // the %% or %exec that gives it a func main
	mainLine     int      // of a func main that is written out
	declarations []*declaration
}

// Parse reads the cell that has the given number.
func Parse(text string, number int) *Cell {
	c := split(text)
	c.Number = number
	s, err := parseSource(c.Head)
	if err != nil {
		c.Err = fmt.Errorf("cell %d, %w", number, err)
		return c
	}
	for _, command := range c.Commands {
		if command.removes() {
			c.declarations = append(c.declarations, &declaration{kind: removal, names: command.Args, cell: c})
		}
	}
	if c.opener != nil {
		c.declareBody(c.Body, token.Position{Line: c.opener.Line, Column: 1})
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
		if d.isCode() {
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

// A source is Go text that has been parsed.
type source struct {
	text      string
	positions *token.FileSet
	file      *ast.File
}

// clause makes a file of a cell, with every line and column where it was.
const clause = "package main;/*line :1:1*/"

// A syntaxError is the first that the parser found.
type syntaxError scanner.Error

func (e *syntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Pos.Line, e.Msg) }

// parseSource returns as much as can be parsed, even with an error, which is a *syntaxError.
func parseSource(text string) (s source, err error) {
	s = source{text: clause + text, positions: token.NewFileSet()}
	s.file, err = parser.ParseFile(s.positions, "", s.text, 0)
	list, _ := errors.AsType[scanner.ErrorList](err)
	if len(list) > 0 {
		err = (*syntaxError)(list[0])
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

// asFile returns the whole cell as Go, with every line in its place.
func (c *Cell) asFile() string {
	switch {
	case c.opener == nil:
		return c.Head
	case c.opener.Name == "%exec":
		return fmt.Sprintf("%s\n//line :%d:1\nfunc main() {%s}", c.Head, c.opener.Line, c.Body)
	}
	return c.Head + "func main() {" + c.Body + "\n}"
}

// parseWhole returns as much of the cell as can be parsed, and its first syntax error if it has one.
func (c *Cell) parseWhole() (*ast.File, *syntaxError) {
	s, err := parseSource(c.asFile())
	fault, _ := errors.AsType[*syntaxError](err)
	return s.file, fault
}

// localNames returns the names that are declared inside a node's functions.
func localNames(file *ast.File, node ast.Node) map[string]bool {
	names := map[string]bool{}
	for inner := range ast.Preorder(node) {
		name, ok := inner.(*ast.Ident)
		if ok && name.Obj != nil && name.Obj.Pos() == name.Pos() && name.Obj != file.Scope.Lookup(name.Name) {
			names[name.Name] = true
		}
	}
	return names
}

// Parses reports whether the whole cell is free of syntax errors.
func (c *Cell) Parses() bool {
	_, fault := c.parseWhole()
	return fault == nil
}

// Kept returns as much of a cell that was run as had an effect: only its commands if it did not compile.
func (c *Cell) Kept() string {
	switch {
	case c.Refused:
		return ""
	case !c.Rejected:
		return strings.Join(c.lines, "\n")
	}
	var commands strings.Builder
	for _, command := range c.Commands {
		commands.WriteString(command.Text + "\n")
	}
	return commands.String()
}

// Code returns the cell with every line that is not Go left blank.
func (c *Cell) Code() string { return strings.Join(c.code, "\n") }
