// Package syntax finds and highlights Go source, for charts.Source and the exported site alike.
package syntax

import (
	"fmt"
	"go/scanner"
	"go/token"
	"iter"
	"strings"
)

// Function returns the first function or method of a file that has the name, with its comment.
// A mistake elsewhere in the file does not matter, unless it hides the function.
//
// It goes by brackets and semicolons, since every cell that draws would have to link go/parser.
func Function(filename, text, name string) (string, error) {
	text = withoutReturns(text)
	var outer []string // the present declaration's words, outside any brackets
	start, last, depth := 0, lexeme{}, 0
	named := func() bool { return len(outer) > 1 && outer[0] == "func" && outer[1] == name }
	for l := range lexemes(text) {
		if len(outer) == 0 && !last.documents(l, text) {
			start = l.start
		}
		switch l.kind {
		case token.LPAREN, token.LBRACK, token.LBRACE:
			depth++
		case token.RPAREN, token.RBRACK, token.RBRACE:
			depth = max(0, depth-1)
		case token.COMMENT:
			if len(outer) > 0 {
				continue
			}
		case token.SEMICOLON:
			if depth == 0 && named() {
				return text[start:last.end], nil
			}
			if depth == 0 {
				outer = nil
			}
		default:
			if depth == 0 {
				outer = append(outer, text[l.start:l.end])
			}
		}
		last = l
	}
	if depth > 0 {
		line := 1 + strings.Count(text[:start], "\n")
		return "", fmt.Errorf("cannot find a function called %q: a bracket is not closed in what begins at %s:%d",
			name, filename, line)
	}
	return "", fmt.Errorf("%s has no function called %q", filename, name)
}

// A lexeme is a token and its place in a text.
type lexeme struct {
	kind       token.Token
	start, end int
}

func lexemes(text string) iter.Seq[lexeme] {
	return func(yield func(lexeme) bool) {
		var tokens scanner.Scanner
		file := token.NewFileSet().AddFile("", -1, len(text))
		tokens.Init(file, []byte(text), nil, scanner.ScanComments)
		for position, kind, literal := tokens.Scan(); kind != token.EOF; position, kind, literal = tokens.Scan() {
			if kind.IsOperator() && literal == "" {
				literal = kind.String()
			}
			start := file.Offset(position)
			if !yield(lexeme{kind, start, min(start+len(literal), len(text))}) {
				return
			}
		}
	}
}

// documents reports whether l is a comment with no blank line between it and the next lexeme.
func (l lexeme) documents(next lexeme, text string) bool {
	return l.kind == token.COMMENT && strings.Count(text[l.end:next.start], "\n") < 2
}

// The scanner drops carriage returns from literals, which would shift their ends.
func withoutReturns(text string) string { return strings.ReplaceAll(text, "\r", "") }

// A Class is a kind of text that may have a style of its own. The site's style sheet knows them by these names.
type Class string

// The classes.
const (
	Plain   Class = ""
	Keyword Class = "keyword"
	Comment Class = "comment"
	String  Class = "string"
	Number  Class = "number"
	Call    Class = "call"
	Command Class = "command" // a line for the kernel
)

// A Span is some text of one class.
type Span struct {
	Text  string
	Class Class
}

// Highlight cuts Go code or a cell, which need not parse, into spans. Only carriage returns are left out.
func Highlight(text string) (spans []Span) {
	text = withoutReturns(text)
	done := 0
	for l := range lexemes(text) {
		kind, start, end, class := l.kind, l.start, l.end, Plain
		switch {
		case start < done:
		case (kind == token.REM || kind == token.NOT) && (start == 0 || text[start-1] == '\n'):
			line, _, _ := strings.Cut(text[start:], "\n")
			end, class = start+len(line), Command
		case kind.IsKeyword():
			class = Keyword
		case kind == token.COMMENT:
			class = Comment
		case kind == token.STRING || kind == token.CHAR:
			class = String
		case kind == token.IDENT:
			if strings.HasPrefix(text[end:], "(") {
				class = Call
			}
		case kind.IsLiteral():
			class = Number
		}
		if class != Plain {
			spans = append(spans, Span{text[done:start], Plain}, Span{text[start:end], class})
			done = end
		}
	}
	return append(spans, Span{text[done:], Plain})
}
