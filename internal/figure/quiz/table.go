package quiz

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

type id = pathkit.ID

// rules are one round of one game. They lay the table at the start and after each move.
type rules interface {
	// begin says why, if the game makes no sense on the table's map.
	begin() error
	play(move)
}

// A move is one that the table offered: "pick" or "choose" with n, "answer" with text, or an action.
type move struct {
	op   string
	n    int
	text string
}

// A table is a round as it stands, whatever the size and theme in which it is drawn.
type table struct {
	View // all but what depends on the painting

	source   *scene.Map   // what world was built from
	world    *scene.World // nil for a question with no map
	searches []pathkit.Algorithm
	round    int // counted from 0; it varies what is asked of a map

	// The first search, and by id its estimates and the true costs. Questions have none.
	log      *events.Log
	h, truth []float64

	panes    []*pane
	targets  []id // what may be picked on the first pane, in order of id
	describe func(id) string
	missed   string // what to say when something else is picked
	moves    []Move // those that have counted
}

// Games search many times over, and in the browser.
const mostNodes = 128 * 128

// firstSearch runs the search that every game starts from.
func (t *table) firstSearch() (err error) {
	if t.world == nil || len(t.searches) == 0 {
		return errDamaged
	}
	if t.world.Nodes > mostNodes {
		return fmt.Errorf("a game takes a map of up to %d %ss, and this one has %d", mostNodes, t.noun(), t.world.Nodes)
	}
	if t.world.HasManyEnds() {
		return errors.New("a game takes a map with one start and one goal, and this one has more")
	}
	t.log, err = t.world.Record(t.searches[0])
	if err != nil {
		return err
	}
	if t.log.Result.Steps == 0 {
		return errors.New("a game needs a route of at least one step from the start to the goal, and this map has none")
	}
	t.h, t.truth, _, err = t.world.Audit(t.searches[0].Heuristic)
	return err
}

// small refuses a map on which the numbers could not be read.
func (t *table) small() error {
	if g := t.world.Grid; g != nil && (g.Width() > 16 || g.Height() > 12) || g == nil && t.world.Nodes > 30 {
		return errors.New("this game writes numbers on the map, so it takes a grid of up to 16 × 12 cells or a graph " +
			"of up to 30 nodes")
	}
	return nil
}

// show puts searches on the table, to be watched from their first step.
func (t *table) show(panes ...*pane) {
	t.panes, t.Last = panes, 0
	for _, p := range panes {
		if p.Playback != nil {
			p.plays, t.Last = true, max(t.Last, p.Last())
		}
	}
	t.Step = t.Last
	t.Showing++
}

// finish ends the round.
func (t *table) finish(reply Note, panes ...*pane) {
	t.Reply, t.Field, t.Actions, t.targets, t.Over = reply, nil, nil, nil, true
	for i := range t.Choices {
		t.Choices[i].Closed = true
	}
	t.show(panes...)
}

// score sets the readouts, from labels and values in turn.
func (t *table) score(pairs ...string) {
	t.Scores = nil
	for i := 0; i < len(pairs); i += 2 {
		t.Scores = append(t.Scores, scene.Readout{Label: pairs[i], Value: pairs[i+1]})
	}
}

func (t *table) offer(choices ...string) {
	for _, text := range choices {
		t.Choices = append(t.Choices, Choice{Text: text, Node: pathkit.None})
	}
}

func (t *table) name(node id) string { return t.world.Board().Name(node) }

// cheapest is the cost of a cheapest route.
func (t *table) cheapest() float64 { return t.truth[t.log.Result.Path[0]] }

func (t *table) noun() string { return t.world.Noun() }

func outOf(n, all int) string { return strconv.Itoa(n) + " of " + strconv.Itoa(all) }

func toneOf(right bool) Tone {
	if right {
		return Right
	}
	return Wrong
}

// spread takes at most n of the items, evenly spaced. Each round starts further along.
func spread(items []id, n, round int) []id {
	if len(items) <= n {
		return items
	}
	taken := make([]id, n)
	for i := range taken {
		from, to := i*len(items)/n, (i+1)*len(items)/n
		taken[i] = items[from+(round+(to-from)/2)%(to-from)]
	}
	return taken
}
