package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/build"
	"go/doc/comment"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cells/complete"
)

// help returns the content of an inspect_reply.
func (p *place) help() (map[string]any, error) {
	look := func() complete.Meaning { return complete.MeaningAt(p.notebook, p.index(), p.offset(), p.packages) }
	if err := p.supply(look().Lacks); err != nil {
		return nil, err
	}
	data := map[string]string{}
	meaning := look()
	if meaning.Object != nil {
		code, doc := p.describe(meaning)
		data["text/markdown"] = fmt.Sprintf("```go\n%s\n```\n\n%s%s", code, markdown(doc), methodsOf(meaning.Object))
		data["text/plain"] = code + "\n\n" + doc
	}
	return map[string]any{"found": len(data) > 0, "data": data, "metadata": map[string]any{}}, nil
}

// markdown renders a doc comment. A link to a name, which could lead nowhere, loses its brackets.
func markdown(doc string) []byte {
	reader := comment.Parser{
		LookupSym:     func(_, _ string) bool { return true },
		LookupPackage: func(name string) (string, bool) { return name, cells.ImportPath(name, nil) != "" },
	}
	printer := comment.Printer{DocLinkURL: func(*comment.DocLink) string { return "" }}
	return printer.Markdown(reader.Parse(doc))
}

// describe returns the declaration of what a name means, and its documentation.
func (p *place) describe(meaning complete.Meaning) (code, doc string) {
	object := meaning.Object
	if name, ok := object.(*types.PkgName); ok {
		pkg := p.packages[name.Imported().Path()]
		return fmt.Sprintf("import %q", name.Imported().Path()), packageDoc(pkg)
	}
	code = types.ObjectString(object, qualifier)
	if constant, ok := object.(*types.Const); ok {
		code += " = " + constant.Val().String()
	}
	positions := token.NewFileSet()
	file, line := p.source(meaning, positions)
	node, doc := declaration(file, func(name *ast.Ident) bool {
		return name.Name == object.Name() && (line == 0 || positions.Position(name.Pos()).Line == line)
	})
	// A type is best shown as it was written, with its fields' comments. A builtin has no other signature.
	var written strings.Builder
	switch node := node.(type) {
	case *ast.TypeSpec:
		node.Doc, node.Comment = nil, nil
		if format.Node(&written, positions, node) == nil {
			code = "type " + written.String()
		}
	case *ast.FuncDecl:
		node.Doc = nil
		if object.Pkg() == nil && format.Node(&written, positions, node) == nil {
			code = written.String()
		}
	}
	return code, doc
}

func qualifier(pkg *types.Package) string {
	if pkg.Name() == "main" {
		return ""
	}
	return pkg.Name()
}

// source returns what can be parsed of the cell or file that declares a name, or nil, and the line there, or 0.
func (p *place) source(meaning complete.Meaning, positions *token.FileSet) (file *ast.File, line int) {
	const mode = parser.ParseComments | parser.SkipObjectResolution
	at := meaning.Declared
	switch pkg := meaning.Object.Pkg(); {
	case pkg == nil:
		at = token.Position{Filename: "$GOROOT/src/builtin/builtin.go"}
	case meaning.Cell != "":
		// The clause has a line of its own, or a comment on the first line would be taken as the clause's.
		file, _ = parser.ParseFile(positions, "", "package main\n"+cells.Parse(meaning.Cell, 0).Head, mode)
		return file, at.Line + 1
	}
	file, _ = parser.ParseFile(positions, strings.Replace(at.Filename, "$GOROOT", build.Default.GOROOT, 1), nil, mode)
	if file != nil && meaning.Object.Exported() {
		ast.FileExports(file)
	}
	return file, at.Line
}

// declaration finds the function, type, value or field whose name is wanted, and its comment.
func declaration(file *ast.File, wanted func(*ast.Ident) bool) (found ast.Node, doc string) {
	if file == nil {
		return nil, ""
	}
	ast.PreorderStack(file, nil, func(node ast.Node, parents []ast.Node) bool {
		var names []*ast.Ident
		var above, beside *ast.CommentGroup
		switch node := node.(type) {
		case *ast.FuncDecl:
			names, above = []*ast.Ident{node.Name}, node.Doc
		case *ast.TypeSpec:
			names, above, beside = []*ast.Ident{node.Name}, node.Doc, node.Comment
		case *ast.ValueSpec:
			names, above, beside = node.Names, node.Doc, node.Comment
		case *ast.Field:
			names, above, beside = node.Names, node.Doc, node.Comment
		}
		if found == nil && slices.ContainsFunc(names, wanted) {
			found, doc = node, above.Text()+beside.Text()
			if group, ok := parents[len(parents)-1].(*ast.GenDecl); ok {
				doc = cmp.Or(doc, group.Doc.Text())
			}
		}
		return found == nil
	})
	return found, doc
}

func packageDoc(pkg listed) (doc string) {
	const mode = parser.PackageClauseOnly | parser.ParseComments
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(pkg.Dir, name), nil, mode)
		if err == nil {
			doc += file.Doc.Text()
		}
	}
	return doc
}

// methodsOf lists in Markdown the methods that a cell can call, if the object is a type that has any.
func methodsOf(object types.Object) string {
	var lines strings.Builder
	if _, isType := object.(*types.TypeName); isType {
		for selection := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
			if method := selection.Obj(); method.Exported() || qualifier(method.Pkg()) == "" {
				fmt.Fprintln(&lines, types.ObjectString(method, qualifier))
			}
		}
	}
	if lines.Len() == 0 {
		return ""
	}
	return "\n```go\n" + lines.String() + "```\n"
}
