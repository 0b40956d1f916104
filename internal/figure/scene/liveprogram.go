package scene

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/catalog"
	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/caller"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A Program is the half of a live figure that holds the learner's code: in the cell, and again in a Worker.
type Program struct {
	// Record runs a searcher on the cell's own map.
	Record func(Searcher) (Search, error)

	// A piece that is used twice is listed twice. Two compilers need not agree on which
	// closures are one and the same, and the Worker must count as the cell did.
	pieces []piece
	first  map[string]Answer // what this run of the cell found out, until it is asked for
	world  *World            // the graph, or the latest grid
}

// A piece is a function, or a table that JSON cannot hold, with the searcher that it came in.
type piece struct {
	code reflect.Value
	of   Searcher
}

// Choice takes a searcher's code into the program, and returns what stands for it in a spec.
func (p *Program) Choice(s Searcher) Choice {
	c := Choice{s.Algorithm, Code{TakesH: s.TakesH()}}
	traits := s.Traits()
	switch {
	case s.Function != nil:
		c.Code.Search = p.add(s.Function, s)
	case traits.NewFrontier != nil:
		c.Code.Search = p.add(traits.NewFrontier, s)
	}
	switch h := s.Heuristic; {
	case traits.Heuristic != nil:
		c.Code.Heuristic = p.add(traits.Heuristic, s)
	case h.Values != nil && !pathkit.AStar(h).Traits().Portable:
		c.Code.Heuristic, c.Heuristic.Values = p.add(h.Values, s), maps.Clone(h.Values)
		maps.DeleteFunc(c.Heuristic.Values, func(_ string, h float64) bool { return math.IsInf(h, 1) })
	}
	return c
}

// add returns the number under which some code was first added.
func (p *Program) add(code any, of Searcher) int {
	// Functions cannot be compared, and closures share their Pointer, but only one closure gives equal Values.
	value := reflect.ValueOf(code)
	p.pieces = append(p.pieces, piece{value, of})
	return 1 + slices.IndexFunc(p.pieces, func(other piece) bool { return any(other.code) == any(value) })
}

// Name is what another cell can call a piece, or "" if it is not a function that a cell declares.
func (p *Program) Name(piece int) string {
	if piece == 0 {
		return ""
	}
	f := p.pieces[piece-1].code
	if f.Kind() != reflect.Func || f.IsNil() {
		return ""
	}
	name, ours := strings.CutPrefix(runtime.FuncForPC(f.Pointer()).Name(), "main.")
	if !ours || strings.Contains(name, ".") { // A closure, a method, or "beam[...]".
		return ""
	}
	return name
}

// Enliven stores in a spec all else that the figure needs in order to open, and to check the program later.
// It fails if one of the searches does.
func (p *Program) Enliven(spec *Spec, figure, source string) error {
	spec.Live = &Live{Source: source, Figure: figure, Known: map[string]Answer{}}
	for i := range p.pieces {
		spec.Live.Names = append(spec.Live.Names, p.Name(i+1))
	}
	s, err := Open(*spec)
	if err != nil {
		return err
	}
	p.world = s.world
	size := 0
	for {
		s.plotViews()
		asks := slices.Concat(s.wanted(), s.samples())
		next := func() int { return slices.IndexFunc(asks, func(a Ask) bool { return !s.live.isRecorded(a) }) }
		if next() < 0 {
			break
		}
		for i := next(); i >= 0; i = next() {
			answer, key := p.run(asks[i]), asks[i].key()
			if answer.Failure != "" && asks[i].Want == wantEvents {
				return errors.New(answer.Failure)
			}
			answer.Place = "" // In a cell it names a temporary file.
			if answer.Recording != nil {
				size += answer.Recording.size()
			}
			if size > mostRecordedBytes {
				return tooLong(asks[i].Algorithm)
			}
			spec.Live.Known[key], s.live.recorded[key], asks = answer, answer, asks[i+1:]
		}
		s.catchUp()
	}
	p.first = s.live.recorded
	return nil
}

