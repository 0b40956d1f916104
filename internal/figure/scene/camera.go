package scene

import (
	"math"

	"github.com/pathlab-go/pathlab/internal/figure/board"
)

const (
	// PaneGap is the space between panes, in pixels.
	PaneGap = 20
	// PaneShare is the share of the width that a pane takes when the plots stand beside it.
	PaneShare = 0.6
)

// columns is how many panes stand in a row, and paneWidth how wide each may be.
func (s *Session) columns() (columns int, paneWidth float64) {
	if s.plotsBeside() {
		return 1, math.Floor((s.width - PaneGap) * PaneShare)
	}
	least := 290.0
	for _, p := range s.panes {
		least = max(least, s.projection(p).board().LeastWidth())
	}
	columns = min(len(s.panes), max(1, int(s.width/least)), 3)
	if len(s.panes) == 4 {
		columns = min(columns, 2)
	}
	return columns, math.Floor((s.width - PaneGap*float64(columns-1)) / float64(columns))
}

// plotsBeside reports whether there is room to see a slider, its board and its charts at one glance.
func (s *Session) plotsBeside() bool {
	return len(s.spec.Plots) > 0 && len(s.panes) == 1 && s.width >= 740
}

// fitCameras sizes each pane's camera, keeping what it looks at.
func (s *Session) fitCameras() {
	_, width := s.columns()
	for _, p := range s.panes {
		b := s.projection(p).board()
		tree, isTree := b.(*board.Tree)
		if wasTree := p.camera.MostX > 0; wasTree != isTree {
			p.camera = board.Camera{}
		}
		before := p.camera.Height
		p.camera.Width, p.camera.Height = b.Size(width)
		if isTree && p.Playback == nil { // A pane that waits for its search keeps its room, so that the page does not jump.
			p.camera.Height = max(before, p.camera.Height)
		}
		p.camera.Zoom = max(1, p.camera.Zoom)
		if isTree {
			p.camera = tree.Aim(p.camera)
		}
	}
}

// sameBoard reports whether two panes show one map. Each tree is a board of its own.
func (s *Session) sameBoard(p, other *pane) bool {
	return p == other || !s.showsTree(p) && !s.showsTree(other)
}

// setCamera gives a camera to every pane that shows the same board as p.
func (s *Session) setCamera(p *pane, camera board.Camera) {
	for _, other := range s.panes {
		if s.sameBoard(p, other) {
			other.camera = camera
		}
	}
}
