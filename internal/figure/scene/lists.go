package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/events"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
)

// List is a row of nodes: a frontier in pop order, or the order of visits.
type List struct {
	Label string `json:"label"`
	Hint  string `json:"hint"`
	Chips []Chip `json:"chips"`
}

// Chip is one item of a list.
type Chip struct {
	Text  string `json:"text"`
	Value string `json:"value,omitempty"`
	// Role is "waiting", "new" (put on the frontier by this step), "settled", "current", "plain" or "note".
	Role string `json:"role"`
}

// The measures of a list, in pixels. The still and the stylesheet keep to them.
const (
	ListLabelWidth = 104
	ChipGap        = 3
)

// ChipFont is the font of chips.
var ChipFont = svg.Font{Size: 12}

// Width is the room that a chip needs.
func (c Chip) Width() float64 {
	width := 1.04*ChipFont.Width(c.Text) + 12
	if c.Value != "" {
		width += 1.15*ChipFont.Width(c.Value) + 6
	}
	return width
}

// fit returns as many of n chips as fit the width, and a note that counts the rest.
func fit(n int, width float64, chip func(i int) Chip, rest string) (chips []Chip) {
	width -= ListLabelWidth
	for i := range n {
		c, reserve := chip(i), 0.0
		c.Text = ChipFont.Clip(c.Text, 130)
		if i < n-1 {
			reserve = Chip{Text: fmt.Sprintf(rest, n-i)}.Width()
		}
		width -= c.Width() + ChipGap
		if width < reserve && i > 0 {
			return append(chips, Chip{Text: fmt.Sprintf(rest, n-i), Role: "note"})
		}
		chips = append(chips, c)
	}
	return chips
}

// chipName is a node's name, without the space that a cell has in prose.
func (p *pane) chipName(id ID) string {
	if grid := p.world.Grid; grid != nil {
		return fmt.Sprintf("%d,%d", grid.Node(id).Row, grid.Node(id).Col)
	}
	return p.name(id)
}

func (p *pane) lists(width float64) (lists []List) {
	if p.Log.Style.Frontier != "" {
		forward := p.Entries(false)
		lists = append(lists, p.frontierList(forward, width))
		if p.bothWays() {
			backward := p.Entries(true)
			lists = append(lists, p.frontierList(backward, width))
			lists[0].Hint, lists[1].Hint = "from the start", "from the goal"
			if !p.Log.Style.Followed {
				lists = append(lists, p.stoppingRule(forward, backward))
			}
		}
	}
	step := p.Step() + 1
	chips := fit(p.Counts().Settled, width, func(int) Chip {
		var e events.Event
		for settled := false; !settled && step > 1; { // A fresh start is a step that settles nothing.
			step--
			e, settled = p.SettledAt(step)
		}
		if step == p.Step() && !p.Finished() {
			return Chip{Text: p.chipName(e.Node), Role: "current"}
		}
		return Chip{Text: p.chipName(e.Node), Role: "settled"}
	}, "%d earlier")
	slices.Reverse(chips)
	return append(lists, List{"Visit order", "latest last", chips})
}

func (p *pane) frontierList(entries []events.Happening, width float64) List {
	style := &p.Log.Style
	list := List{Label: style.Frontier, Hint: "next out first"}
	switch {
	case style.Followed && style.Ranked:
		list.Hint = "lowest first" // Whether it takes them in that order is up to the function.
	case style.Followed && !style.Judged:
		list.Hint = "as they leave" // The order of those that never do is unknown.
	}
	list.Chips = fit(len(entries), width, func(i int) Chip {
		c := Chip{Text: p.chipName(entries[i].Node), Role: "waiting"}
		if style.Ranked && p.numbered(entries[i].Event) {
			c.Value = strings.TrimPrefix(style.Number+" ", events.OwnKey+" ") + number.Text(p.value(entries[i].Event))
		}
		if entries[i].Step == p.Step() {
			c.Role = "new"
		}
		return c
	}, "%d more")
	return list
}

// stoppingRule shows the numbers that decide when a bidirectional search may stop.
func (p *pane) stoppingRule(forward, backward []events.Happening) List {
	tops, join := "a frontier is empty", "no join yet"
	if len(forward) > 0 && len(backward) > 0 {
		a, b := p.value(forward[0].Event), p.value(backward[0].Event)
		tops = fmt.Sprintf("tops %s + %s = %s", number.Text(a), number.Text(b), number.Text(a+b))
		if !p.Log.Style.SumsTops {
			tops = fmt.Sprintf("tops %s and %s", number.Text(a), number.Text(b))
		}
	}
	if e, ok := p.Join(); ok {
		join = "best join " + number.Text(e.G)
	}
	return List{Label: "Meeting", Chips: []Chip{{Text: tops, Role: "plain"}, {Text: join, Role: "plain"}}}
}
