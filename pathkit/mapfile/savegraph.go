package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pathlab-go/pathlab/pathkit"
)

// SaveGraph saves a graph as an edge list if the path ends in .csv, or as DOT if it
// ends in .dot or .gv. Add .gz to pack it.
//
// It refuses a graph that would not read back the same. An edge list needs a [NodeTable] for positions and for
// nodes with no edges, and [MapOnly] if the ends are not the nodes called S and G. Either format needs [MapOnly]
// for a graph with its own h, such as an exam's. Outlines are not saved: they have a file of their own.
func SaveGraph(path string, graph *pathkit.Graph, options ...Option) error {
	if err := graph.Err(); err != nil {
		return notSaved(path, err)
	}
	r, o := graph.Recipe(), newSettings(options)
	var outputs []output
	err := checkSavable(r, o)
	if err == nil {
		switch extension(path) {
		case ".csv":
			outputs, err = graphAsCSV(path, r, o)
		case ".dot", ".gv":
			outputs, err = graphAsDOT(path, r, o)
		default:
			err = errors.New("a graph is saved as .csv (an edge list), or as .dot or .gv (Graphviz)")
		}
	}
	if err != nil {
		return notSaved(path, err)
	}
	return save(outputs...)
}

// texts lists all the text in a graph.
func texts(r pathkit.GraphRecipe) []string {
	return slices.Concat(r.Names, []string{r.Credit, r.Start, r.Goal}, r.MoreStarts, r.MoreGoals)
}

// checkSavable refuses what no reader would give back.
func checkSavable(r pathkit.GraphRecipe, o settings) error {
	if len(r.Estimates) > 0 && !o.has(optMapOnly) {
		return errors.New("a file has no place for the graph's own h: add mapfile.MapOnly() to save the map alone")
	}
	for _, text := range texts(r) {
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00\ufffd") {
			return fmt.Errorf("%.40q holds a carriage return, a NUL or a broken character, which would not read back",
				text)
		}
	}
	for _, link := range r.Links {
		if math.Abs(link.Cost) > maxMagnitude {
			return fmt.Errorf("the cost %v is beyond the limit of %v for a file", link.Cost, maxMagnitude)
		}
	}
	return nil
}

func graphAsCSV(path string, r pathkit.GraphRecipe, o settings) ([]output, error) {
	if err := cmp.Or(o.only("saving an edge list", optNodes, optMapOnly), checkFitsCSV(r, o)); err != nil {
		return nil, err
	}
	header, oneWay := savedHeader, map[bool]string{}
	if slices.ContainsFunc(r.Links, func(link pathkit.Link) bool { return link.OneWay }) {
		header, oneWay = header+",oneway", map[bool]string{true: ",yes", false: ",no"}
	}
	_, hasTwins := findTwins(r.Names, r.Links)
	var data []byte
	if r.Credit != "" {
		data = fmt.Appendln(data, textCell(creditTitle+r.Credit))
	} else if hasTwins || header == savedHeader && pairUp(r).differ {
		data = fmt.Appendln(data, textCell(exactTitle)) // or reading it back would ask
	}
	data = fmt.Appendln(data, header)
	for _, link := range r.Links {
		data = fmt.Appendf(data, "%s,%s,%s%s\n",
			textCell(r.Names[link.From]), textCell(r.Names[link.To]), formatNumber(link.Cost), oneWay[link.OneWay])
	}
	if !o.has(optNodes) {
		return []output{{path, data}}, nil
	}
	edges, _ := filepath.Abs(path)
	nodes, _ := filepath.Abs(o.value(optNodes))
	if edges == nodes {
		return nil, errors.New("the node table needs a file of its own")
	}
	return []output{{path, data}, {o.value(optNodes), nodesAsCSV(r)}}, nil
}

