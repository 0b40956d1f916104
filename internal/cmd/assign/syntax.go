package assign

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
)

// A tree is the syntax of a cell, by which its source can be edited.
type tree struct {
	source    string
	starts    []int // of its lines
	positions *token.FileSet
	file      *ast.File
}

// parse returns nil for a cell that is not Go.
func parse(source string) *tree {
	c := cells.Parse(source, 0)
	text := c.Code()
	if c.Body != "" && c.Head+c.Body == text {
		text = c.Head + "func main() {" + c.Body + "\n}" // The brace is on the line of the %%.
	}
	t := &tree{source: source, starts: []int{0}, positions: token.NewFileSet()}
	for line := range strings.Lines(source) {
		t.starts = append(t.starts, t.starts[len(t.starts)-1]+len(line))
	}
	file, err := parser.ParseFile(t.positions, "", "package main\n"+text, 0)
	if err != nil {
		return nil
	}
	t.file = file
	return t
}

// line counts from 1, in the cell.
func (t *tree) line(pos token.Pos) int { return t.positions.PositionFor(pos, false).Line - 1 }

func (t *tree) offset(pos token.Pos) int {
	return t.starts[t.line(pos)-1] + t.positions.PositionFor(pos, false).Column - 1
}

func (t *tree) text(node ast.Node) string {
	return t.source[t.offset(node.Pos()):t.offset(node.End())]
}

// replace returns the source with some text in place of each node. They are in order, and none holds another.
func (t *tree) replace(nodes []ast.Node, text string) string {
	source := t.source
	for _, node := range slices.Backward(nodes) {
		source = source[:t.offset(node.Pos())] + text + source[t.offset(node.End()):]
	}
	return source
}

// statements returns those under the %%.
func (t *tree) statements() []ast.Stmt {
	for _, decl := range t.file.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Name.Name == "main" && function.Body != nil {
			return function.Body.List
		}
	}
	return nil
}

// withoutLines takes out some lines, counted from 1, and the comment above them.
func withoutLines(source string, first, last int) string {
	lines := strings.SplitAfter(source, "\n")
	isRemark := func(line string) bool {
		line = strings.ToLower(strings.TrimSpace(line))
		return strings.HasPrefix(line, "//") && !strings.HasPrefix(line, "// points")
	}
	for first > 1 && isRemark(lines[first-2]) {
		first--
	}
	if last < len(lines) && lines[last] == "\n" && (first == 1 || lines[first-2] == "\n") {
		last++
	}
	return strings.Join(slices.Delete(lines, first-1, last), "")
}

// isMember reports whether an expression is pkg.name.
func isMember(expr ast.Expr, pkg, name string) bool {
	selector, ok := expr.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	x, ok := selector.X.(*ast.Ident)
	return ok && x.Name == pkg && selector.Sel.Name == name
}
