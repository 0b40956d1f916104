package mapfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pathlab-go/pathlab/pathkit"
)

// nodeNames numbers nodes in order of first appearance, and notices one name spelt in two ways.
type nodeNames struct {
	ids          map[string]pathkit.ID
	names        []string
	lines        []int32 // where each was first met
	merge, exact bool    // as the options say
}

func newNodeNames(o settings) nodeNames {
	// A node table lists each name on purpose.
	return nodeNames{ids: map[string]pathkit.ID{}, merge: o.has(optMerge), exact: o.has(optExact, optNodes)}
}

func (r *nodeNames) add(name string, line int) pathkit.ID {
	key := name
	if r.merge {
		key = plainSpelling(name)
	}
	id, known := r.ids[key]
	if !known {
		name = strings.Clone(name) // or it would keep its whole line in memory
		if !r.merge {
			key = name
		}
		id = pathkit.ID(len(r.names))
		r.ids[key], r.names, r.lines = id, push(r.names, name), push(r.lines, int32(line))
	}
	return id
}

// plainSpelling undoes what a typist or a data frame does to a name: case, accents,
// full-width letters, doubled spaces, a full stop at the end, 007 and 7.0.
func plainSpelling(name string) string {
	if !isASCII(name) {
		name = strings.Map(func(r rune) rune {
			if r >= '\u0300' && r <= '\u036f' { // the combining accents
				return -1
			}
			return r
		}, norm.NFKD.String(name))
	}
	if whole := strings.TrimSuffix(name, ".0"); isDigits(whole) {
		return cmp.Or(strings.TrimLeft(whole, "0"), "0")
	}
	if strings.Contains(name, "  ") {
		name = strings.Join(strings.Fields(name), " ")
	}
	return strings.ToLower(strings.TrimSuffix(name, "."))
}

// findTwins returns two nodes whose names differ only in spelling. Two that a link joins are plainly meant to be two.
func findTwins(names []string, links []pathkit.Link) (pair [2]pathkit.ID, found bool) {
	if !slices.ContainsFunc(names, func(name string) bool { return name != plainSpelling(name) }) {
		return pair, false // Numbered nodes, as the largest graphs have, need no map.
	}
	first, twins := make(map[string]pathkit.ID, len(names)), map[[2]pathkit.ID]bool{}
	for id, name := range names {
		plain := plainSpelling(name)
		if twin, ok := first[plain]; ok {
			twins[[2]pathkit.ID{twin, pathkit.ID(id)}] = true
		} else {
			first[plain] = pathkit.ID(id)
		}
	}
	for i := 0; i < len(links) && len(twins) > 0; i++ {
		delete(twins, [2]pathkit.ID{min(links[i].From, links[i].To), max(links[i].From, links[i].To)})
	}
	for twin := range twins {
		if !found || twin[1] < pair[1] {
			pair, found = twin, true
		}
	}
	return pair, found
}

// checkTwins refuses names that may be one node, since the graph would fall apart there unnoticed.
func (r *nodeNames) checkTwins(s *source, links []pathkit.Link) error {
	if r.merge || r.exact {
		return nil
	}
	pair, found := findTwins(r.names, links)
	if !found {
		return nil
	}
	return s.errorAt(int(r.lines[pair[1]]), "%.40q and %.40q may be the same node: if so, add %s; if not, add %s",
		r.names[pair[0]], r.names[pair[1]], optMerge.advice(), optExact.advice())
}

// labelled returns a name for each node: its label, with its id if others share the label.
func labelled(ids, labels []string) []string {
	uses := make(map[string]int, len(ids))
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = cmp.Or(labels[i], id)
		uses[names[i]]++
	}
	for i, name := range names {
		if uses[name] > 1 {
			names[i] = fmt.Sprintf("%s (%s)", name, ids[i])
		}
	}
	return names
}
