package mapfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// What a column, or a DOT attribute, may be called. The last two lists go by a name's last word.
var (
	costNames   = strings.Fields("cost weight distance length time dist duration km miles minutes")
	oneWayNames = []string{"oneway", "isoneway", "directed", "isdirected"}
	// These number the edges themselves. "Unnamed: 0" is an index that pandas has read back and saved again.
	rowNumberNames = strings.Fields("id osmid fid gid objectid index key no nr unnamed0")
	// These describe an edge, and cannot change a route.
	captionNames = strings.Fields(`name label line route street road note notes comment comments remark remarks
		description color colour geometry`)
)

// edgeColumns says where an edge list keeps what. A column that it lacks is -1.
type edgeColumns struct {
	from, to, cost, reverse, oneWay int
	unread                          []int // columns that could change a route, and so must be empty
}

// A columnChoice gives each column at most one job.
type columnChoice struct {
	*table
	free []int // the columns that have none yet
	err  error // the first mistake in an option
}

func (c *columnChoice) take(column int) int {
	c.free = slices.DeleteFunc(c.free, func(i int) bool { return i == column })
	return column
}

// takeNamed takes the columns that an option names.
func (c *columnChoice) takeNamed(names []string) (columns []int) {
	for _, name := range names {
		column, err := c.column(name)
		if err == nil && !slices.Contains(c.free, column) {
			err = c.errorAt(0, "the column %q is given two jobs", name)
		}
		c.err, columns = cmp.Or(c.err, err), append(columns, c.take(column))
	}
	return columns
}

// those returns the free columns that pass a test.
func (c *columnChoice) those(test func(int) bool) []int {
	return slices.DeleteFunc(slices.Clone(c.free), func(i int) bool { return !test(i) })
}

// takeFirst takes the column that an option names or, failing that, the first that passes a test, or -1.
func (c *columnChoice) takeFirst(named []int, test func(int) bool) int {
	return c.take(slices.Concat(named, c.those(test), []int{-1})[0])
}

func (t *table) edgeColumns(o settings) (e edgeColumns, err error) {
	c := &columnChoice{table: t}
	for i := range t.width {
		c.free = append(c.free, i)
	}
	c.takeNamed(o[optIgnore])
	ends, oneWay, reverse := c.takeNamed(o[optEnds]), c.takeNamed(o[optOneWay]), c.takeNamed(o[optReverse])
	var cost []int
	if o.value(optCost) != noCost {
		cost = c.takeNamed(o[optCost])
	}
	if c.err != nil {
		return e, c.err
	}
	e.oneWay = c.takeFirst(oneWay, c.saysOneWay)
	if ends == nil {
		ends, err = c.findEnds(cost != nil || len(c.those(c.isCostName)) > 0)
	}
	if err != nil {
		return e, err
	}
	e.from, e.to = c.take(ends[0]), c.take(ends[1])
	if !o.has(optCost) {
		cost, err = c.findCost()
	}
	e.cost = c.take(append(cost, -1)[0])
	stated := o.has(optDirected, optUndirected, optOneWay)
	e.reverse = c.takeFirst(reverse, func(i int) bool {
		return !o.has(optUndirected, optOneWay) && c.reverses(i, e.cost)
	})
	if o.has(optUndirected) || e.reverse >= 0 {
		e.oneWay = -1
	}
	// Choosing the cost settles the other columns of numbers, and stating the direction those of words.
	e.unread = c.those(func(i int) bool {
		wayBack := e.reverse < 0 && strings.HasPrefix(plainName(c.name(i)), "reverse")
		otherCost := o.has(optCost) && c.holdsAmounts(i) && !wayBack
		return !c.isRowNumber(i) && !c.isCaption(i) && !stated && !otherCost
	})
	for _, i := range c.those(c.isCaption) {
		for _, r := range t.sample {
			t.noteDirection(r.cell(i), r.line)
		}
	}
	return e, err
}

func (c *columnChoice) isBlank(i int) bool {
	return !slices.ContainsFunc(c.sample, func(r row) bool { return r.cell(i) != "" })
}

func (c *columnChoice) isCostName(i int) bool {
	return slices.Contains(costNames, plainName(c.name(i)))
}
func (c *columnChoice) isCaption(i int) bool {
	return slices.Contains(captionNames, lastWord(c.name(i)))
}

// isRowNumber includes the nameless first column that pandas and R write, and one headed "#".
func (c *columnChoice) isRowNumber(i int) bool {
	nameless := i == 0 && c.header != nil && (c.name(i) == "" || c.name(i) == "#")
	return nameless || slices.Contains(rowNumberNames, lastWord(c.name(i)))
}

