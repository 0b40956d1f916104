package scene

import (
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/board"
)

// View is all that a figure shows at one moment.
type View struct {
	Step    int `json:"step"`
	Last    int `json:"last"`
	Changes int `json:"changes"` // goes up each time that the searches begin again

	Columns   int           `json:"columns"`
	PaneWidth float64       `json:"-"`
	Beside    bool          `json:"beside"` // whether the plots stand beside the pane, or under the panes
	Panes     []PaneView    `json:"panes"`
	Legend    []board.Key   `json:"legend"`
	Controls  []ControlView `json:"controls"`
	Plots     []PlotView    `json:"plots"`

	// More is "more" while the figure keeps some counters, lists or keys back, "less" while it shows them, or else "".
	More string `json:"more,omitempty"`

	CanUndo  bool   `json:"canUndo"`
	CanRedo  bool   `json:"canRedo"`
	CanReset bool   `json:"canReset"`
	Code     string `json:"code,omitempty"`
	Credit   string `json:"credit,omitempty"`

	Live *LiveView `json:"live,omitempty"`
}

// PaneView is one search at the figure's step.
type PaneView struct {
	Name     string          `json:"name"`
	Drawing  board.Drawing   `json:"drawing"`
	Rulers   []board.Drawing `json:"rulers"` // above the drawing and to its left, or none
	Readouts []Readout       `json:"readouts"`
	Line     string          `json:"line"` // what this step did, and why
	Verdict  string          `json:"verdict"`
	Bad      bool            `json:"bad"` // whether the verdict is bad news
	Lists    []List          `json:"lists"`
	Flag     *Flag           `json:"flag,omitempty"`
	Tip      *Tip            `json:"tip,omitempty"`
	History  *HistoryView    `json:"history,omitempty"`
	Remark   string          `json:"remark,omitempty"` // on the picture, as that it is cut short

	Crowded   bool `json:"crowded"` // whether zooming would show more
	Zoomed    bool `json:"zoomed"`
	IsTree    bool `json:"isTree,omitempty"`
	CanSwitch bool `json:"canSwitch,omitempty"` // between the map and the tree
	// Waiting says that a learner's code has yet to search this map. The page says why, in place of the line.
	Waiting bool `json:"waiting,omitempty"`
}

// ControlView is how a control stands.
type ControlView struct {
	Value   float64 `json:"value"`
	Matters bool    `json:"matters"`
}

// A still of a grid with more cells than this is sparse.
const mostStillLabels = 300

// View returns what the figure shows now.
func (s *Session) View() View { return s.view(false) }

// Still returns the view that is saved as a picture.
func (s *Session) Still() View { return s.view(true) }

// Bitmaps lists the view's bitmaps, in the order in which its JSON mentions them.
func (v View) Bitmaps() (bitmaps []*board.Bitmap) {
	for _, p := range v.Panes {
		if p.Drawing.Bitmap != nil {
			bitmaps = append(bitmaps, p.Drawing.Bitmap)
		}
	}
	return bitmaps
}

func (s *Session) view(still bool) View {
	columns, width := s.columns()
	v := View{Columns: columns, PaneWidth: width, Beside: s.plotsBeside(), Changes: s.changes}
	v.Code, v.Plots = s.code, s.plotViews()
	v.CanUndo, v.CanRedo = len(s.history.past) > 0, len(s.history.future) > 0
	v.CanReset = !s.history.present.equal(s.initial)
	if s.spec.Map.Graph != nil {
		v.Credit = s.spec.Map.Graph.Credit
	}
	for _, p := range s.panes {
		if p.Playback != nil {
			v.Last = max(v.Last, p.Last())
		}
	}
	v.Step = min(s.step, v.Last)

	s.fitCameras()
	s.forgetStalePlaces()
	var legend legend
	for _, p := range s.panes {
		v.Panes = append(v.Panes, s.viewPane(p, width, still, &legend))
	}
	v.Legend = legend.keys(s.theme)
	s.viewLive(&v)
	s.keepBack(&v)
	for i := range s.spec.Controls {
		v.Controls = append(v.Controls, ControlView{s.setup.values[i], s.setup.matters(&s.spec, &s.spec.Controls[i])})
	}
	return v
}

func (s *Session) viewPane(p *pane, width float64, still bool, legend *legend) PaneView {
	shown := s.projection(p)
	b := shown.board()
	view := PaneView{Flag: p.Flag, Remark: shown.remark(), IsTree: s.showsTree(p)}
	view.Crowded, view.Zoomed = b.Crowded(width), p.camera.Zoom > 1
	view.CanSwitch = len(s.spec.Searches) > 0 && s.mapOf(p) != nil
	if p.Playback != nil {
		_, chosen := s.spec.Opening[Counters]
		view.Readouts, view.Line = p.readouts(chosen), p.narrate()
		// On a grid, charts take the place of the lists.
		if len(s.spec.Plots) == 0 || p.world.Grid == nil || len(s.spec.Opening[Lists]) > 0 {
			view.Lists = p.lists(width)
		}
	}
	if p.Playback != nil || p.err != nil {
		view.Name = p.Algorithm.String()
		view.Verdict, view.Bad = p.verdict()
	}

	look, keys := s.lookOf(p, shown)
	legend.add(b.Keys(look, slices.ContainsFunc(s.panes, (*pane).bothWays))...)
	legend.add(keys...)
	if on := s.mapOf(p); !view.IsTree && on.Grid != nil {
		look.Sparse = still && on.Nodes > mostStillLabels
		view.Rulers = board.Rulers(on.Grid, p.camera, s.theme)
	}
	view.History, view.Tip = s.viewHistory(p, shown, &look), s.point(p, shown, &look)
	view.Drawing = b.Paint(p.camera, look)
	if bitmap := view.Drawing.Bitmap; bitmap != nil && p != s.panes[len(s.panes)-1] {
		kept := *bitmap // The next pane paints over the board's own.
		p.pixels = append(p.pixels[:0], bitmap.Pixels...)
		kept.Pixels, view.Drawing.Bitmap = p.pixels, &kept
	}
	if view.Drawing.Labelled && p.Playback != nil && (p.world.Grid != nil || view.IsTree) {
		legend.explainNumbers(view.Name, p.Log.Style.Meaning)
	}
	return view
}
