package quiz

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure/number"
)

// answerBox asks a cell's own question. With hints it is a problem, which may
// be tried again; without, the first answer stands.
type answerBox struct {
	*table
	question *Question
	reveals  []*pane
	answers  []id // of a question that is answered on the board
	tried    bool
}

func (g *answerBox) begin() error {
	q := g.question
	if q == nil || g.world == nil && len(g.searches) > 0 {
		return errDamaged
	}
	field := &Field{Label: "Your answer", Button: "Check"}
	if q.Prediction {
		field = &Field{Label: "Your guess", Button: "Guess"}
	}
	switch {
	case q.Number != nil:
		g.Field, field.Numeric = field, *q.Number >= 0 // A phone's number pad has no minus.
	case q.Choices != nil:
		if len(q.Names) != 1 || !slices.Contains(q.Choices, q.Names[0]) {
			return fmt.Errorf("the answer %q is not one of the choices", strings.Join(q.Names, " "))
		}
		g.offer(q.Choices...)
	case len(words(strings.Join(q.Names, " "))) == 0:
		return errors.New("the answer is empty, so nobody could type it")
	case q.Pick:
		if err := g.offerBoard(); err != nil {
			return err
		}
	default:
		g.Field = field
	}
	g.Prompt = q.Text
	g.offerHelp()
	if g.world == nil {
		return nil
	}
	g.panes = []*pane{{}}
	for _, a := range g.searches {
		log, err := g.world.Record(a)
		if err != nil {
			return err
		}
		g.reveals = append(g.reveals, g.searched(a.String(), log))
	}
	if g.reveals == nil {
		g.reveals = g.panes
	} else if table := g.searches[0].Heuristic; table.Values != nil {
		// A table of estimates is part of the question.
		h, _, _, err := g.world.Audit(table)
		g.panes[0] = &pane{widest: widestNote, label: func(node id) (text, detail string) {
			return number.Text(h[node]), "h"
		}}
		return err
	}
	return nil
}

func (g *answerBox) offerHelp() {
	opened, all := len(g.Notes), len(g.question.Hints)
	g.Actions = nil
	if opened < all {
		g.Actions = []Action{{"hint", "Hint " + outOf(opened+1, all), false}}
	}
	if all > 0 && (g.tried || opened == all) {
		g.Actions = append(g.Actions, Action{"reveal", "Show the answer", false})
	}
}

func (g *answerBox) play(m move) {
	q := g.question
	switch m.op {
	case "hint":
		g.Notes = append(g.Notes, Note{Lead: "Hint " + strconv.Itoa(len(g.Notes)+1), Text: q.Hints[len(g.Notes)]})
	case "reveal":
		g.conclude(Note{})
		return
	default:
		right, fault, read := g.judge(m)
		if !read {
			return
		}
		g.Reply, g.tried = verdict(right), true
		g.Reply.Text = fault
		if right || len(q.Hints) == 0 {
			g.conclude(g.Reply)
			return
		}
	}
	g.offerHelp()
}

// judge says what is wrong with an answer, without giving the right one.
func (g *answerBox) judge(m move) (right bool, fault string, read bool) {
	q := g.question
	switch {
	case m.op == "pick":
		return g.judgePick(id(m.n)), "", true
	case m.op == "choose":
		choice := &g.Choices[m.n]
		right = choice.Text == q.Names[0]
		choice.Tone, choice.Closed = toneOf(right), true
		if !right && !q.Prediction {
			fault = "It is not “" + choice.Text + "”."
		}
		return right, fault, true
	case q.Number != nil:
		given, ok := g.readNumber(m.text, *q.Number)
		gap := math.Abs(given - *q.Number)
		near := gap <= q.Within || number.Matches(gap, q.Within)
		switch {
		case near && q.Prediction && number.Text(given) != number.Text(*q.Number):
			return true, number.Text(given) + " is close enough.", ok
		case near:
			return true, "", ok
		case given < *q.Number:
			return false, number.Text(given) + " is too low.", ok
		}
		return false, number.Text(given) + " is too high.", ok
	}
	given := g.readSequence(m.text, q.Names)
	matched, more := given.matched, given.more
	switch {
	case given.doubt != "":
		g.Reply = Note{Text: given.doubt}
		return false, "", false
	case matched == len(q.Names) && !more:
		return true, "", true
	case len(q.Names) == 1:
		fault = "It is not “" + strings.TrimSpace(m.text) + "”."
	case matched == 0:
		fault = "It does not begin that way."
	case matched == len(q.Names):
		fault = "It begins that way, but ends sooner."
	case !more:
		fault = "It begins that way, but there is more."
	default:
		fault = "You are right as far as " + strings.Join(q.Names[:matched], ", ") + ". Look again at what comes next."
	}
	return false, fault, true
}

// Answer spells the right answer.
func (q *Question) Answer() string {
	if q.Number != nil {
		return number.Text(*q.Number)
	}
	return strings.Join(q.Names, ", ")
}

func (g *answerBox) conclude(reply Note) {
	q := g.question
	answer := q.Answer()
	if q.Pick && len(q.Names) > 1 {
		answer = "any of the " + number.Count(len(q.Names), g.noun()) + " with a solid ring"
	}
	if q.Choices != nil {
		g.Choices[slices.Index(q.Choices, answer)].Tone = Right
		answer = "“" + answer + "”"
	}
	reply.Text = strings.TrimSpace(reply.Text + " The answer is " + answer + ". " + q.Because)
	g.finish(reply, g.reveals...)
}
