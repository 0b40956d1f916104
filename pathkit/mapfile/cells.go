package mapfile

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// separators are what may split a table's cells, besides spaces. Earlier ones win
// a tie, because names and decimals hold commas more often than the others.
const separators = "\t;|,"

var errOpenQuote = errors.New("a quote is opened and never closed")

// isComment reports whether a line begins with # or %, set apart from what follows.
// "#1" is a name. The rule under a header in Markdown or psql counts as a comment.
func isComment(line string) bool {
	if strings.Contains(line, "---") && strings.Trim(line, "-+|: ") == "" {
		return true
	}
	return line != "" && (line[0] == '#' || line[0] == '%') && (len(line) == 1 || strings.IndexByte(" \t#%", line[1]) >= 0)
}

// splitCells appends a row's cells, trimmed and less any empty ones at the end. The
// separator ' ' stands for any run of spaces and tabs. Quotes are as in RFC 4180,
// but may have spaces around them, which encoding/csv refuses or misreads.
func splitCells(cells []string, line string, separator byte) ([]string, error) {
	padding := " \t"
	if separator == '\t' {
		padding = " "
	}
	for more := true; more; {
		if line != "" && line[0] <= ' ' {
			line = strings.TrimLeft(line, padding)
		}
		cell, quoted := "", strings.HasPrefix(line, `"`)
		if quoted {
			end := closingQuote(line)
			if end < 0 {
				return nil, errOpenQuote
			}
			cell, line = strings.ReplaceAll(line[1:end], `""`, `"`), line[end+1:]
		}
		rest := line
		if i := indexOfEnd(line, separator); i >= 0 {
			rest, line = line[:i], line[i+1:]
		} else {
			more = false
		}
		if !quoted {
			cell = rest
		} else if strings.TrimSpace(rest) != "" {
			return nil, errors.New(`text follows a closing quote: write a quote inside a name as ""`)
		}
		cells = append(cells, strings.TrimSpace(cell))
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells, nil
}

func indexOfEnd(line string, separator byte) int {
	if separator == ' ' {
		return strings.IndexAny(line, " \t")
	}
	return strings.IndexByte(line, separator)
}

// closingQuote returns the index of the quote that matches the one at index 0, or -1.
func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			if i+1 == len(text) || text[i+1] != '"' {
				return i
			}
			i++
		}
	}
	return -1
}

// looksLikeFormula reports whether a spreadsheet would run the text. It looks past
// apostrophes, so that text which already has one gets another and reads back whole.
func looksLikeFormula(text string) bool {
	bare := strings.TrimLeft(text, "' \t\r\n")
	if bare == "" || strings.IndexByte("=+-@", bare[0]) < 0 {
		return false
	}
	_, err := strconv.ParseInt(bare, 10, 64)
	return err != nil || bare[0] != '-'
}

// textCell writes text as a CSV cell that stays text in a spreadsheet.
func textCell(text string) string {
	if looksLikeFormula(text) {
		text = "'" + text
	}
	if strings.ContainsAny(text, separators+"\"\r\n#%") {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// cellName reads a node's name, less the apostrophe that textCell puts on.
func cellName(cell string) string {
	if strings.HasPrefix(cell, "'") && looksLikeFormula(cell) {
		cell = cell[1:]
	}
	return asTyped(cell)
}

var plainSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "")

// asTyped spells a name as a keyboard would, so that names which look the same are
// one node: accents are composed, and spaces are plain and only between words.
func asTyped(name string) string {
	if !isASCII(name) {
		name = norm.NFC.String(plainSpaces.Replace(name))
	}
	return strings.TrimSpace(name)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
