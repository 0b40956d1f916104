package syntax

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFunctionDoesNotDependOnLayout(t *testing.T) {
	const file = "package p\r\nvar s = `\nfunc a() {\n}`\n  /* A. */\n  func a ( ) {\r\nif true {\n}\n_ = `\n}\n` };" +
		"func (t T[K])b() {}\nfunc open() {"
	for name, want := range map[string]string{
		"a":    "/* A. */\n  func a ( ) {\nif true {\n}\n_ = `\n}\n` }",
		"b":    "func (t T[K])b() {}",
		"open": `cannot find a function called "open": a bracket is not closed in what begins at p.go:12`,
	} {
		got, err := Function("p.go", file, name)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s is %q", name, got)
		}
	}
}

func TestFunctionAgreesWithTheParser(t *testing.T) {
	paths, _ := filepath.Glob("../../pathkit/*.go")
	compared := 0
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for _, decl := range file.Decls {
			f, ok := decl.(*ast.FuncDecl)
			if !ok || seen[f.Name.Name] {
				continue
			}
			seen[f.Name.Name], compared = true, compared+1
			start := f.Pos()
			if f.Doc != nil {
				start = f.Doc.Pos()
			}
			if got, err := Function(path, string(text), f.Name.Name); got != string(text[start-1:f.End()-1]) {
				t.Errorf("%s in %s is %q, %v", f.Name, path, got, err)
			}
		}
	}
	if compared == 0 {
		t.Error("pathkit's source was not found")
	}
}

func TestHighlight(t *testing.T) {
	var got strings.Builder
	for _, span := range Highlight("%% -n 1\r\nfor f(`a\n// b`, 'c', 2%x) // if") {
		if span.Class != Plain {
			span.Text = fmt.Sprintf("<%s %s>", span.Class, span.Text)
		}
		got.WriteString(span.Text)
	}
	const want = "<command %% -n 1>\n<keyword for> " +
		"<call f>(<string `a\n// b`>, <string 'c'>, <number 2>%x) <comment // if>"
	if got.String() != want {
		t.Errorf("got %q", got.String())
	}
}
