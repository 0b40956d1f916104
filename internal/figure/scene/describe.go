package scene

import (
	"errors"
	"fmt"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/layout"
	"github.com/pathlab-go/pathlab/pathkit"
)

// What a figure can hold. A browser replays the whole search, so its memory sets the limits.
const (
	mostCells    = 2048 * 2048
	mostNodes    = 500_000
	mostSearches = 8
)

// A followed search that is too long to store whole is shown as far as this step.
const stepsOfALongSearch = 20_000

// Describe returns the spec of some searches on a map. A search that the browser
// cannot repeat, because it holds a learner's function, is run now and recorded.
func Describe(of AnyMap, searchers ...Searcher) (spec Spec, err error) {
	m, err := pathkit.Untype(of)
	if err != nil {
		return spec, err
	}
	if len(searchers) > mostSearches {
		return spec, fmt.Errorf("%d searches are too many to play side by side: pass at most %d, or use Compare",
			len(searchers), mostSearches)
	}
	spec.Map, err = describeMap(m.Map)
	if err != nil {
		return spec, err
	}
	if isSpace(m) && len(searchers) == 0 {
		return spec, errors.New("a space is drawn as far as a search explores it, so pass a search such as pathkit.BFS()")
	}
	room := mostRecordedBytes
	for _, s := range searchers {
		if err := s.Err(); err != nil && s.Function == nil {
			return spec, err
		}
		search := Search{Algorithm: s.Algorithm}
		if isSpace(m) || s.Own() {
			search, err = record(m, s, room)
			if err != nil {
				return spec, err
			}
			room -= search.Recording.size()
		}
		spec.Searches = append(spec.Searches, search)
	}
	return spec, nil
}

// AnyMap is a [pathkit.Map] with nodes of any type.
type AnyMap interface{ Err() error }

func isSpace(m pathkit.Untyped) bool {
	switch m.Map.(type) {
	case *pathkit.Grid, *pathkit.Graph:
		return false
	}
	return true
}

// Record runs a searcher on a map now, and returns the pane that replays it.
func Record(of AnyMap, s Searcher) (Search, error) {
	m, err := pathkit.Untype(of)
	if err != nil {
		return Search{}, err
	}
	return record(m, s, mostRecordedBytes)
}

// record is Record for a grid's or a graph's recording that must fit in the given number of bytes.
func record(m pathkit.Untyped, s Searcher, room int) (Search, error) {
	if s.Function == nil && !isSpace(m) {
		return recordWithin(room, m, s.Algorithm)
	}
	trace, err := s.trace(m)
	if err != nil && (trace == nil || !errors.Is(err, pathkit.ErrBudget)) {
		return Search{}, err
	}
	ending := ending{trace.String(), err}
	if isSpace(m) {
		return recordStates(s, trace.Log, trace.Node, ending)
	}
	return fitted(s.Algorithm, trace.Log, room, ending), nil
}

// An ending is how a search ended: its result in words, or why it was stopped.
type ending struct {
	summary string
	stopped error
}

// recorded returns the pane of a log, which says so if the log is not the whole search.
func (e ending) recorded(a pathkit.Algorithm, log *events.Log) Search {
	search := Recorded(a, log)
	switch {
	case e.stopped != nil:
		search.Note = fmt.Sprintf("The first %d steps are drawn. In the end, %v.", log.Replay().Last(), e.stopped)
		search.Stopped = log.Style.Followed
	case log.Cut:
		search.Note = fmt.Sprintf("Only the first %d steps are drawn. The whole search: %v.", log.Replay().Last(), e.summary)
	}
	return search
}

// fitted records a followed search whole if there is room, and else its beginning.
func fitted(a pathkit.Algorithm, log *events.Log, room int, e ending) Search {
	if !log.Cut {
		if whole := e.recorded(a, log); whole.Recording.size() <= room {
			return whole
		}
	}
	return e.recorded(a, log.First(stepsOfALongSearch))
}

// recordWithin records one of pathkit's searches of a grid or a graph, and gives up as soon as it exceeds the room.
func recordWithin(room int, m pathkit.Untyped, a pathkit.Algorithm) (_ Search, err error) {
	p := newPacker(a.Style())
	p.Result, err = m.Run(a, func(e events.Event) bool {
		p.add(e)
		return len(p.Events) <= room
	})
	if len(p.Events) > room {
		return Search{}, tooLong(a)
	}
	return Search{Algorithm: a, Recording: &p.Recording}, err
}

func describeMap(m any) (Map, error) {
	switch m := m.(type) {
	case *pathkit.Grid:
		if m.Width()*m.Height() > mostCells {
			return Map{}, fmt.Errorf("a grid of %d × %d is too large to draw, the limit being 2048 × 2048 cells: pathkit.Solve can still search it", m.Width(), m.Height())
		}
		r := m.Recipe()
		return Map{Grid: &r}, nil
	case *pathkit.Graph:
		r := m.Recipe()
		if len(r.Names) > mostNodes || len(r.Links) > 4*mostNodes {
			return Map{}, fmt.Errorf("a graph of %d nodes and %d edges is too large to draw, the limits being %d and %d: pathkit.Solve can still search it",
				len(r.Names), len(r.Links), mostNodes, 4*mostNodes)
		}
		if r.Points == nil {
			return Map{Graph: &r, Layout: layout.Graph(m)}, nil
		}
		return Map{Graph: &r}, nil
	}
	return Map{}, nil
}
