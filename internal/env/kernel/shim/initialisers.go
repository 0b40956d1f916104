package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"os"
	"slices"
	"strings"
)

// GoNB keeps a declaration as soon as it compiles, so an initialiser that fails does so again in every later
// cell. os.Exit and an interrupt leave no stack trace to show which one it was. So a cell is built from a
// copy of its source, in which each initialiser first sets the size of a file to its own number, from 1.
// Of the ways to leave a mark, that adds least to the time to compile and run.

func markFile() string { return scratch("initialiser") }

// beforeFunction marks a variable's number. It holds the variable's type and value without ever working them out.
const beforeFunction = `
func pathlab_before%d() bool {
	if false {
		var _%s %s
	}
	return pathlab_mark(%[1]d)
}
`

// markFunctions ends a marked program. The last init to run clears the mark.
const markFunctions = `
func init() { pathlab_mark(0) }

//go:noinline
func pathlab_mark(number int64) bool { return pathlab_os.Truncate(%q, number) == nil }
`

// markedImports lists what the marked source imports.
func (p program) markedImports() []string {
	imports := append(p.imports(), "os")
	if p.mayUseGoNB() {
		imports = append(imports, viaGoNB)
	}
	return imports
}

// marked returns the source with its initialisers marked, and every line where it was.
func (p program) marked() []byte {
	var out, tail bytes.Buffer
	copied := 0
	insert := func(at token.Pos, text string) {
		out.Write(p.source[copied:p.offset(at)])
		out.WriteString(text)
		copied = p.offset(at)
	}
	origin := fmt.Appendf(nil, "//line %s:1\n", p.path) // for stack traces
	header := p.offset(p.file.Name.End())
	if p.mayUseGoNB() {
		insert(p.file.Name.End(), fmt.Sprintf("; import _ %q", viaGoNB))
	}
	unmarked := slices.Concat(origin, out.Bytes(), p.source[copied:])
	insert(p.file.Name.End(), `; import pathlab_os "os"`)
	for i, d := range declarations(p.file) {
		function, _ := d.node.(*ast.FuncDecl)
		switch {
		case d.value != nil:
			// Go initialises a variable when all that it mentions are ready, in the order of the source.
			// This one mentions the same and stands just before, in the one `var (…)` that GoNB writes.
			insert(d.value.Pos(), fmt.Sprintf("_ = pathlab_before%d(); ", i+1))
			afterNames := p.source[p.offset(d.value.Names[len(d.names)-1].End()):p.offset(d.value.End())]
			fmt.Fprintf(&tail, beforeFunction, i+1, strings.Repeat(", _", len(d.names)-1), afterNames)
		case slices.Contains(d.names, "init") && function != nil && function.Body != nil:
			insert(function.Body.Lbrace+1, fmt.Sprintf("pathlab_mark(%d);", i+1))
		}
	}
	if copied == header {
		return unmarked // There is no initialiser.
	}
	fmt.Fprintf(&tail, markFunctions, markFile())
	return slices.Concat(origin, out.Bytes(), p.source[copied:], tail.Bytes())
}

// unfinishedInitialiser returns a sentence if the cell that has just ended never reached its statements.
func unfinishedInitialiser() explanation {
	mark, err := os.Stat(markFile())
	if err != nil || mark.Size() == 0 {
		return ""
	}
	p, err := readProgram()
	if err != nil {
		return ""
	}
	all := declarations(p.file)
	d := all[mark.Size()-1]
	what := "`var " + strings.Join(d.names, ", ") + "`"
	cure := "Mend it and run its cell again, or forget it with `%rm " + strings.Join(d.names, " ") + "`."
	if d.value == nil {
		what = "an `init` function"
	}
	switch {
	case !slices.ContainsFunc(d.names, func(name string) bool { return name != "_" }):
		// GoNB keeps every version of a variable that has no name.
		cure = "Run `%reset`, mend it, and run your cells again."
	case d.value == nil || slices.Contains(d.names, "_") || usedByOthers(d, all):
		// %rm would miss it, or leave other declarations that do not compile.
		cure = "Mend it and run its cell again, or forget all declarations with `%reset`."
	}
	const why = "Every cell runs that before its own statements, so it affects later cells too."
	return explanation(fmt.Sprintf("It was at %s, in %s.\n%s\n%s", p.place(d.node), what, why, cure))
}

// usedByOthers reports whether a declaration that GoNB will keep may refer to d.
func usedByOthers(d declaration, all []declaration) bool {
	for _, other := range all {
		if other.node == d.node || slices.Contains(other.names, "main") {
			continue
		}
		for node := range ast.Preorder(other.node) {
			name, ok := node.(*ast.Ident)
			if ok && slices.Contains(d.names, name.Name) {
				return true
			}
		}
	}
	return false
}
