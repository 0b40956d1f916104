package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/board"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/pathkit"
)

// display is how the reader looks at a figure. None of it changes the searches, and none is kept.
type display struct {
	backdrop *World
	overlay  *overlay
	switched map[int]bool // by pane: whether it has been switched from the form that the figure opens in
	more     bool         // whether all counters, lists and keys show
	selected *selection
}

// A selection is the subject whose history shows.
type selection struct {
	subject
	nodes int // of the map that it was chosen on
}

// A pointer is the place that the mouse or the keyboard's cursor is on.
type pointer struct {
	pane   int
	node   ID
	byKeys bool
}

// inspect carries out a command that only changes what the reader looks at, and reports whether it was one.
func (s *Session) inspect(c Command, p *pane) bool {
	switch c.Op {
	case "hover":
		s.pointer = pointer{pane: c.Pane, node: s.projection(p).board().NodeAt(p.camera, c.X, c.Y)}
	case "leave":
		s.pointer.node = pathkit.None
	case "cursor":
		s.moveCursor(c, p)
	case "zoom":
		s.setCamera(p, p.camera.ZoomAt(c.X, c.Y, c.Value))
	case "pan":
		s.setCamera(p, p.camera.Pan(c.X, c.Y))
	case "more":
		s.more = !s.more
	case "switch":
		s.switchForm(c.Pane)
	case "select":
		s.selectPointed()
	case "deselect":
		s.selected = nil
	case "scrollHistory", "seekEntry":
		s.moveInHistory(c, p)
	default:
		return false
	}
	return true
}

// switchForm turns a pane from its map to its tree, or back.
func (s *Session) switchForm(pane int) {
	p := s.panes[pane]
	if s.mapOf(p) == nil {
		return
	}
	if s.switched == nil {
		s.switched = map[int]bool{}
	}
	s.switched[pane], s.pointer.node = !s.switched[pane], pathkit.None
	for _, other := range s.panes {
		if other != p && s.sameBoard(p, other) {
			p.camera = other.camera
		}
	}
	s.fitCameras()
}

// selectPointed opens the history of what the pointer is on. On the same again, or on nothing, it closes it.
func (s *Session) selectPointed() {
	s.forgetStalePlaces()
	was, p := s.selected, s.panes[s.pointer.pane]
	s.selected = nil
	if s.pointer.node == pathkit.None {
		return
	}
	now := selection{s.projection(p).subjectAt(s.pointer.node), s.mapNodes()}
	if was == nil || *was != now {
		s.selected = &now
	}
}

func (s *Session) mapNodes() int { return cmp.Or(s.world, s.backdrop, &World{}).Nodes }

func (s *Session) moveInHistory(c Command, p *pane) {
	if s.selected == nil || p.Playback == nil {
		return
	}
	h := p.historyOf(s.selected.subject)
	entry := max(0, min(c.Index, len(h.happenings)-1))
	h.scrollTo(entry)
	if c.Op == "seekEntry" && len(h.happenings) > 0 {
		h.current, s.step = entry, h.happenings[entry].Step
	}
}

// forgetStalePlaces lets go of a place that has gone, with a change of map or with a step back in a tree.
func (s *Session) forgetStalePlaces() {
	if s.pointer.pane >= len(s.panes) {
		s.pointer = pointer{node: pathkit.None}
	}
	if s.pointer.node != pathkit.None && int(s.pointer.node) >= s.projection(s.panes[s.pointer.pane]).places() {
		s.pointer.node = pathkit.None
	}
	if s.selected != nil && s.selected.nodes != s.mapNodes() {
		s.selected = nil
	}
}

// moveCursor moves the keyboard's cursor, which begins on a start, and keeps it in view.
func (s *Session) moveCursor(c Command, p *pane) {
	s.forgetStalePlaces()
	shown := s.projection(p)
	if shown.places() == 0 {
		return
	}
	b := shown.board()
	starts, _ := b.Ends()
	node := append(slices.Clip(starts), 0)[0]
	if s.pointer.node != pathkit.None && s.pointer.pane == c.Pane {
		node = b.Beside(s.pointer.node, int(c.X), int(c.Y)) // With no direction, that is the node itself.
	}
	s.pointer = pointer{c.Pane, node, true}
	if x, y := b.Locate(p.camera, node); !p.camera.Sees(x, y, -8) {
		s.setCamera(p, p.camera.Pan(p.camera.Width/2-x, p.camera.Height/2-y))
	}
}

// point rings in a pane what the pointer is on. On the pointer's own board it adds the way back, and returns a tip.
func (s *Session) point(p *pane, shown projection, look *board.Look) *Tip {
	place, under := s.pointer.node, s.panes[s.pointer.pane]
	if place == pathkit.None {
		return nil
	}
	for _, alike := range shown.placesOf(s.projection(under).subjectAt(place)) {
		look.Rings = append(look.Rings, board.Ring{Node: alike, Color: s.theme.Accent})
	}
	if !s.sameBoard(p, under) || s.gesture.stroke != nil && !s.pointer.byKeys {
		return nil // A tip would hide what is being drawn.
	}
	lines, wayBack := shown.tip(place)
	look.Routes = append(look.Routes, board.Route{Nodes: wayBack, Color: s.theme.Ink, Dash: "4 3"})
	if f := look.Field; f != nil && !math.IsNaN(f.Values[place]) {
		text := number.Text(f.Values[place])
		if label, _ := f.Label(place); len(label) > len(text) { // Values that lie close together need more decimals.
			text = label
		}
		lines = append(lines, f.Name+": "+text)
	}
	x, y := shown.board().Locate(p.camera, place)
	return &Tip{lines, x, y}
}