func checkFitsCSV(r pathkit.GraphRecipe, o settings) error {
	for _, text := range texts(r) {
		if text != asTyped(text) {
			return fmt.Errorf("an edge list would read %+.40q back as %+.40q: save it as .dot", text, asTyped(text))
		}
	}
	linked := make([]bool, len(r.Names))
	for _, link := range r.Links {
		linked[link.From], linked[link.To] = true, true
	}
	const remedy = `add mapfile.NodeTable("nodes.csv"), or save it as .dot`
	byDefault := func(end, name string) bool { return end == "" || end == name }
	switch lone := slices.Index(linked, false); {
	case !o.has(optNodes) && r.Points != nil:
		return fmt.Errorf("an edge list has no place for positions: %s", remedy)
	case !o.has(optNodes) && lone >= 0:
		return fmt.Errorf("an edge list has no place for %.40q, which has no edges: %s", r.Names[lone], remedy)
	case !o.has(optMapOnly) && len(r.MoreStarts)+len(r.MoreGoals) > 0:
		return wouldLose(edgeList, []string{"its several starts or goals"})
	case !o.has(optMapOnly) && (!byDefault(r.Start, "S") || !byDefault(r.Goal, "G")):
		return wouldLose(edgeList, []string{"a start and goal that are not called S and G"})
	}
	return nil
}

func nodesAsCSV(r pathkit.GraphRecipe) []byte {
	data := []byte("id")
	switch {
	case r.Points == nil:
		data = append(data, ",name"...) // A single column would show no separator.
	case r.Geographic:
		data = append(data, ",longitude,latitude"...)
	default:
		data = append(data, ",x,y"...)
	}
	for id, name := range r.Names {
		rest := textCell(name)
		if r.Points != nil {
			rest = formatNumber(r.Points[id].X) + "," + formatNumber(r.Points[id].Y)
		}
		data = fmt.Appendf(data, "\n%s,%s", textCell(name), rest)
	}
	return append(data, '\n')
}

func dotQuote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `\"`) + `"` }

func graphAsDOT(path string, r pathkit.GraphRecipe, o settings) ([]output, error) {
	if err := o.only("saving DOT", optMapOnly); err != nil {
		return nil, err
	}
	for _, text := range texts(r) {
		// DOT cannot escape a backslash, so a lone one before a quote or a line break has no spelling.
		if id := dotQuote(text); dotStringLength([]byte(id+`"`)) != len(id) || dotText(id) != text {
			return nil, fmt.Errorf("DOT cannot spell the backslash in %.40q: save it as .csv", text)
		}
	}
	directed := slices.ContainsFunc(r.Links, func(link pathkit.Link) bool { return link.OneWay })
	kind, operator := "graph", "--"
	if directed {
		kind, operator = "digraph", "->"
	}
	data := fmt.Appendf(nil, "%s {\n", kind)
	for _, setting := range [][2]string{
		{dotStart, r.Start}, {dotGoal, r.Goal}, {dotCredit, r.Credit},
		{dotGeographic, map[bool]string{true: "true"}[r.Geographic]},
	} {
		if setting[1] != "" {
			data = fmt.Appendf(data, "\t%s=%s;\n", setting[0], dotQuote(setting[1]))
		}
	}
	for i, more := range [][]string{r.MoreStarts, r.MoreGoals} {
		for k, name := range more {
			data = fmt.Appendf(data, "\t%s=%s;\n", dotFurtherEnd([]string{dotStart, dotGoal}[i], k), dotQuote(name))
		}
	}
	for id, name := range r.Names {
		pos := ""
		if r.Points != nil {
			p := r.Points[id]
			if !r.Geographic {
				p = flipped(p)
			}
			pos = fmt.Sprintf(` [pos="%s,%s"]`, formatNumber(p.X), formatNumber(p.Y))
		}
		data = fmt.Appendf(data, "\t%s%s;\n", dotQuote(name), pos)
	}
	for _, link := range r.Links {
		dir := ""
		if directed && !link.OneWay {
			dir = ", dir=none"
		}
		data = fmt.Appendf(data, "\t%s %s %s [cost=%[4]q, label=%[4]q%s];\n",
			dotQuote(r.Names[link.From]), operator, dotQuote(r.Names[link.To]), formatNumber(link.Cost), dir)
	}
	if len(r.Links) > maxDOTEdges || len(data) >= maxDOTBytes-1 {
		return nil, fmt.Errorf("the graph is beyond the limit of %d edges or %d MiB for DOT: save it as .csv",
			maxDOTEdges, maxDOTBytes>>20)
	}
	return []output{{path, append(data, "}\n"...)}}, nil
}
