package assign

import (
	"regexp"
	"strings"
)

var (
	foldTag      = regexp.MustCompile(`(?i)</?details\b[^>]*>`)
	foldedAnswer = regexp.MustCompile(`(?is)^\s*<summary[^>]*>(?:[^<]|<[^/])*\b(answer|solution)`)
	foldedHint   = regexp.MustCompile(`(?is)^\s*<summary[^>]*>(?:[^<]|<[^/])*\bhint`)
)

// withoutFolds takes out each <details> whose summary calls it an answer or a hint, with those inside it.
func withoutFolds(text string, keepHints bool) string {
	var kept strings.Builder
	from, depth := 0, 0
	for _, tag := range foldTag.FindAllStringIndex(text, -1) {
		opens, rest := text[tag[0]+1] != '/', text[tag[1]:]
		switch {
		case depth > 0 && opens:
			depth++
		case depth > 0:
			depth, from = depth-1, tag[1]
		case opens && (foldedAnswer.MatchString(rest) || !keepHints && foldedHint.MatchString(rest)):
			kept.WriteString(text[from:tag[0]])
			depth = 1
		}
	}
	if depth == 0 { // One that is never closed runs to the end.
		kept.WriteString(text[from:])
	}
	return kept.String()
}
