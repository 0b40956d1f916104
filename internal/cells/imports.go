package cells

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// FixImports adds and removes those imports of a whole file that it is sure of, keeping
// every line where it is, and reports whether that leaves nothing in doubt.
func FixImports(text []byte) (fixed []byte, settled bool) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", text, 0)
	if err != nil {
		return text, false
	}
	settled = true
	wanted := qualifiers(file)
	var imports strings.Builder
	for _, spec := range file.Imports {
		name, importPath := importOf(spec)
		alias := ""
		if spec.Name != nil {
			alias = name + " "
		}
		switch {
		case wanted[name] != nil || name == "_" || name == ".":
			delete(wanted, name)
		case alias != "" || ImportPath(name, nil) == importPath:
			continue // unused
		default:
			settled = false // its name need not be the end of its path
		}
		fmt.Fprintf(&imports, "; import %s%q", alias, importPath)
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if !isSurelyPackage(name) {
			settled = false
			continue
		}
		fmt.Fprintf(&imports, "; import %q", ImportPath(name, wanted[name]))
	}

	offset := func(p token.Pos) int { return positions.Position(p).Offset }
	start := offset(file.Name.End())
	end := start
	for _, decl := range file.Decls {
		if d, ok := decl.(*ast.GenDecl); ok && d.Tok == token.IMPORT {
			end = offset(d.End())
		}
	}
	imports.WriteString(strings.Repeat("\n", bytes.Count(text[start:end], []byte("\n"))))
	return slices.Concat(text[:start], []byte(imports.String()), text[end:]), settled
}

// importOf returns an import's alias, or else its package's name, and its path.
func importOf(spec *ast.ImportSpec) (name, importPath string) {
	importPath, _ = strconv.Unquote(spec.Path.Value) // the parser reports a bad one
	if spec.Name != nil {
		return spec.Name.Name, importPath
	}
	return PackageName(importPath), importPath
}

// qualifiers returns the Ys of each x in an x.Y that the file does not declare.
func qualifiers(file *ast.File) map[string][]string {
	members := source{file: file}.usesOf(file).Members
	maps.DeleteFunc(members, func(x string, _ []string) bool { return file.Scope.Lookup(x) != nil || isPredeclared(x) })
	return members
}
