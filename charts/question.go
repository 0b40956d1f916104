package charts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/number"
	"github.com/pathlab-go/pathlab/internal/figure/palette"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
	"github.com/pathlab-go/pathlab/pathkit"
)

// A style takes 0 for no colour at all.
const black, white palette.Color = 0x000001, 0xffffff

// Question draws a problem that [pathkit.NewExam] made, in black and white, for an exam paper.
// It shows the costs, h if one of the searches uses it, and the rules of each search. [Expansions] gives the key.
func Question(exam pathkit.Exam, options ...Option) *Figure {
	return showChart("Question", options, func(s *chartSettings) (*Figure, error) {
		if exam.Graph.Err() != nil || !fitsAPaper(exam.Graph.Recipe()) {
			return nil, errors.New("charts.Question draws what pathkit.NewExam makes: for another graph, " +
				"use charts.Network")
		}
		h, err := pathkit.Estimates(exam.Graph, exam.H)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(exam.Searches, func(a pathkit.Algorithm) bool { return a.Traits().Informed }) {
			h.ByID = nil
		}
		s.Caption = strings.TrimSpace(s.Caption + " " + exam.Rules())
		picture := drawQuestion(exam.Graph, h.ByID)
		card := svg.CardInOneInk(black, s.Title, s.Caption, picture)
		return figure.New("picture", struct {
			heading
			SVG   string  `json:"svg"`
			Alt   string  `json:"alt"`
			Width float64 `json:"width"`
		}{s.heading, picture.String(), picture.Alt, picture.Width}, card), nil
	})
}

// fitsAPaper reports whether a graph has two-way edges, and positions within those that an exam's have.
func fitsAPaper(r pathkit.GraphRecipe) bool {
	isOutside := func(p pathkit.Point) bool { return p.X < 0 || p.X > 15 || p.Y < 0 || p.Y > 4 }
	return r.Points != nil && !slices.ContainsFunc(r.Points, isOutside) &&
		!slices.ContainsFunc(r.Links, func(l pathkit.Link) bool { return l.OneWay })
}

// drawQuestion writes each h, if there are any, inside its node, where nothing can cross it.
func drawQuestion(graph *pathkit.Graph, h []float64) svg.Picture {
	const unitX, unitY, radius, margin = 42, 58, 30, 38
	r := graph.Recipe()
	top := slices.MinFunc(r.Points, func(a, b pathkit.Point) int { return cmp.Compare(a.Y, b.Y) }).Y
	at := func(id pathkit.ID) (x, y float64) {
		return margin + unitX*r.Points[id].X, margin + unitY*(r.Points[id].Y-top)
	}
	var p svg.Picture
	var edges, estimates []string
	line, font := svg.Style{Stroke: black, Width: 1.5}, svg.Font{Size: 16, Color: black, Anchor: svg.Middle}
	for _, link := range r.Links {
		x1, y1 := at(link.From)
		x2, y2 := at(link.To)
		// The cost stands in a gap of its own line, so that it cannot be taken for another's.
		p.Line(x1, y1, x2, y2, line)
		p.Circle((x1+x2)/2, (y1+y2)/2, 11, svg.Style{Fill: white})
		p.Text((x1+x2)/2, (y1+y2)/2, number.Text(link.Cost), font)
		edges = append(edges, fmt.Sprintf("%s-%s %s", r.Names[link.From], r.Names[link.To], number.Text(link.Cost)))
	}
	for id, name := range r.Names {
		x, y := at(pathkit.ID(id))
		p.Width, p.Height = max(p.Width, x+margin), max(p.Height, y+margin)
		if graph.IsGoal(name) {
			p.Circle(x, y, radius+4, svg.Style{Fill: white, Stroke: black, Width: 1.5})
		}
		ring := svg.Style{Fill: white, Stroke: black, Width: 1.5}
		if name == graph.Start() {
			ring.Width = 3.5
		}
		p.Circle(x, y, radius, ring)
		if h != nil {
			p.Text(x, y+9, "h = "+number.Text(h[id]), svg.Font{Size: 13, Color: black, Anchor: svg.Middle})
			estimates, y = append(estimates, name+" "+number.Text(h[id])), y-10
		}
		p.Text(x, y, name, svg.Font{Size: 18, Color: black, Anchor: svg.Middle, Bold: true})
	}
	p.Alt = "A graph whose edges cost: " + strings.Join(edges, ", ") + "."
	if h != nil {
		p.Alt += " h is: " + strings.Join(estimates, ", ") + "."
	}
	return p
}
