package mapfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/pathkit"
)

// A save writes these above the header. Either shows that names and directions are meant as they stand.
const (
	creditTitle = "# credit: "
	exactTitle  = "# names and directions are exact"
)

// savedHeader heads a saved graph that has no one-way edge.
const savedHeader = "from,to,cost"

// arrows are drawn between two names, where they would pass for a third.
var arrows = []string{"-", "--", "->", "-->", "<-", "<->", "=>", ">", "<", "→"}

// An edgeReader turns a table's rows into links.
type edgeReader struct {
	*table
	edgeColumns
	nodes    *nodeList
	directed bool
	links    []pathkit.Link
}

func readEdgeList(s *source, o settings) (recipe pathkit.GraphRecipe, err error) {
	t, err := openEdgeTable(s, o)
	if err != nil {
		return recipe, err
	}
	columns, err := t.edgeColumns(o)
	if err != nil {
		return recipe, err
	}
	nodes, err := openNodeList(o)
	if err != nil {
		return recipe, err
	}
	t.learnNumbers(columns.cost, columns.reverse)
	e := &edgeReader{table: t, edgeColumns: columns, nodes: nodes, directed: o.has(optDirected)}
	first := row{slices.Clone(t.sample[0].cells), t.sample[0].line}
	mayCount := t.header == nil && !o.has(optSkip) && len(first.cells) <= 3 &&
		isDigits(first.cell(0)) && isDigits(first.cell(1))
	if mayCount && len(first.cells) == 2 && e.cost >= 2 {
		return recipe, t.errorAt(first.line, "the cost is missing: if this row counts the nodes and edges, add %s",
			optSkip.advice(len(t.titles)+1))
	}
	if err := t.each(e.readRow); err != nil {
		return recipe, err
	}
	if mayCount && e.isCounted(first) {
		return recipe, t.askAboutFirstRow(first, "the counts of nodes and edges")
	}
	recipe = nodes.recipe()
	recipe.Links = e.links
	if t.header == nil && !o.has(optSkip, optNodes) && e.cost < 0 && !isNumber(first.cell(0)) &&
		firstStandsApart(e.links) {
		recipe.Unread = fmt.Sprintf("any header (the first row, %.40q to %.40q, is read as an edge)",
			first.cell(e.from), first.cell(e.to))
	}
	if e.cost >= 0 {
		recipe.CostSource = "column " + t.title(e.cost)
	}
	if e.reverse >= 0 {
		recipe.CostSource += ", and " + t.title(e.reverse) + " on the way back"
	}
	for _, title := range t.titles {
		credit, credited := strings.CutPrefix(title.cell(0), creditTitle)
		if credited {
			recipe.Credit = credit
		}
		if credited || title.cell(0) == exactTitle {
			return recipe, nil
		}
		t.noteDirection(strings.Join(title.cells, " "), title.line)
	}
	err = nodes.checkTwins(s, e.links)
	if err != nil || o.has(optDirected, optUndirected) || max(e.oneWay, e.reverse) >= 0 {
		return recipe, err
	}
	return recipe, t.checkTwoWay(recipe)
}

// openEdgeTable finds where the edges begin.
func openEdgeTable(s *source, o settings) (*table, error) {
	t, err := openTable(s, o, func(cells []string) bool { return !o.has(optSkip) && namesEnds(cells) })
	switch skip, _ := strconv.Atoi(o.value(optSkip)); {
	case err != nil:
		return nil, err
	case skip < 0 || skip > 0 && skip >= len(t.sample):
		return nil, s.errorAt(0, "the option %s must be from 0 to %d here", optSkip, len(t.sample)-1)
	case o.has(optSkip):
		t.titles, t.sample = t.sample[:skip], t.sample[skip:]
		t.width = usualWidth(t.sample)
	case t.header == nil && len(t.sample) > 0:
		if !o.has(optEnds) {
			err = t.checkNotMatrix(t.sample)
		}
		if t.findEdgeHeader(); t.header == nil {
			err = cmp.Or(err, t.checkNotNumbering())
		}
	}
	switch {
	case len(t.sample) == 0 && !o.has(optNodes):
		return nil, s.errorAt(0, "the file has no edges")
	case len(t.sample) == 0:
		t.sample = []row{{cells: t.header}} // which is passed over, as a repeated header is
	case t.header == nil && !o.has(optEnds) && slices.Contains(arrows, t.sample[0].cell(1)):
		return nil, s.errorAt(t.sample[0].line, "an edge is two names and a cost, with no %q between them: "+
			"add %s and, if the arrows mean one way, %s",
			t.sample[0].cell(1), optEnds.advice("1", "3"), optDirected.advice())
	}
	return t, err
}

