package mapfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Option adjusts how a file is read or saved. One that does not apply to the
// file's format is an error, so that none is ever ignored.
type Option func(settings)

// settings holds the options that were given, with their arguments.
type settings map[optionName][]string

// An optionName is what an option is called in a cell, and on the command line.
type optionName struct{ function, flag string }

var (
	optEnds       = optionName{"Ends", "--ends"}
	optCost       = optionName{"Cost", "--cost"}
	optReverse    = optionName{"ReverseCost", "--reverse-cost"}
	optDirected   = optionName{"Directed", "--directed"}
	optUndirected = optionName{"Undirected", "--undirected"}
	optOneWay     = optionName{"OneWay", "--oneway"}
	optIgnore     = optionName{"Ignore", "--ignore"}
	optSkip       = optionName{"SkipRows", "--skip"}
	optMerge      = optionName{"MergeNames", "--merge-names"}
	optExact      = optionName{"ExactNames", "--exact-names"}
	optNodes      = optionName{"NodeTable", "--nodes"}
	optNameBy     = optionName{"NameBy", "--name-by"}
	optDecimal    = optionName{"DecimalMark", "--decimal"}
	optOnFoot     = optionName{"OnFoot", "--foot"}
	optConnected  = optionName{"Connected", "--connected"}
	optColours    = optionName{"OtherColours", "--colours"}
	optMapOnly    = optionName{function: "MapOnly"}
)

// noCost is the argument of [Cost] that makes every edge cost 1.
const noCost = "none"

// Ends says which two columns of an edge list hold the nodes, by name or by number from 1.
func Ends(from, to string) Option { return optEnds.set(from, to) }

// Cost says what an edge costs: a column of an edge list, by its name or its number
// from 1; an attribute of a DOT graph; or, for OpenStreetMap, "length" in metres,
// which is the default, or "time" in seconds. With "none", every edge costs 1.
func Cost(name string) Option { return optCost.set(name) }

// ReverseCost names the column of an edge list that holds the cost of the way back. As in
// pgRouting, a negative number in it, or in the cost, then means that there is no such edge.
func ReverseCost(column string) Option { return optReverse.set(column) }

// Directed makes each row of an edge list a one-way edge.
func Directed() Option { return optDirected.set() }

// Undirected makes each row of an edge list a two-way edge, whatever the file says.
func Undirected() Option { return optUndirected.set() }

// OneWay names the column of an edge list in which yes, true or 1 marks a one-way edge.
func OneWay(column string) Option { return optOneWay.set(column) }

// Ignore says that these columns of an edge list, or DOT attributes, make no difference to a route.
func Ignore(names ...string) Option {
	return func(o settings) { o[optIgnore] = append(o[optIgnore], names...) }
}

// SkipRows says that an edge list's edges begin after n rows, not counting comments
// and blank ones. No row is then taken for a header, so columns go by number.
func SkipRows(n int) Option { return optSkip.set(strconv.Itoa(n)) }

// MergeNames makes one node of names such as Mill and mill, or 7, 07 and 7.0. It keeps the first spelling.
func MergeNames() Option { return optMerge.set() }

// ExactNames keeps apart the names that [MergeNames] would merge.
func ExactNames() Option { return optExact.set() }

// NodeTable names a second file, which lists the nodes: a table of names and
// positions for an edge list, or the .co file of a DIMACS graph. [SaveGraph] writes one.
func NodeTable(path string) Option { return optNodes.set(path) }

// NameBy names the nodes after a column of the node table, or a DOT attribute such
// as "label". Nodes that would share a name get their id added in brackets.
func NameBy(column string) Option { return optNameBy.set(column) }

// DecimalMark says whether an edge list writes decimals with '.' or ',', for a file
// in which a number such as 1,234 could be read in both ways.
func DecimalMark(mark rune) Option { return optDecimal.set(string(mark)) }

// OnFoot reads from OpenStreetMap the ways that one may walk, in place of those that one may drive.
func OnFoot() Option { return optOnFoot.set() }

// Connected keeps only the largest part of a graph in which every node can reach every
// other. A street map has many scraps at its edges, and [Nearest] may land on one.
func Connected() Option { return optConnected.set() }

// MapOnly lets a save leave out the start, the goal, a graph's own h and a grid's settings
// (its moves, neighbour order and marsh cost) where the format has no place for them.
func MapOnly() Option { return optMapOnly.set() }

func (n optionName) set(args ...string) Option { return func(o settings) { o[n] = args } }

func (n optionName) String() string {
	if n.flag == "" {
		return n.function
	}
	return n.function + " (" + n.flag + ")"
}

// advice spells the option out as it is typed, both as a flag and in Go.
func (n optionName) advice(args ...any) string {
	var words, literals []string
	for _, arg := range args {
		literals = append(literals, fmt.Sprintf("%#v", arg))
		if mark, ok := arg.(rune); ok {
			arg, literals[len(literals)-1] = string(mark), strconv.QuoteRune(mark)
		}
		words = append(words, fmt.Sprint(arg))
	}
	value := strings.Join(words, ",")
	if strings.Trim(value, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,") != "" {
		value = "'" + strings.NewReplacer("'", `'\''`, "\n", " ").Replace(value) + "'"
	}
	flag := strings.TrimSpace(n.flag + " " + value)
	return fmt.Sprintf("%s or mapfile.%s(%s)", flag, n.function, strings.Join(literals, ", "))
}

func newSettings(options []Option) settings {
	o := settings{}
	for _, option := range options {
		option(o)
	}
	return o
}

// has reports whether any of these options was given.
func (o settings) has(names ...optionName) bool {
	return slices.ContainsFunc(names, func(name optionName) bool { _, ok := o[name]; return ok })
}

// value returns an option's only argument, or "".
func (o settings) value(name optionName) string { return strings.Join(o[name], "") }

// rivals are options that answer the same question, so that only one of a group may be given.
var rivals = [][]optionName{
	{optDirected, optUndirected, optOneWay, optReverse}, {optMerge, optExact}, {optMerge, optNodes},
}

// only returns an error if an option was given that is not one of these, or that contradicts another.
func (o settings) only(task string, allowed ...optionName) error {
	for name := range o {
		if !slices.Contains(allowed, name) {
			return fmt.Errorf("the option %s does not apply to %s", name, task)
		}
	}
	for _, group := range rivals {
		given := slices.DeleteFunc(slices.Clone(group), func(name optionName) bool { return !o.has(name) })
		if len(given) > 1 {
			return fmt.Errorf("the options %s and %s cannot be given together", given[0], given[1])
		}
	}
	return nil
}
