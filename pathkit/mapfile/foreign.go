package mapfile

import (
	"slices"
	"strings"
)

// foreignTexts are formats that people bring and that are not read. Most would pass for an edge list.
var foreignTexts = []struct {
	name       string
	extensions string
	openings   []string // in lower case, without spaces
}{
	{"a Tiled map", ".tmx .tmj", []string{"<map"}},
	{"JSON", ".json .geojson", []string{`{"`, "[[", "[{", `["`}},
	{"Matrix Market", ".mtx", []string{"%%matrixmarket"}},
	{"GML", ".gml", []string{"graph[", `creator"`}},
	{"Pajek", ".paj", []string{"*vertices", "*network", "*edges", "*arcs"}},
	{"GraphML", ".graphml", []string{"<graphml"}},
	{"GEXF", ".gexf", []string{"<gexf"}},
	{"Trivial Graph Format", ".tgf", nil},
	{"an adjacency list", ".adjlist", nil},
	{"igraph's LGL", ".lgl", nil},
	// Its two columns are numbered apart, so the 1 in each is another node.
	{"a KONECT bipartite network", "", []string{"%bipunweighted", "%bippos", "%bipweighted", "%bipmulti"}},
	{"TSPLIB", ".tsp .atsp", nil},
	{"a web page", ".html", []string{"<!doctypehtml", "<html"}},
}

// foreignText names such a format, going by the file's extension or how it opens, or returns "".
func foreignText(path, head string) string {
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
	head = strings.TrimSpace(strings.ToLower(head[:min(len(head), 4096)]))
	banner := squeezed(head)
	for isComment(head) {
		_, head, _ = strings.Cut(head, "\n")
	}
	if strings.HasPrefix(head, "<?xml") {
		_, head, _ = strings.Cut(head, "?>")
	}
	body := squeezed(head)
	opens := func(start string) bool { return strings.HasPrefix(banner, start) || strings.HasPrefix(body, start) }
	if opens(`{"`) && (strings.Contains(body, `"tilewidth"`) || strings.Contains(body, `"layers"`)) {
		return foreignTexts[0].name
	}
	for _, f := range foreignTexts {
		if slices.Contains(strings.Fields(f.extensions), extension(path)) || slices.ContainsFunc(f.openings, opens) {
			return f.name
		}
	}
	return ""
}

// foreignBinary says what to do about a kind of file that is neither text nor PNG.
func foreignBinary(head string) (problem string) {
	switch {
	case strings.HasPrefix(head, "PK\x03\x04"), strings.HasPrefix(head, "\xd0\xcf\x11\xe0"):
		return "this is a workbook or a zip archive: save the sheet as CSV, or unpack the archive"
	case strings.HasPrefix(head, "\xff\xd8\xff"), strings.HasPrefix(head, "GIF89a"):
		return "only PNG pictures are read: save this one as PNG"
	case strings.HasPrefix(head, "BZh91AY"):
		return "the file is packed with bzip2: unpack it first"
	case strings.HasPrefix(head, "\x00\x00\x00") && strings.Contains(head, "OSMHeader"):
		return "this is OpenStreetMap PBF: convert it to XML, as with `osmium cat in.osm.pbf -o out.osm`"
	}
	return ""
}
