package scene

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Session is one open figure.
type Session struct {
	spec  Spec
	setup setup
	world *World // nil if each pane has a tree of its own
	panes []*pane
	plots []plotted
	step  int

	initial setup // as the cell made it
	history history
	gesture gesture
	drawn   cachedSheet
	live    inquiry

	built   *setup // what world and panes were made from
	changes int    // how often they have been made

	width   float64
	theme   *palette.Theme
	pointer pointer
	display
	code string
}

// Command is one thing that the reader does. Op says which of the other fields matter.
type Command struct {
	Op    string  `json:"op"`
	Pane  int     `json:"pane"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Index int     `json:"index"`
	Value float64 `json:"value"`
	Tool  string  `json:"tool"`
	Reach float64 `json:"reach"` // how many pixels from S or G a press still picks it up
	Dark  bool    `json:"dark"`
	// Answers are to the latest [Session.Question].
	Answers []Answer `json:"answers"`
}

// Open runs a spec's searches. It fails if one of them does.
func Open(spec Spec) (*Session, error) {
	s := &Session{spec: spec, width: 800, theme: &palette.Light, pointer: pointer{node: pathkit.None}, step: math.MaxInt}
	if spec.Step != nil {
		s.step = max(0, *spec.Step)
	}
	if spec.Live != nil {
		s.live.recorded = spec.recorded()
	}
	if spec.Map.Grid != nil {
		s.setup.grid = *spec.Map.Grid
	}
	if spec.Backdrop != nil {
		backdrop, err := Map{Grid: spec.Backdrop}.Open()
		if err != nil {
			return nil, err
		}
		s.backdrop = backdrop
	}
	for _, c := range spec.Controls {
		if _, known := settings[c.Setting]; !known {
			return nil, fmt.Errorf("this pathlab has no control for %q", c.Setting)
		}
		s.setup.values = append(s.setup.values, c.clamp(c.Value))
	}
	if err := s.build(); err != nil {
		return nil, err
	}
	for _, p := range s.panes {
		if p.err != nil {
			return nil, p.err
		}
	}
	s.initial, s.history.present = s.setup, s.setup
	return s, s.check()
}

// check refuses a spec that points outside its map or its controls.
func (s *Session) check() error {
	nodes := cmp.Or(s.backdrop, s.panes[0].world).Nodes
	for _, route := range s.spec.Routes {
		if !within(nodes, route.Nodes...) {
			return fmt.Errorf("the route %q leaves the map", route.Label)
		}
	}
	for _, mark := range s.spec.Marks {
		if !within(nodes, mark.Nodes...) {
			return fmt.Errorf("the mark %q is not on the map", mark.Label)
		}
	}
	for _, plot := range s.spec.Plots {
		if plot.Control >= len(s.spec.Controls) || plot.Control < 0 && plot.Kind != "bars" {
			return errDamaged
		}
	}
	return nil
}

// open builds the map of a setup, or returns the present one if it is the same.
func (s *Session) open(wanted setup) (*World, error) {
	m := s.spec.Map
	switch {
	case s.built != nil && (m.Grid == nil || sameGrid(wanted.grid, s.built.grid)):
		return s.world, nil
	case m.Grid != nil:
		m.Grid = &wanted.grid
	case m.Graph == nil:
		return nil, nil
	}
	return m.Open()
}

// build brings the map and the searches up to date with the setup.
func (s *Session) build() error {
	if s.built != nil && s.setup.equal(*s.built) {
		return nil
	}
	world, err := s.open(s.setup)
	if err != nil {
		return err
	}
	if world != nil && world.Grid != nil {
		s.setup.grid = world.Grid.Recipe() // This keeps what a builder drew, to be drawn on.
	}
	s.live.age()
	var panes []*pane
	for i, choice := range s.setup.algorithms(&s.spec) {
		p := &pane{Search: Search{Algorithm: choice.Algorithm, Code: choice.Code}, world: world}
		stored := s.spec.Searches
		if s.spec.Live == nil && i < len(stored) && (stored[i].Recording != nil || stored[i].Note != "") {
			p.Search = stored[i]
		}
		if err := s.play(p); err != nil {
			return err
		}
		panes = append(panes, p)
	}
	if len(panes) == 0 {
		if world == nil {
			return errDamaged
		}
		panes = []*pane{{world: world}}
	}
	for i, p := range panes {
		if len(s.panes) > 0 && p.world.Nodes == s.panes[0].world.Nodes {
			p.camera = s.panes[min(i, len(s.panes)-1)].camera
		}
	}
	built, again := s.setup, s.built != nil
	s.world, s.panes, s.built = world, panes, &built
	if again {
		s.begin()
	}
	s.fitCameras()
	return nil
}

// begin tells the page that the searches are new ones, and stand at their end.
func (s *Session) begin() {
	s.step = math.MaxInt
	s.changes++
}

// play runs a pane's search, or replays its recording.
func (s *Session) play(p *pane) (err error) {
	if s.spec.needsProgram(p.Choice()) {
		return s.playLive(p)
	}
	if p.States != nil {
		p.world, err = p.States.Open()
	}
	if p.world == nil {
		return cmp.Or(err, errDamaged)
	}
	p.run(s.setup.overestimates(&s.spec))
	return nil
}

// Do carries out commands. However many a gesture takes, the searches run again only once.
// A change that cannot be made is taken back.
func (s *Session) Do(commands ...Command) error {
	s.code = ""
	err := s.doAll(commands)
	if err != nil {
		s.setup = *s.built
	}
	return err
}

func (s *Session) doAll(commands []Command) error {
	for _, c := range commands {
		if c.Pane < 0 || c.Pane >= len(s.panes) {
			continue // The pane went away while the pointer was on it.
		}
		if err := s.do(c, s.panes[c.Pane]); err != nil {
			return err
		}
	}
	if s.gesture == (gesture{}) {
		return s.finish()
	}
	return s.build()
}

func (s *Session) do(c Command, p *pane) error {
	switch c.Op {
	case "size":
		s.width, s.theme = max(120, c.Value), &palette.Light
		if c.Dark {
			s.theme = &palette.Dark
		}
		s.fitCameras()
	case "seek":
		if err := s.build(); err != nil {
			return err
		}
		s.step = int(max(0, min(c.Value, math.MaxInt32)))
	case "set":
		if c.Index < 0 || c.Index >= len(s.spec.Controls) {
			return errors.New("there is no such control")
		}
		return s.set(c.Index, c.Value)
	case "release":
		s.release()
		return s.finish()
	case "cancel":
		s.setup, s.gesture = s.history.present, gesture{}
	case "undo", "redo", "reset":
		return s.revisit(c.Op)
	case "restart":
		s.live.check = check{}
	case "answer":
		return s.takeAnswers(c.Answers)
	case "code":
		if err := s.finish(); err != nil {
			return err
		}
		s.code = s.goCode()
	default:
		if !s.inspect(c, p) {
			return s.edit(c, p)
		}
	}
	return nil
}