// firstStandsApart reports whether the first link touches no other, as when it is a header that was not recognised.
// It can then change no route between the other nodes.
func firstStandsApart(links []pathkit.Link) bool {
	touches := func(link pathkit.Link) bool { return min(link.From, link.To) <= max(links[0].From, links[0].To) }
	return len(links) > 1 && !slices.ContainsFunc(links[1:], touches)
}

// isCounted reports whether the first row could give the numbers of nodes and of edges in the rest.
func (e *edgeReader) isCounted(first row) bool {
	if first.cell(1) != strconv.Itoa(len(e.links)-1) {
		return false
	}
	used := map[pathkit.ID]bool{}
	for _, link := range e.links[1:] {
		used[link.From], used[link.To] = true, true
	}
	nodes, _ := strconv.Atoi(first.cell(0))
	return len(used) > 0 && nodes >= len(used)
}

func (e *edgeReader) readRow(r row) error {
	from, errFrom := e.node(r, e.from)
	to, errTo := e.node(r, e.to)
	oneWay, errOneWay := e.isOneWay(r)
	cost, errCost := e.costIn(r, e.cost)
	back, errBack := e.costIn(r, e.reverse)
	if err := cmp.Or(errFrom, errTo, errOneWay, errCost, errBack, e.checkUnread(r)); err != nil {
		return err
	}
	if e.reverse < 0 || cost >= 0 {
		oneWay = oneWay || e.reverse >= 0 && back != cost
		e.links = push(e.links, pathkit.Link{From: from, To: to, Cost: cost, OneWay: oneWay})
	}
	if e.reverse >= 0 && back >= 0 && (back != cost || e.directed) {
		e.links = push(e.links, pathkit.Link{From: to, To: from, Cost: back, OneWay: true})
	}
	return e.checkGraphSize(len(e.nodes.names), len(e.links))
}

func (e *edgeReader) node(r row, column int) (pathkit.ID, error) {
	name := cellName(r.cell(column))
	if name == "" {
		return 0, e.errorAt(r.line, "an edge needs two nodes, but column %d is empty (cells are split at %q)",
			column+1, e.separator)
	}
	id, ok := e.nodes.find(name, r.line)
	if !ok {
		return 0, e.errorAt(r.line, "the node %.40q is not in %s", name, e.nodes.file)
	}
	return id, nil
}

func (e *edgeReader) costIn(r row, column int) (float64, error) {
	if column < 0 {
		return 1, nil
	}
	cost, err := e.number(r, column, "cost")
	if err != nil && !isNumber(r.cell(column)) {
		err = fmt.Errorf("%w: correct it or, for 1 an edge, add %s", err, optCost.advice(noCost))
	}
	return cost, err
}

func (e *edgeReader) checkUnread(r row) error {
	at := slices.IndexFunc(e.unread, func(i int) bool { return r.cell(i) != "" })
	if at < 0 {
		return nil
	}
	var all []any
	for _, i := range e.unread {
		all = append(all, e.reference(i))
	}
	column := e.unread[at]
	remedy := fmt.Sprintf("if it makes no difference, add %s; if every edge is one-way, add %s",
		optIgnore.advice(all...), optDirected.advice())
	if _, ok := oneWayWords[strings.ToLower(r.cell(column))]; ok {
		remedy += "; if yes or 1 in it marks a one-way edge, add " + optOneWay.advice(e.reference(column))
	}
	return e.errorAt(r.line, "column %s holds %.40q, which is not understood and could change the route: %s",
		e.title(column), r.cell(column), remedy)
}
