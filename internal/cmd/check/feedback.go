package check

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/figure/quiz"
)

//go:embed feedback.html
var feedbackSource string

var feedbackPage = template.Must(template.New("feedback").Parse(feedbackSource))

// A remark is what a student's page says of one exercise or box.
type remark struct {
	Name, Points, Headline string
	// Tone is "right", "wrong" or "none".
	Tone                string
	Paragraphs, Details []string
	Picture             template.URL
	Description         string
}

// writeFeedback puts a page for each student. It holds no script, and nothing of any other student's.
func (c *class) writeFeedback(put func(name string, data []byte) error) error {
	var lessons []string
	for _, p := range c.papers {
		lessons = append(lessons, p.name)
	}
	for i, name := range c.roster.FileNames() {
		s := c.students[i]
		var remarks []remark
		for _, score := range s.scores {
			remarks = append(remarks, score.remark())
		}
		var files []string
		for _, file := range s.notebooks {
			if !slices.Contains(s.unread, file.Name) {
				files = append(files, file.Name)
			}
		}
		var page bytes.Buffer
		err := feedbackPage.Execute(&page, map[string]any{
			"Name": s.Name, "ID": s.ID, "Lessons": strings.Join(lessons, ", "), "Files": baseNames(files),
			"Unread": baseNames(slices.Concat(s.unread, s.unmarked())),
			"Total":  pointsText(s.total()), "OutOf": pointsText(s.outOf()), "Remarks": remarks,
		})
		if err == nil {
			err = put(name+".html", page.Bytes())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func baseNames(paths []string) string {
	var names []string
	for _, name := range paths {
		names = append(names, path.Base(name))
	}
	return strings.Join(names, ", ")
}

func (s score) remark() remark {
	r := remark{Name: s.name, Points: pointsText(s.points) + " of " + pointsText(s.outOf), Tone: "wrong"}
	if s.mark != nil {
		r.onExercise(*s.mark)
		return r
	}
	a := s.answer
	r.Paragraphs = []string{a.Text}
	if a.Given != "" {
		r.Paragraphs = append(r.Paragraphs, "You answered “"+a.Given+"”.")
	}
	switch {
	case a.Outcome == quiz.AnsweredRight:
		r.Tone, r.Headline = "right", "Right"
		return r
	case a.Err != nil:
		r.Headline = "Your answer could not be read"
	case a.Outcome == quiz.Unanswered:
		r.Tone, r.Headline = "none", "Not answered"
		return r
	case a.Outcome == quiz.Revealed:
		r.Headline = "You asked to see the answer"
	default:
		r.Headline = "Not right"
	}
	r.Paragraphs = append(r.Paragraphs, "The answer is "+a.Spec.Question.Answer()+".", a.Spec.Question.Because)
	return r
}

func (r *remark) onExercise(m mark) {
	switch m.Status {
	case exercise.Solved:
		r.Tone, r.Headline = "right", strings.TrimSuffix("Solved, with "+m.Tier, ", with ")
	case exercise.Wrong:
		r.Headline = "Not right: " + m.Mistake
	case notCompiled, failed:
		r.Headline = "Your code " + string(m.Status)
	case missing:
		r.Tone, r.Headline = "none", "No answer was found: "+m.Message
		r.Paragraphs = []string{m.Note}
		return
	default:
		r.Tone, r.Headline = "none", "Not answered"
		r.Paragraphs = []string{m.Note}
		return
	}
	r.Paragraphs = []string{fmt.Sprintf("%.2000s", m.Message), m.Advice, m.Note}
	if m.Tiers[0] > 0 {
		bronze, silver, gold := m.Tiers[0], m.Tiers[1], m.Tiers[2]
		r.Details = []string{fmt.Sprintf("Bronze is %d or fewer, silver %d and gold %d.", bronze, silver, gold)}
	}
	if m.Case != "" {
		r.Details = append(r.Details, "The case: "+m.Case+".")
	}
	if m.Place != "" {
		r.Details = append(r.Details, "It was at "+m.Place+".")
	}
	if picture := m.enclosed.Picture; picture != "" { // In an <img>, an SVG document can run no script.
		r.Picture = template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(picture)))
		r.Description = m.enclosed.Description
	}
}
