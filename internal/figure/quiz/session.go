package quiz

import (
	"errors"
	"slices"

	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/pathkit"
)

var errDamaged = errors.New("this game's data is damaged, or comes from a newer pathlab")

// Session is a game being played, round after round.
type Session struct {
	spec   Spec
	table  *table
	rules  rules
	undone *Work // what a reset took away, until the next move

	theme  *palette.Theme
	width  float64
	cursor id
}

// Open begins the first round. If the game makes no sense on its map, the error says why.
func Open(spec Spec) (*Session, error) {
	s := &Session{spec: spec, theme: &palette.Light, width: 720}
	return s, s.beginRound(spec.Map, 0)
}

// beginRound begins a round. If it cannot, the session stays as it was.
func (s *Session) beginRound(m *scene.Map, round int) (err error) {
	t := &table{source: m, searches: s.spec.Searches, round: round}
	if m != nil {
		t.world, err = m.Open()
		if err != nil {
			return err
		}
	}
	var r rules
	switch s.spec.Game {
	case Estimate:
		r = &estimate{table: t}
	case FillH:
		r = &fillH{table: t}
	case NextPop:
		r = &nextPop{table: t}
	case Fewer:
		r = &fewer{table: t}
	case TuneW:
		r = &tuneW{table: t}
	case Doorway:
		r = &doorway{table: t}
	case BeAStar:
		r = &beAStar{table: t}
	case Ask:
		r = &answerBox{table: t, question: s.spec.Question}
		if q := s.spec.Question; q != nil && q.Seal != nil {
			r = newSealedBox(t, *q)
		}
	default:
		return errDamaged
	}
	if s.spec.Game != Ask {
		err = t.firstSearch()
	}
	if err == nil {
		err = r.begin()
	}
	if err == nil {
		s.table, s.rules, s.cursor = t, r, pathkit.None
	}
	return err
}

// seeded reports whether another seed gives another map to play on.
func (s *Session) seeded() bool {
	return s.spec.Game != Ask && s.spec.Map.Grid != nil && scene.Seeded(*s.spec.Map.Grid)
}

// again begins the next round, on the next seed that suits the game if there is one nearby.
func (s *Session) again() {
	const seedsTried = 100
	round := s.table.round + 1
	if s.seeded() {
		recipe := *s.table.source.Grid
		recipe.Text = "" // Or it would stand in for the builder.
		for range seedsTried {
			recipe.Seed++
			if s.beginRound(&scene.Map{Grid: &recipe}, round) == nil {
				return
			}
		}
	}
	_ = s.beginRound(s.table.source, round) // This map has been played before.
}

// actions lists the round's own buttons, and then those that leave it.
func (s *Session) actions() []Action {
	actions := slices.Clone(s.table.Actions)
	switch {
	case !s.table.Over, s.spec.Game == Ask:
	case s.seeded():
		actions = append(actions, Action{"again", "Play a new map", true})
	default:
		actions = append(actions, Action{"again", "Play again", true})
	}
	switch {
	case s.undone != nil:
		actions = append(actions, Action{"undo", "Bring my answers back", false})
	case s.spec.Game == Ask && s.table.moves != nil:
		actions = append(actions, Action{"again", "Start again", false})
	case s.table.round > 0 || s.table.moves != nil:
		actions = append(actions, Action{"reset", "Reset", false})
	}
	return actions
}

// act presses one of the buttons that actions lists. Restoring the session's own work cannot fail.
func (s *Session) act(op string) {
	switch {
	case op == "again" && s.spec.Game != Ask:
		s.again()
	case op == "again", op == "reset":
		s.undone = s.Work()
		_ = s.Restore(nil)
	case op == "undo":
		_ = s.Restore(s.undone)
		s.undone = nil
	default:
		s.play(Move{Op: op})
	}
}

// Do carries out commands in order.
func (s *Session) Do(commands ...Command) {
	for _, c := range commands {
		s.do(c)
		if !slices.Contains(s.table.targets, s.cursor) {
			s.cursor = pathkit.None
		}
	}
}

func (s *Session) do(c Command) {
	t, n := s.table, int(c.Value)
	switch c.Op {
	case "size":
		s.width, s.theme = max(120, c.Value), &palette.Light
		if c.Dark {
			s.theme = &palette.Dark
		}
	case "seek":
		t.Step = max(0, min(n, t.Last))
	case "hover", "press", "arrow", "enter", "point":
		if len(t.targets) > 0 {
			s.aim(c)
		}
	case "choose":
		switch {
		case n < 0 || n >= len(t.Choices):
		case t.Choices[n].Node != pathkit.None:
			s.play(Move{"pick", t.name(t.Choices[n].Node)})
		default:
			s.play(Move{c.Op, t.Choices[n].Text})
		}
	case "type", "answer":
		if t.Field != nil {
			t.Draft = c.Text
		}
		if c.Op == "answer" {
			s.play(Move{c.Op, c.Text})
		}
	default:
		if slices.ContainsFunc(s.actions(), func(a Action) bool { return a.Op == c.Op }) {
			s.act(c.Op)
		}
	}
}
