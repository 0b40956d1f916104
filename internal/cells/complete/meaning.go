package complete

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"io/fs"
	"strings"
	"unicode/utf8"
)

// A Meaning is what a name in a cell refers to.
type Meaning struct {
	// Object is nil if there is no name, or it is not declared.
	Object types.Object
	// Declared is the object's place in its package's file, or else in the cell whose text is Cell.
	Declared token.Position
	Cell     string
	Lacks
}

// MeaningAt is [At] for help. It explains the name at the cursor, or else the call or literal that the cursor is in.
func MeaningAt(notebook []string, index, offset int, packages fs.FS) Meaning {
	before, word, after := cutAtWord(notebook[index], offset)
	repaired := repair(before, after)
	for repaired == "" { // In a string or after a bracket, it is what stands to the left that is meant.
		text := before + word + after
		_, size := utf8.DecodeLastRuneInString(before)
		if size == 0 || strings.HasSuffix(before, "\n") {
			return Meaning{}
		}
		before, word, after = aroundWord(text, len(before)-size)
		repaired = repair(before, after)
	}
	if !token.IsIdentifier(word) {
		word = marker
	}
	c := check(notebook[:index], repaired, word, packages)
	m := Meaning{Object: c.meant(), Lacks: c.lacks}
	if m.Object == nil {
		return m
	}
	m.Declared = c.positions.Position(m.Object.Pos())
	var number int
	if _, err := fmt.Sscanf(m.Declared.Filename, "cell-%d", &number); err == nil && number <= len(c.notebook) {
		m.Cell = c.notebook[number-1]
	}
	return m
}

func (c *checked) meant() types.Object {
	if c.cursor == nil {
		return nil
	}
	object := c.info.ObjectOf(c.cursor)
	if object != nil && c.cursor.Name != marker {
		return object
	}
	for _, parent := range c.parents {
		switch parent := parent.(type) {
		case *ast.CallExpr:
			return c.info.ObjectOf(lastName(parent.Fun))
		case *ast.CompositeLit:
			return c.info.ObjectOf(lastName(parent.Type))
		case *ast.BlockStmt:
			return nil
		}
	}
	return nil
}

// lastName returns the f of f, x.f or f[T], or nil.
func lastName(x ast.Expr) *ast.Ident {
	switch x := x.(type) {
	case *ast.Ident:
		return x
	case *ast.SelectorExpr:
		return x.Sel
	case *ast.IndexExpr:
		return lastName(x.X)
	case *ast.IndexListExpr:
		return lastName(x.X)
	}
	return nil
}
