package events

import "math"

// Log is all that a search did.
type Log struct {
	Style  Style
	Result Result
	Events []Event
	Notes  []Note // in order of After
	Nodes  int    // every id is below this
	// Cut says that Events holds only the beginning of the search that Result sums up.
	Cut bool
	// Delegated says that a followed function handed its map to pathkit.
	Delegated bool
}

// Result is how a search ended. Figures store it, as they do a [Note] and a [Style].
type Result struct {
	Found        bool    `json:"found"`
	Cost         float64 `json:"cost"`
	Steps        int     `json:"steps"`
	Settled      int     `json:"settled"`
	Generated    int     `json:"generated,omitempty"`
	PeakFrontier int     `json:"peak_frontier"`
	Path         []ID    `json:"path"`
	// AnyAngle says that the path goes in straight lines between cells that are not neighbours, and Cost is its length.
	AnyAngle bool `json:"anyAngle,omitempty"`
	// Gap, if it is above 0, is the place in the path of the first node that cannot be reached from the one before.
	// The path then has no cost.
	Gap int `json:"gap,omitempty"`
	// OffStart and OffGoal say that a function's path does not begin at a start, and that it does not end at a goal.
	OffStart bool `json:"offStart,omitempty"`
	OffGoal  bool `json:"offGoal,omitempty"`
}

// Note is something that a search said of itself: a sentence for one step or, if
// it has a label, a number that holds until the next of that label.
type Note struct {
	After int    `json:"after"` // how many events had happened
	Label string `json:"label,omitempty"`
	Text  string `json:"text"`
}

// Style is how a figure speaks of a search.
type Style struct {
	// Frontier is what its frontier is called, as in "Queue". It is "" for a search
	// that does not show its own, whose entries are only the nodes that it has seen.
	Frontier string `json:"frontier,omitempty"`
	// Ranked says that the frontier is listed with its numbers.
	Ranked bool `json:"ranked,omitempty"`
	// UnknownTies says that equal keys need not come out oldest first. They are listed as they went on to leave.
	UnknownTies bool `json:"unknownTies,omitempty"`
	// TakesOldest says that of entries that are alike in every way, the oldest leaves first and not the newest.
	TakesOldest bool `json:"takesOldest,omitempty"`

	// Number names what is written on nodes, as in "f", and Meaning explains it. Both are "" if nothing is.
	Number  string `json:"number,omitempty"`
	Meaning string `json:"meaning,omitempty"`
	// That number is GWeight × g + HWeight × h.
	GWeight float64 `json:"gWeight,omitempty"`
	HWeight float64 `json:"hWeight,omitempty"`
	// CountsSteps says that g is a node's depth.
	CountsSteps bool `json:"countsSteps,omitempty"`

	// Why ends the sentence "Took A, …". If it is "", the reason is the lowest number.
	Why string `json:"why,omitempty"`
	// Found and NotFound say why the search stopped.
	Found    string `json:"found,omitempty"`
	NotFound string `json:"notFound,omitempty"`

	// BothWays says that a second side searches from the goal, and SumsTops that
	// the search stops by the sum of the two sides' lowest numbers.
	BothWays bool `json:"bothWays,omitempty"`
	SumsTops bool `json:"sumsTops,omitempty"`
	// Jumps says that a node's parent need not be its neighbour.
	Jumps bool `json:"jumps,omitempty"`
	// Followed says that the search is a plain function. Nothing
	// is known of its reasons, and it gets no verdict unless it is Judged.
	Followed bool `json:"followed,omitempty"`
	Judged   bool `json:"judged,omitempty"`
	// Walks says that the function is a walker: it stands on what it settles, and bumps into what it drops.
	Walks bool `json:"walks,omitempty"`
	// GuessedRounds says that its fresh starts were read from its steps. Like Bellman-Ford, it may forget nothing.
	GuessedRounds bool `json:"guessedRounds,omitempty"`
}

// Value is the number that the search goes by, at a node with this g and h.
func (s *Style) Value(g, h float64) float64 {
	if s.HWeight == 0 {
		return g // Even where h is +Inf.
	}
	// The conversions forbid a fused multiply-add, as the loop's do.
	return float64(s.GWeight*g) + float64(s.HWeight*h)
}

// Sums reports whether the number is made of both g and h.
func (s *Style) Sums() bool { return s.Number == "f" }

// Largest returns the largest finite number of any entry, and whether all such numbers are whole.
func (log *Log) Largest() (largest float64, whole bool) {
	whole = true
	for i := range log.Events {
		e := &log.Events[i]
		if !e.Kind.Enters() {
			continue
		}
		value := log.Style.Value(e.G, e.H)
		if !(value < math.MaxFloat64) {
			continue
		}
		if value > largest {
			largest = value
		}
		whole = whole && value == math.Floor(value)
	}
	return largest, whole
}

// First returns the log cut at the end of a step. It shares the log's events.
func (log *Log) First(steps int) *Log {
	r := log.Replay()
	r.Seek(steps)
	end, first := int(r.now().events), *log
	first.Events, first.Notes = log.Events[:end:end], log.Notes[:r.notesBy(r.step)]
	first.Cut = log.Cut || end < len(log.Events)
	return &first
}
