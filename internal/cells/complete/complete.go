// Package complete says what may be typed at a place in a cell, and what a name there means, for the
// site's editor and the kernel.
//
// It checks types with the export data in the compiled packages, which running a cell needs anyway.
// It is apart from package cells to keep go/types out of the kernel's shim.
package complete

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/pathlab-go/pathlab/internal/cells"
)

// A Result lists what may replace the text from an offset to the cursor. The editor narrows it to what has been typed.
type Result struct {
	From    int      `json:"from"`
	Options []Option `json:"options"`
	Lacks
}

// Lacks lists packages with which an answer might be fuller.
type Lacks struct {
	// Missing holds the paths of those that were not there.
	Missing []string `json:"missing"`
	// Unknown holds each x of an x.Y that is neither declared, nor a package of the course's or of Go's.
	Unknown []string `json:"-"`
}

// An Option is one name. Its fields are those of a completion in CodeMirror.
type Option struct {
	Label  string `json:"label"`
	Type   string `json:"type"`
	Detail string `json:"detail,omitempty"`
	Info   string `json:"info,omitempty"`
	// Boost ranks it among those that match equally well.
	Boost int `json:"boost,omitempty"`

	docKey string
}

// DocsFile is the name, among the packages, of the file that holds what [Docs] returns.
const DocsFile = "docs.txt"

// At completes at an offset in one of a notebook's code cells. Offsets count UTF-16 units, as JavaScript does.
// packages holds a compiled package for each import path, as PATH.a, and perhaps [DocsFile].
func At(notebook []string, index, offset int, packages fs.FS) Result {
	before, word, after := cutAtWord(notebook[index], offset)
	result := Result{From: len(utf16.Encode([]rune(before))), Options: []Option{}}
	first, _ := utf8.DecodeRuneInString(word)
	isNumber := result.From < offset && unicode.IsDigit(first)
	repaired := repair(before, after)
	if repaired == "" || isNumber {
		return result
	}
	c := check(notebook[:index], repaired, marker, packages)
	result.Options, result.Lacks = append(result.Options, c.options()...), c.lacks
	slices.SortFunc(result.Options, func(a, b Option) int { return cmp.Compare(a.Label, b.Label) })
	addDocs(result.Options, packages)
	return result
}

// Members lists what a package exports, or nothing if it is not among the packages.
func Members(importPath string, packages fs.FS) []Option {
	cell := fmt.Sprintf("import p %q\nvar _ = p.", importPath)
	return At([]string{cell}, 0, len(cell), packages).Options
}

// cutAtWord cuts a cell at both ends of the word, if any, that touches an offset in UTF-16 units.
func cutAtWord(cell string, offset int) (before, word, after string) {
	units := utf16.Encode([]rune(cell))
	offset = min(max(offset, 0), len(units))
	left := string(utf16.Decode(units[:offset]))
	return aroundWord(left+string(utf16.Decode(units[offset:])), len(left))
}

// aroundWord is [cutAtWord] for an offset in bytes.
func aroundWord(cell string, at int) (before, word, after string) {
	isInWord := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	before, after = strings.TrimRightFunc(cell[:at], isInWord), strings.TrimLeftFunc(cell[at:], isInWord)
	return before, cell[len(before) : len(cell)-len(after)], after
}

// A checked is a program whose types have been worked out, as far as its errors allow.
type checked struct {
	notebook  []string // the cells that it was made from
	positions *token.FileSet
	pkg       *types.Package
	info      types.Info
	// cursor is the name in the marker's place, and parents the nodes round it, the innermost first.
	cursor  *ast.Ident
	parents []ast.Node
	lacks   Lacks
}

// check checks a cell from [repair], with word in place of its marker.
func check(above []string, repaired, word string, packages fs.FS) *checked {
	before, after, _ := strings.Cut(repaired, marker)
	notebook := append(slices.Clip(above), before+word+after)
	line, column := 1+strings.Count(before, "\n"), len(before)-strings.LastIndexByte(before, '\n')
	place := fmt.Sprintf("cell-%d:%d:%d", len(notebook), line, column)

	positions := token.NewFileSet()
	// It parses what it can.
	file, _ := parser.ParseFile(positions, "", cells.Draft(notebook), parser.SkipObjectResolution)
	c := &checked{notebook: notebook, positions: positions, info: types.Info{
		Types: map[ast.Expr]types.TypeAndValue{},
		Uses:  map[*ast.Ident]types.Object{},
		Defs:  map[*ast.Ident]types.Object{},
	}}
	ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
		name, ok := node.(*ast.Ident)
		if ok && name.Name == word && c.cursor == nil && positions.Position(name.Pos()).String() == place {
			c.cursor, c.parents = name, slices.Clone(stack)
			slices.Reverse(c.parents)
		}
		return true
	})
	qualifiers := c.prune(file)
	needed := importsOf(file, qualifiers)
	open := func(importPath string) (io.ReadCloser, error) {
		if !needed[importPath] {
			return nil, errors.ErrUnsupported
		}
		archive, err := packages.Open(importPath + ".a")
		if err != nil {
			c.lacks.Missing = append(c.lacks.Missing, importPath)
		}
		return archive, err
	}
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", open), Error: func(error) {}}
	c.pkg, _ = config.Check("main", positions, []*ast.File{file}, &c.info) // Half-written code has errors.
	for _, x := range qualifiers {
		if c.info.Uses[x] == nil && x.Name != marker && !slices.Contains(c.lacks.Unknown, x.Name) {
			c.lacks.Unknown = append(c.lacks.Unknown, x.Name)
		}
	}
	return c
}

// prune empties the functions that the cursor is not in, and returns the x of each x.Y that is left.
// Reading packages is most of the work, and this leaves fewer to read.
func (c *checked) prune(file *ast.File) (qualifiers []*ast.Ident) {
	for _, decl := range file.Decls {
		function, ok := decl.(*ast.FuncDecl)
		if ok && !slices.Contains(c.parents, ast.Node(function)) {
			function.Body = nil
		}
	}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if x, ok := selector.X.(*ast.Ident); ok {
				qualifiers = append(qualifiers, x)
			}
		}
	}
	return qualifiers
}

// importsOf returns the paths of the packages that the qualifiers name, and of those that need none.
func importsOf(file *ast.File, qualifiers []*ast.Ident) map[string]bool {
	paths := map[string]bool{}
	for _, spec := range file.Imports { // Package cells names every one.
		names := func(x *ast.Ident) bool { return x.Name == spec.Name.Name }
		if spec.Name.Name == "." || slices.ContainsFunc(qualifiers, names) {
			paths[strings.Trim(spec.Path.Value, `"`)] = true
		}
	}
	return paths
}
