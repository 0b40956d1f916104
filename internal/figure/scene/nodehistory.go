package scene

import (
	"cmp"
	"sort"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/board"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// HistoryView is all that happens to one node in a pane's search. However long that is, it holds only a window of it.
type HistoryView struct {
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Count   int    `json:"count"`
	// Current is the last entry to have happened, or -1.
	Current int `json:"current"`
	// Entries are those from the one numbered First.
	First   int            `json:"first"`
	Entries []HistoryEntry `json:"entries"`
}

// HistoryEntry is one thing that happens to a node.
type HistoryEntry struct {
	Step int    `json:"step"`
	What string `json:"what"`
	// Role is that of a [Chip], or "dropped".
	Role   string `json:"role"`
	Detail string `json:"detail"`
}

// The page shows fewer entries at once than a third of this.
const historyWindow = 24

// A nodeHistory is the history of a subject in one pane.
type nodeHistory struct {
	of             subject
	happenings     []events.Happening
	words          []string // by happening
	summary        string
	first, current int
}

func (p *pane) historyOf(of subject) *nodeHistory {
	if p.history != nil && p.history.of == of {
		return p.history
	}
	h := &nodeHistory{of: of, happenings: p.History(p.nodesOf(of)...), current: -1}
	if p.Log.Style.Walks {
		p.history = h.ofWalk()
		return h
	}
	counts, latest, settled := map[string]int{}, map[sideNode]events.Event{}, map[sideNode]int{}
	for _, e := range h.happenings {
		node := sideNode{e.Backward, e.Node}
		word := historyWords[e.Kind]
		_, known := latest[node]
		if e.Kind == events.Improved && p.value(e.Event) > p.value(latest[node]) {
			word = "raised"
		}
		counts[word]++
		if e.Kind == events.Settled {
			settled[node]++
		}
		switch {
		case word == "settled" && settled[node] > 2:
			word += " again, ×" + strconv.Itoa(settled[node])
		case word == "seen" && known || word == "settled" && settled[node] == 2:
			word += " again"
		}
		h.words, latest[node] = append(h.words, word), e.Event
	}
	var parts []string
	for _, word := range []string{"seen", "improved", "settled", "dropped"} {
		if n := counts[word]; n > 0 {
			parts = append(parts, word+" "+howOften(n))
		}
	}
	h.summary, p.history = cmp.Or(strings.Join(parts, ", "), "the search never comes here"), h
	return h
}

func howOften(n int) string {
	return cmp.Or(map[int]string{1: "once", 2: "twice"}[n], number.Count(n, "time"))
}

var historyWords = map[events.Kind]string{
	events.Discovered: "seen", events.Reopened: "seen", events.Duplicated: "seen", events.Improved: "improved",
	events.Settled: "settled", events.Skipped: "passed over", events.Dropped: "dropped", events.Joined: "sides join",
}

// follow finds the entry of a step, and moves the window there if it is another one.
func (h *nodeHistory) follow(step int) {
	current := sort.Search(len(h.happenings), func(i int) bool { return h.happenings[i].Step > step }) - 1
	if h.current >= 0 && h.happenings[h.current].Step == step || current == h.current {
		return // Of several entries in one step, the reader may have chosen any.
	}
	h.current = current
	h.scrollTo(current)
}

// scrollTo puts an entry in the middle of the window.
func (h *nodeHistory) scrollTo(entry int) {
	h.first = max(0, min(len(h.happenings)-historyWindow, entry-historyWindow/2))
}

// viewHistory gives the history of the selected subject, and rings its places.
func (s *Session) viewHistory(p *pane, shown projection, look *board.Look) *HistoryView {
	if s.selected == nil || p.Playback == nil {
		return nil
	}
	of := s.selected.subject
	for _, place := range shown.placesOf(of) {
		look.Rings = append(look.Rings, board.Ring{Node: place, Color: s.theme.Ink})
	}
	h := p.historyOf(of)
	h.follow(p.Step())
	view := &HistoryView{Title: board.OneLine(of.state), Summary: h.summary, Count: len(h.happenings)}
	if of.state == "" {
		view.Title = s.mapOf(p).Board().Name(of.node)
	}
	view.First, view.Current, view.Entries = h.first, h.current, []HistoryEntry{}
	for i := h.first; i < min(view.Count, h.first+historyWindow); i++ {
		view.Entries = append(view.Entries, p.historyEntry(h.happenings[i], h.words[i], p.States != nil && of.state == ""))
	}
	return view
}

func (p *pane) historyEntry(e events.Happening, what string, namesState bool) HistoryEntry {
	entry := HistoryEntry{Step: e.Step, What: what, Role: "dropped"}
	var details []string
	if namesState {
		details = append(details, p.name(e.Node))
	}
	switch {
	case e.Kind == events.Joined:
		entry.Role, details = "plain", append(details, "for "+number.Text(e.G)+" in all")
	case p.numbered(e.Event) && p.Log.Style.Sums():
		details = append(details, "f = "+p.sum(e.Event, 2, "+")+" = "+number.Text(p.value(e.Event)))
	case p.numbered(e.Event):
		details = append(details, p.numberText(e.Event))
	}
	if e.Kind == events.Settled {
		entry.Role = "settled"
	}
	if e.Kind.Enters() {
		entry.Role = "waiting"
		if e.Parent != pathkit.None {
			details = append(details, "from "+p.name(e.Parent))
		}
	}
	if e.Backward && e.Kind != events.Joined {
		details = append(details, "by the goal's side")
	}
	if e.Step == 0 && p.Has(events.Resumed) {
		details = append(details, "in the earlier search")
	}
	entry.Detail = strings.Join(details, ", ")
	return entry
}
