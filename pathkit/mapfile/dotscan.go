package mapfile

import (
	"bytes"
	"strings"
)

// Limits on DOT, whose parser holds a whole file in memory and recurses along it.
const (
	maxDOTBytes = 64 << 20
	maxDOTEdges = 2_000_000
	maxDOTDepth = 100
	// Opening a subgraph again costs time in proportion to what it holds.
	maxDOTReopened = 10_000_000
)

// beginsDOT reports whether text begins, comments aside, as a DOT graph does.
func beginsDOT(head string) bool {
	text := []byte(head)
	for {
		text = bytes.TrimSpace(text)
		n := dotCommentLength(text)
		if n == 0 {
			break
		}
		text = text[n:]
	}
	opening, _, found := strings.Cut(string(text), "{")
	return found && len(strings.Fields(opening)) < 20 &&
		(beginsWith(opening, "graph") || beginsWith(opening, "digraph") || beginsWith(opening, "strict"))
}

// dotCommentLength returns the length of the comment that text begins with, or 0.
func dotCommentLength(text []byte) int {
	end, skip := "\n", 1
	switch {
	case bytes.HasPrefix(text, []byte("/*")):
		end, skip = "*/", 2
	case !bytes.HasPrefix(text, []byte("//")) && !bytes.HasPrefix(text, []byte("#")):
		return 0
	}
	if i := bytes.Index(text[skip:], []byte(end)); i >= 0 {
		return skip + i + len(end)
	}
	return len(text)
}

// dotStringLength returns the length of the quoted or HTML string that text begins with.
func dotStringLength(text []byte) int {
	html, depth := text[0] == '<', 1
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case !html && c == '\\':
			i++
		case html && c == '<':
			depth++
		case html && c == '>', !html && c == '"':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// A dotScan does what gonum's parser leaves undone. It enforces the limits, notes the
// line of each edge operator, and rewrites what Graphviz takes and the parser does not:
// some comments, "a" + "b", and {a, b}. Every line keeps its number.
type dotScan struct {
	*source
	clean     []byte
	edgeLines []int
	depth     int
	directed  bool
	brace     int   // where in clean the text after the last brace begins
	listOnly  bool  // whether nothing but names has followed the last brace, which opened
	commas    []int // where in clean the commas between those names are
	stringEnd int   // where in clean a quoted string ended, if only spaces and + have followed; else 0
}

func scanDOT(s *source, text []byte) (*dotScan, error) {
	d := &dotScan{source: s, clean: make([]byte, 0, len(text))}
	for d.line = 1; len(text) > 0; {
		n, err := d.token(text)
		if err != nil {
			return nil, err
		}
		d.line += bytes.Count(text[:n], newline)
		text = text[n:]
	}
	return d, nil
}

var newline = []byte("\n")

// token copies the start of text to clean, and returns how much it took.
func (d *dotScan) token(text []byte) (n int, err error) {
	n = 1
	switch c := text[0]; {
	case (c == '/' || c == '#') && dotCommentLength(text) > 0:
		n = dotCommentLength(text)
		d.clean = append(append(d.clean, ' '), bytes.Repeat(newline, bytes.Count(text[:n], newline))...)
		return n, nil
	case c == '"':
		n = dotStringLength(text)
		d.quoted(text[:n])
		return n, nil
	case c == ' ', c == '\t', c == '\n', c == '+':
		d.clean = append(d.clean, c)
		return n, nil
	case c == '<':
		n = dotStringLength(text)
	case c == '{', c == '}':
		err = d.braced(c)
	case c == '-' && len(text) > 1 && (text[1] == '-' || text[1] == '>'):
		n, err = 2, d.operator(text[1] == '>')
	default:
		if d.listOnly = d.listOnly && c != '[' && c != '='; c == ',' && d.listOnly {
			d.commas = append(d.commas, len(d.clean))
		}
		for n < len(text) && !dotStops[text[n]] {
			n++
		}
	}
	d.clean, d.stringEnd = append(d.clean, text[:n]...), 0
	return n, err
}

// dotStops are the bytes that token must look at.
var dotStops = [256]bool{
	'/': true, '#': true, '"': true, '\n': true, '<': true,
	'{': true, '}': true, '-': true, '[': true, '=': true, ',': true,
}

func (d *dotScan) quoted(text []byte) {
	if between := d.clean[d.stringEnd:]; d.stringEnd > 0 && bytes.Count(between, []byte("+")) == 1 {
		d.clean = append(d.clean[:d.stringEnd-1], bytes.Repeat([]byte("\\\n"), bytes.Count(between, newline))...)
		text = text[1:]
	}
	d.clean = append(d.clean, text...)
	d.stringEnd = len(d.clean)
}

func (d *dotScan) braced(c byte) error {
	if c == '}' {
		d.depth--
		for _, at := range d.commas {
			if d.listOnly {
				d.clean[at] = ' '
			}
		}
	} else if d.depth++; d.depth == 1 {
		opening := bytes.TrimPrefix(bytes.ToLower(bytes.TrimSpace(d.clean[d.brace:])), []byte("strict"))
		d.directed = bytes.HasPrefix(bytes.TrimSpace(opening), []byte("digraph"))
	}
	d.brace, d.commas, d.listOnly = len(d.clean)+1, d.commas[:0], c == '{'
	if d.depth > maxDOTDepth {
		return d.errorf("subgraphs are nested deeper than the limit of %d", maxDOTDepth)
	}
	return nil
}

func (d *dotScan) operator(directed bool) error {
	d.edgeLines, d.listOnly = push(d.edgeLines, d.line), false
	switch {
	case directed != d.directed:
		return d.errorf(`a graph's edges are written "--", and a digraph's edges "->"`)
	case len(d.edgeLines) > maxDOTEdges:
		return tooManyDOTEdges(d.source, d.line)
	}
	return nil
}

func tooManyDOTEdges(s *source, line int) error {
	return s.errorAt(line, "the graph has more than the limit of %d edges for DOT: use an edge list", maxDOTEdges)
}
