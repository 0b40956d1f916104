package mapfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/pathkit"
)

// What the columns of a node table may be called, the likeliest first.
var (
	idNames        = []string{"id", "nodeid", "osmid", "node", "code", "iata", "key"}
	latitudeNames  = []string{"latitude", "lat"}
	longitudeNames = []string{"longitude", "lon", "lng", "long"}
)

// A nodeList is an edge list's nodes. Without a node table, it grows as they are met.
type nodeList struct {
	nodeNames
	file       string // the node table, or ""
	labels     []string
	byLabel    map[string]pathkit.ID
	points     []pathkit.Point
	geographic bool
}

func openNodeList(o settings) (*nodeList, error) {
	switch {
	case o.has(optNodes):
		return withFile(o.value(optNodes), func(s *source) (*nodeList, error) { return readNodeTable(s, o) })
	case o.has(optNameBy):
		return nil, fmt.Errorf("the option %s needs %s too", optNameBy, optNodes)
	}
	return &nodeList{nodeNames: newNodeNames(o)}, nil
}

// find numbers a node, which an edge may give by its id or by its name in the table.
func (n *nodeList) find(name string, line int) (pathkit.ID, bool) {
	if n.file == "" {
		return n.add(name, line), true
	}
	id, ok := n.ids[name]
	if ok {
		return id, true
	}
	if n.byLabel == nil {
		n.byLabel = make(map[string]pathkit.ID, len(n.labels))
		for id, label := range n.labels {
			n.byLabel[label] = pathkit.ID(id)
		}
	}
	id, ok = n.byLabel[name]
	return id, ok
}

func (n *nodeList) recipe() pathkit.GraphRecipe {
	r := pathkit.GraphRecipe{Names: n.names, Points: n.points, Geographic: n.geographic}
	if n.labels != nil {
		r.Names = n.labels
	}
	return r
}

func namesNodeColumns(cells []string) bool {
	headings := slices.Concat(idNames, latitudeNames, longitudeNames, []string{"name", "label", "x"})
	return firstCalled(cells, headings...) >= 0 && !slices.ContainsFunc(cells, isNumber)
}

func readNodeTable(s *source, o settings) (*nodeList, error) {
	t, err := openTable(s, o, namesNodeColumns)
	if err != nil {
		return nil, err
	}
	if t.header == nil {
		return nil, s.errorAt(0, "a node table needs a header, with an id or a name, and latitude and longitude or x and y")
	}
	key, label := firstCalled(t.header, idNames...), firstCalled(t.header, "name", "label")
	if key < 0 { // Such as "stop_id" or "city".
		positions := slices.Concat(latitudeNames, longitudeNames, []string{"x", "y"})
		key = slices.IndexFunc(t.header, func(name string) bool {
			return name != "" && !slices.Contains(positions, plainName(name))
		})
	}
	if key < 0 {
		return nil, s.errorAt(0, "a node table needs a column of ids or names, but %s", t.columnList())
	}
	if o.has(optNameBy) {
		if label, err = t.column(o.value(optNameBy)); err != nil {
			return nil, err
		}
	}
	x, y, geographic, err := t.positionColumns()
	if err != nil {
		return nil, err
	}
	n := &nodeList{nodeNames: newNodeNames(o), file: s.name, geographic: geographic}
	err = t.each(func(r row) error {
		id, known := cellName(r.cell(key)), len(n.names)
		if id == "" {
			return s.errorAt(r.line, "the node has no %.40q", t.header[key])
		}
		if int(n.add(id, r.line)) < known {
			return s.errorAt(r.line, "the node %.40q is listed twice", id)
		}
		if label >= 0 && label != key {
			n.labels = push(n.labels, strings.Clone(cellName(r.cell(label))))
		}
		if x >= 0 {
			point, err := t.position(r, x, y, geographic)
			if n.points = push(n.points, point); err != nil {
				return err
			}
		}
		return s.checkGraphSize(len(n.names), 0)
	})
	if err == nil && n.labels != nil {
		n.labels = labelled(n.names, n.labels)
	}
	return n, err
}

// positionColumns returns -1 for both if the table has no positions.
func (t *table) positionColumns() (x, y int, geographic bool, err error) {
	x, y = firstCalled(t.header, longitudeNames...), firstCalled(t.header, latitudeNames...)
	if geographic = x >= 0 || y >= 0; !geographic {
		x, y = firstCalled(t.header, "x"), firstCalled(t.header, "y")
	}
	if (x < 0) != (y < 0) {
		return 0, 0, false, t.errorAt(0, "a position needs latitude and longitude, or x and y, but %s", t.columnList())
	}
	t.learnNumbers(x, y)
	return x, y, geographic, nil
}

func (t *table) position(r row, x, y int, geographic bool) (p pathkit.Point, err error) {
	if geographic {
		if p, err = parseLatLon(r.cell(y), r.cell(x)); err != nil {
			return p, t.errorAt(r.line, "%w", err)
		}
		return p, nil
	}
	if p.X, err = t.number(r, x, "x"); err == nil {
		p.Y, err = t.number(r, y, "y")
	}
	return p, err
}

// flipped turns y from running upwards, as in DOT and DIMACS, to downwards, as in figures, or back.
func flipped(p pathkit.Point) pathkit.Point {
	return pathkit.Point{X: p.X, Y: 0 - p.Y}
}