// saysOneWay includes the Type column of Gephi.
func (c *columnChoice) saysOneWay(i int) bool {
	return slices.Contains(oneWayNames, plainName(c.name(i))) ||
		plainName(c.name(i)) == "type" && mostly(c.sample, i, func(cell string) bool {
			return strings.TrimPrefix(strings.ToLower(cell), "un") == "directed"
		})
}

// reverses reports whether a column is to another as pgRouting's reverse_cost is to cost.
func (c *columnChoice) reverses(i, cost int) bool {
	return cost >= 0 && plainName(c.name(i)) == "reverse"+plainName(c.name(cost))
}

// holdsAmounts is false of a column of -1, 0 and 1 alone, which may well mean yes and no.
func (c *columnChoice) holdsAmounts(i int) bool {
	isNoFlag := func(r row) bool { return !slices.Contains([]string{"", "-1", "0", "1"}, r.cell(i)) }
	return c.isCostName(i) || mostly(c.sample, i, hasDigit) && slices.ContainsFunc(c.sample, isNoFlag)
}

// findEnds is told whether the cost has a column already. If not, the last of three may be that.
func (c *columnChoice) findEnds(costed bool) ([]int, error) {
	named := findEnds(c.header, slices.Concat(endNames, looseEndNames))
	if named != nil && slices.Contains(c.free, named[0]) && slices.Contains(c.free, named[1]) {
		return named, nil
	}
	open := c.those(func(i int) bool {
		return !c.isCostName(i) && (len(c.free) == 2 || !c.isBlank(i) && !c.isRowNumber(i))
	})
	if len(open) > 2 {
		open = append(open[:2], slices.DeleteFunc(open[2:], c.isCaption)...)
	}
	words := slices.DeleteFunc(slices.Clone(open), func(i int) bool { return mostly(c.sample, i, isAmount) })
	switch {
	case len(open) < 2:
		return nil, c.errorAt(0, "an edge list needs two columns of nodes, best called from and to, "+
			"split by commas, semicolons, tabs or spaces")
	case len(words) == 2 && (words[1] == open[1] || c.shareNames(words[0], words[1])):
		return words, nil
	case len(open) > 2 && c.countsRows(open[0], open[1]):
		open = open[1:]
	case len(open) == 3 && c.header != nil && !c.shareNames(open[0], open[1]) && c.shareNames(open[1], open[2]):
		open = open[1:]
	case len(open) == 2, len(open) == 3 && !costed && (len(words) < 3 || c.header == nil):
		return open[:2], nil
	}
	return nil, c.errorAt(0, "it is not clear which two columns are the ends (%s): name them, as with %s",
		c.columnList(), optEnds.advice(c.reference(open[0]), c.reference(open[1])))
}

// shareNames reports whether some cell is in both columns, as the nodes on a route are.
func (c *columnChoice) shareNames(a, b int) bool {
	return slices.ContainsFunc(c.sample, func(r row) bool {
		return r.cell(a) != "" &&
			slices.ContainsFunc(c.sample, func(other row) bool { return other.cell(b) == r.cell(a) })
	})
}

// countsRows reports whether a column counts up from 0 or 1, and not because each edge begins where the last ended.
func (c *columnChoice) countsRows(column, next int) bool {
	first, chained := slices.Index([]string{"0", "1"}, c.sample[0].cell(column)), true
	for i, r := range c.sample {
		if first < 0 || r.cell(column) != strconv.Itoa(first+i) || c.width == 3 && strings.Contains(r.cell(2), ".") {
			return false
		}
		chained = chained && (i == 0 || r.cell(column) == c.sample[i-1].cell(next))
	}
	return len(c.sample) > 2 && !chained
}

// findCost returns the one column that can be the cost, or none if every edge costs 1.
func (c *columnChoice) findCost() ([]int, error) {
	named := c.those(c.isCostName)
	found := c.those(func(i int) bool {
		if len(named) > 0 {
			return c.isCostName(i) ||
				c.holdsAmounts(i) && !c.isRowNumber(i) && !c.isCaption(i) && !c.reverses(i, named[0])
		}
		return !c.isRowNumber(i) && (mostly(c.sample, i, isAmount) || !c.isCaption(i) && mostly(c.sample, i, hasDigit))
	})
	if len(found) < 2 {
		return found, nil
	}
	var titles []string
	for _, i := range found {
		titles = append(titles, c.title(i))
	}
	likeliest := append(named, found[0])[0]
	other := slices.DeleteFunc(found, func(i int) bool { return i == likeliest })[0]
	return nil, c.errorAt(0, "it is not clear which of the columns %s is the cost: name it, as with %s; "+
		"if another is the cost of the way back, also add %s; for 1 an edge, add %s", shortList(titles),
		optCost.advice(c.reference(likeliest)), optReverse.advice(c.reference(other)), optCost.advice(noCost))
}