// Answer takes a list of [Ask]s as JSON, and returns their [Answer]s.
//
// What the cell has just found out is not asked of the code again, but handed over. Code that keeps
// state, or draws from a seeded generator, then answers a figure's check as it answered in the cell.
func (p *Program) Answer(question []byte) []byte {
	var asks []Ask
	_ = json.Unmarshal(question, &asks) // The figure finds that too few were answered.
	answers := make([]json.RawMessage, len(asks))
	for i, ask := range asks {
		answer, found := p.first[ask.key()]
		delete(p.first, ask.key())
		if !found {
			answer = p.survive(ask)
		}
		encoded, err := json.Marshal(answer)
		if err != nil {
			encoded, _ = json.Marshal(Answer{Failure: "the search gave a number that cannot be drawn"})
		}
		answers[i] = encoded
	}
	reply, _ := json.Marshal(answers) // Each part is JSON already.
	return reply
}

// survive turns a panic into an answer, so that the program is still there for the next map.
func (p *Program) survive(ask Ask) (answer Answer) {
	defer func() {
		if problem := recover(); problem != nil {
			what := strings.TrimPrefix(fmt.Sprint(problem), "runtime error: ")
			place, _ := caller.InCell()
			answer = Answer{Failure: "your code panicked: " + what, Place: place}
		}
	}()
	return p.run(ask)
}

func (p *Program) run(ask Ask) Answer {
	s, err := p.searcher(ask)
	onGrid := p.world != nil && p.world.Grid != nil
	if err == nil && ask.Grid != nil && (!onGrid || !sameGrid(*ask.Grid, p.world.Grid.Recipe())) {
		p.world, err = Map{Grid: ask.Grid}.Open()
	}
	var answer Answer
	var stoppedAt string
	if err == nil {
		s.Function = notingStop(s.Function, &stoppedAt)
		answer, err = p.search(s, ask)
	}
	if err != nil {
		return Answer{Failure: err.Error()}
	}
	answer.Place = stoppedAt
	return answer
}

// notingStop wraps a function so as to learn where it was, should [pathkit.Follow] stop it for taking too many steps.
func notingStop(function any, place *string) any {
	f := reflect.ValueOf(function)
	if f.Kind() != reflect.Func || f.IsNil() {
		return function
	}
	return reflect.MakeFunc(f.Type(), func(arguments []reflect.Value) (results []reflect.Value) {
		defer func() {
			if results == nil {
				*place, _ = caller.InCell()
			}
		}()
		return f.Call(arguments)
	}).Interface()
}

func (p *Program) search(s Searcher, ask Ask) (Answer, error) {
	var search Search
	var err error
	switch {
	case ask.Want == wantAudit:
		_, _, over, err := p.world.Audit(s.Heuristic)
		return Answer{TooHigh: over}, err
	case ask.Want != wantEvents && s.Function == nil && p.world != nil:
		search.Recording = new(Recording)
		search.Recording.Result, err = p.world.Solve(s.Algorithm)
	case ask.Grid != nil:
		search, err = Record(p.world.Grid, s)
	default:
		search, err = p.Record(s)
	}
	if err != nil || ask.Want == wantEvents {
		return search.answer(), err
	}
	return Answer{Recording: &Recording{Result: brief(search.Recording.Result, ask.Want)}}, nil
}

// brief leaves out of a result what a chart must not use, or does not need.
func brief(r events.Result, want string) events.Result {
	r.Found = r.Found && r.Gap == 0
	if want == wantCounts {
		r.Path = nil
	}
	return r
}

// searcher puts the code back into a search.
func (p *Program) searcher(ask Ask) (Searcher, error) {
	s, code := Searcher{Algorithm: ask.Algorithm}, ask.Code
	if max(code.Search, code.Heuristic) > len(p.pieces) {
		return s, errors.New("the cell gave this figure other code when it ran again")
	}
	if code.Heuristic > 0 {
		h := p.pieces[code.Heuristic-1].of.Heuristic
		h.Scale, h.Values = s.Heuristic.Scale, maps.Clone(h.Values)
		if h.Values != nil {
			maps.Copy(h.Values, s.Heuristic.Values) // A slider may have set one.
		}
		s.Heuristic = h
	}
	switch {
	case code.Search == 0:
	case s.Traits().Frontier == catalog.OwnFrontier:
		newFrontier, _ := p.pieces[code.Search-1].of.Traits().NewFrontier.(func() pathkit.Frontier)
		s.Algorithm = pathkit.Custom(newFrontier, s.Heuristic, s.Variants, pathkit.Label(s.Label))
	default:
		s.Function = p.pieces[code.Search-1].of.Function
	}
	return s, nil
}
