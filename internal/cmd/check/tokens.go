package check

import (
	"go/scanner"
	"go/token"
	"strings"
)

type lexeme struct {
	text   string
	offset int
}

// tokens cuts Go code into words and marks, without comments and semicolons.
func tokens(code string) (all []lexeme) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(code))
	s.Init(file, []byte(code), nil, 0)
	for {
		switch position, kind, text := s.Scan(); {
		case kind == token.EOF:
			return all
		case kind.IsLiteral():
			all = append(all, lexeme{text, file.Offset(position)})
		case kind != token.SEMICOLON:
			all = append(all, lexeme{kind.String(), file.Offset(position)})
		}
	}
}

// spaced writes tokens with a space before each, but none round a dot.
func spaced(words []lexeme) string {
	var text strings.Builder
	for _, word := range words {
		text.WriteString(" " + word.text)
	}
	return strings.ReplaceAll(text.String(), " . ", ".")
}

// UsesSeed reports whether Go code refers to exercise.Seed. Comments and strings do not count.
func UsesSeed(code string) bool {
	words := tokens(code)
	for i := 2; i < len(words); i++ {
		if words[i].text == "Seed" && spaced(words[i-2:i+1]) == " exercise.Seed" {
			return true
		}
	}
	return false
}
