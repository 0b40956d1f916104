package mapfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pathlab-go/pathlab/pathkit"
)

// A roster numbers nodes in order of first appearance, and notices one name spelt in two ways.
type roster struct {
	ids          map[string]pathkit.ID
	names        []string
	merge, exact bool                  // as the options say
	respelt      map[string]pathkit.ID // by plain spelling, the nodes whose own is another
	twins        map[[2]pathkit.ID]int // nodes whose names differ only in spelling, and the line of the later
}

func newRoster(o settings) roster {
	return roster{
		ids: map[string]pathkit.ID{}, respelt: map[string]pathkit.ID{}, twins: map[[2]pathkit.ID]int{},
		merge: o.has(optMerge), exact: o.has(optExact, optNodes), // A node table lists each name on purpose.
	}
}

func (r *roster) add(name string, line int) pathkit.ID {
	id, known := r.ids[name]
	if known {
		return id
	}
	name = strings.Clone(name) // or it would keep its whole line in memory
	id = pathkit.ID(len(r.names))
	if !r.exact {
		plain := plainSpelling(name)
		twin, found := r.respelt[plain]
		if !found && plain != name {
			twin, found = r.ids[plain]
		}
		switch {
		case found && r.merge:
			r.ids[name] = twin
			return twin
		case found:
			r.twins[[2]pathkit.ID{twin, id}] = line
		case plain != name:
			r.respelt[plain] = id
		}
	}
	r.ids[name], r.names = id, push(r.names, name)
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

// checkTwins refuses names that may be one node, since the graph would fall apart
// there unnoticed. Two that an edge joins are plainly meant to be two.
func (r *roster) checkTwins(s *source, links []pathkit.Link) error {
	for i := 0; i < len(links) && len(r.twins) > 0; i++ {
		delete(r.twins, [2]pathkit.ID{min(links[i].From, links[i].To), max(links[i].From, links[i].To)})
	}
	if len(r.twins) == 0 {
		return nil
	}
	byLater := func(a, b [2]pathkit.ID) int { return cmp.Compare(a[1], b[1]) }
	first := slices.MinFunc(slices.Collect(maps.Keys(r.twins)), byLater)
	return s.errorAt(r.twins[first], "%.40q and %.40q may be the same node: if so, add %s; if not, add %s",
		r.names[first[0]], r.names[first[1]], optMerge.advice(), optExact.advice())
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
