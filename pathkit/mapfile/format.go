package mapfile

import (
	"path/filepath"
	"slices"
	"strings"
)

// A format is a kind of file, named as messages name it.
type format string

const (
	textGrid  format = "a text grid"
	movingAI  format = "a Moving AI map"
	pngMaze   format = "a PNG picture"
	scenarios format = "a list of Moving AI scenarios"
	edgeList  format = "an edge list"
	dotGraph  format = "a DOT graph"
	dimacs    format = "a DIMACS graph"
	osmXML    format = "OpenStreetMap XML"
)

func (f format) isGrid() bool { return f == textGrid || f == movingAI || f == pngMaze }

// extension returns a file's extension in lower case, not counting ".gz".
func extension(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
}

// format tells the file's format from its extension or, failing that, from how
// it begins. It returns "" for plain text, which is a grid or an edge list.
func (s *source) format() format {
	if strings.HasPrefix(s.head, pngSignature) {
		return pngMaze
	}
	switch extension(s.name) {
	case ".csv", ".tsv":
		return edgeList
	case ".dot", ".gv":
		return dotGraph
	case ".gr", ".co":
		return dimacs
	case ".osm":
		return osmXML
	case ".scen":
		return scenarios
	}
	lines := s.headLines()
	switch {
	case len(lines) == 0:
		return ""
	case beginsWith(lines[0], "type", "octile"), extension(s.name) == ".map" && beginsWith(lines[0], "type"):
		return movingAI
	case beginsScenarios(lines[0]):
		return scenarios
	case strings.HasPrefix(lines[0], "<?xml"), strings.HasPrefix(lines[0], "<osm"):
		return osmXML
	case beginsDOT(s.head):
		return dotGraph
	}
	for _, line := range lines {
		// Other problems than "p sp" are DIMACS too, and must not pass for edge lists.
		if words := strings.Fields(line); line[0] != 'c' {
			if beginsWith(line, "p", "sp") || words[0] == "p" && len(words) == 4 && isDigits(words[2]+words[3]) {
				return dimacs
			}
			break
		}
	}
	return ""
}

// beginsWith reports whether a line begins with these words, in any case.
func beginsWith(line string, words ...string) bool {
	fields := strings.Fields(line)
	return len(fields) >= len(words) && slices.EqualFunc(fields[:len(words)], words, strings.EqualFold)
}

// anyFormat also tells a text grid from an edge list, by which of the two most lines look like.
func (s *source) anyFormat() format {
	if f := s.format(); f != "" {
		return f
	}
	votes := 0
	for _, line := range s.headLines() {
		switch {
		case strings.Trim(line, "#.~=SG ") == "" && strings.ContainsAny(line, "#."):
			votes++
		case isComment(line):
		case strings.ContainsAny(line, separators+" "):
			votes--
		default:
			votes++
		}
	}
	if votes > 0 {
		return textGrid
	}
	return edgeList
}
