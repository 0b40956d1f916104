package scene

import (
	"maps"

	"github.com/pathlab-go/pathlab/internal/catalog"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Live is what a figure stores in order to search again with a learner's code.
//
// The page builds Source and runs it in a Worker. When that program comes to this figure it does not
// show it, but stays there and answers each [Ask], so a closure has all that it had in the cell.
type Live struct {
	Source string `json:"source,omitempty"` // "" if the figure was not made by a cell
	Figure string `json:"figure"`           // tells this figure from the program's others
	// Names has, for each piece of code, what another cell can call it, or "" if it is not a declared function.
	Names []string `json:"names,omitempty"`
	// Known holds, by key, what the cell found out beyond its panes' recordings, such as the points of a curve.
	Known map[string]Answer `json:"known,omitempty"`
}

// Code stands for the parts of a search that JSON cannot hold. Pieces count from 1, and 0 is none.
type Code struct {
	Search    int  `json:"search,omitempty"` // a plain function, or the maker of a frontier
	Heuristic int  `json:"heuristic,omitempty"`
	TakesH    bool `json:"takesH,omitempty"` // whether the function is handed a heuristic
}

// A Choice is a search that a figure can be set to.
type Choice struct {
	pathkit.Algorithm
	Code Code
}

// Own reports whether the search holds a learner's code.
func (c Choice) Own() bool { return c.Code != Code{} }

// Nothing reports whether this is the choice that takes a pane away.
func (c Choice) Nothing() bool { return c.Kind == "" && !c.Own() }

// Is reports whether two choices are the same search.
func (c Choice) Is(other Choice) bool {
	return c.Code == other.Code && Fingerprint(c.Algorithm) == Fingerprint(other.Algorithm)
}

// Informed reports whether the search takes a heuristic.
func (c Choice) Informed() bool { return c.Traits().Informed || c.Code.TakesH }

// Takes reports whether a variant suits the search. In the browser its functions are missing, which is no fault.
func (c Choice) Takes(v pathkit.Variant) bool {
	a := c.Algorithm
	if a.Traits().Frontier == catalog.OwnFrontier {
		a = pathkit.Custom(func() pathkit.Frontier { return nil }, a.Variants)
	}
	if c.Code.Heuristic > 0 {
		a.Heuristic = pathkit.Zero
	}
	return a.With(v).Err() == nil
}

// Choice is the search that the pane begins with.
func (s Search) Choice() Choice { return Choice{s.Algorithm, s.Code} }

// Choice is the search, or only the heuristic, that a menu's choice stands for.
func (c *Control) Choice(i int) (choice Choice) {
	if i < len(c.Searches) {
		choice.Algorithm = c.Searches[i]
	}
	if i < len(c.Heuristics) {
		choice.Heuristic = c.Heuristics[i]
	}
	if i < len(c.Code) {
		choice.Code = c.Code[i]
	}
	return choice
}

// An Ask is one thing that a figure wants to know of a learner's code.
// A newer pathlab builds the program that answers it, so it is never stored; but its key is.
type Ask struct {
	Want      string              `json:"want"`
	Grid      *pathkit.GridRecipe `json:"grid,omitempty"` // nil for a graph or a space, which no control changes
	Algorithm pathkit.Algorithm   `json:"algorithm"`
	Code      Code                `json:"code"`
}

// What an Ask can want.
const (
	wantEvents = "events" // a recording
	wantRoute  = "route"  // a result
	wantCounts = "counts" // a result without its path
	wantAudit  = "audit"  // where the algorithm's heuristic is too high
)

func (a Ask) key() string { return Fingerprint(a) }

// Answer is what a learner's code gave, or why it gave nothing.
type Answer struct {
	Recording *Recording `json:"recording,omitempty"` // with no events, unless they were wanted
	States    *States    `json:"tree,omitempty"`
	Note      string     `json:"note,omitempty"`
	Stopped   bool       `json:"stopped,omitempty"`
	TooHigh   []ID       `json:"tooHigh,omitempty"`
	Failure   string     `json:"failure,omitempty"`
	Place     string     `json:"place,omitempty"` // at which the code failed or was stopped
}

func (s Search) answer() Answer {
	return Answer{Recording: s.Recording, States: s.States, Note: s.Note, Stopped: s.Stopped}
}

// recorded returns, by key, all that a live figure can show without running its program.
func (spec *Spec) recorded() map[string]Answer {
	all := map[string]Answer{}
	maps.Copy(all, spec.Live.Known)
	for _, search := range spec.Searches {
		if search.Recording != nil {
			all[Ask{wantEvents, spec.Map.Grid, search.Algorithm, search.Code}.key()] = search.answer()
		}
	}
	return all
}

// needsProgram reports whether only the cell's program can run a search. A space is a learner's code too.
func (spec *Spec) needsProgram(c Choice) bool {
	return spec.Live != nil && (c.Own() || spec.Map.Grid == nil && spec.Map.Graph == nil)
}
