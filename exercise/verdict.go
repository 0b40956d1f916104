package exercise

import (
	_ "embed"
	"fmt"
	"html"
	"os"
	"strings"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/player"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/internal/figure/svg"
)

// Status says how an exercise stands.
type Status string

// The statuses of a [Verdict].
const (
	Solved    Status = "solved"
	NotSolved Status = "not solved yet" // the code still reaches panic([ToDo])
	Wrong     Status = "wrong"
)

// Verdict is what a check found. In a notebook the check has already shown it.
type Verdict struct {
	Status Status `json:"status"`
	// Mistake says in a few words what is wrong: the cause, if one explains all that
	// the code did, or else what was seen.
	Mistake string `json:"mistake,omitempty"`
	// Message says what happened, and Advice what to try.
	Message string `json:"message,omitempty"`
	Advice  string `json:"advice,omitempty"`
	// Case names the case that went wrong.
	Case string `json:"case,omitempty"`
	// Place is the file and line at which the code panicked or was stopped.
	Place string `json:"place,omitempty"`
	// Tier is "bronze", "silver" or "gold" in an exercise that is scored by Settled.
	Tier    string `json:"tier,omitempty"`
	Settled int    `json:"settled,omitempty"`
	// Tiers holds the most that may be settled for bronze, silver and gold.
	Tiers [3]int `json:"tiers,omitzero"`

	title string
	frame frame
	// picture goes under the verdict, and replay is the search that [Play] shows.
	picture, replay picture
	printed         string
	// discreet is the message of a wrong verdict without what would have been right, and bare its case alone.
	discreet string
	bare     picture
	seals    []string
	// abandoned says that the learner's code is still running, which only the end of the process can stop.
	abandoned bool
}

// A picture describes a figure. It must not call the learner's code.
type picture func() (scene.Spec, error)

// wrong returns the verdict on a mistake. A message that gives the right result has it after ", but ".
func wrong(mistake, format string, args ...any) *Verdict {
	message := fmt.Sprintf(format, args...)
	return &Verdict{Status: Wrong, Mistake: mistake, Message: message, discreet: withoutResult(mistake, message)}
}

func (v *Verdict) advise(advice string) *Verdict {
	v.Advice = advice
	return v
}

func (v *Verdict) draw(p picture) *Verdict {
	v.picture = p
	return v
}

func (v Verdict) headline() (sign, words string) {
	switch {
	case v.Status == Wrong:
		return "✗", "Not right yet: " + v.Mistake
	case v.Status == NotSolved:
		return "○", "Not solved yet"
	case v.Tier != "":
		return "✓", "Solved, with " + v.Tier
	}
	return "✓", "Solved"
}

// String gives the verdict as plain text.
func (v Verdict) String() string {
	_, words := v.headline()
	text := fmt.Sprintln(words+".", v.Message, v.Advice)
	if v.Case != "" {
		text += "The case: " + v.Case + "."
	}
	return strings.Join(strings.Fields(text), " ")
}

func (v Verdict) plain() string { return strings.TrimSpace(v.String() + "\n" + v.printed) }

//go:embed verdict.css
var style string

// card wraps some HTML in the frame of a verdict.
func card(status Status, content string) string {
	return fmt.Sprintf(`<style>%s</style><div class="pathlab-verdict" data-status="%s" role="status">%s</div>`,
		style, status, content)
}

func printedHTML(text string) string {
	return `<p>Your code printed:</p><pre class="printed" tabindex="0">` + html.EscapeString(text) + "</pre>"
}

func (v Verdict) html() string {
	var b strings.Builder
	sign, words := v.headline()
	fmt.Fprintf(&b, `<p><strong><span aria-hidden="true">%s</span> %s</strong> <small>%s</small></p>`,
		sign, svg.Escape(words), svg.Escape(v.title))
	paragraph := func(format, text string) {
		if text != "" {
			fmt.Fprintf(&b, format, svg.Escape(text))
		}
	}
	paragraph("<p>%s</p>", v.Message)
	if v.frame.function != "" {
		paragraph("<p>It was in <code>%s</code>:</p>", v.frame.function)
		paragraph("<pre>%s</pre>", v.frame.source())
	}
	paragraph("<p>%s</p>", v.Advice)
	if v.Tiers[0] > 0 {
		b.WriteString(tiers(v.Tiers).html(v.Settled))
	}
	paragraph("<p><small>The case: %s.</small></p>", v.Case)
	if v.printed != "" {
		b.WriteString(printedHTML(v.printed))
	}
	return card(v.Status, b.String())
}

// figure returns the verdict's picture, or nil if it has none.
func (v Verdict) figure() *figure.Figure {
	if v.picture == nil {
		return nil
	}
	return v.picture.figure()
}

// Picture returns the case that went wrong as an SVG document, and its description. Both are "" if it has none.
func (v Verdict) Picture() (document, description string) {
	f := v.figure()
	if f == nil || f.Err() != nil {
		return "", ""
	}
	_, _, still := figure.Parts(f)
	return still.String(), still.Alt
}

func (p picture) figure() *figure.Figure {
	spec, err := p()
	if err != nil {
		return figure.Failed(err)
	}
	return player.Figure(spec, "", "")
}

// show displays the verdict in a notebook.
func (v Verdict) show() Verdict {
	if figure.InNotebook() {
		shown := v.asShown()
		content := shown.html()
		if f := shown.figure(); f != nil {
			content += f.HTML()
		}
		figure.ShowHTML(content, shown.plain())
	}
	v.finish()
	return v
}

// finish follows what a notebook has shown of a verdict, and ends the cell if the learner's code will not end.
// Elsewhere it passes on what that code printed.
func (v Verdict) finish() {
	if !figure.InNotebook() {
		if v.printed != "" {
			fmt.Println(v.printed)
		}
		return
	}
	if v.Place != "" {
		// Only the kernel knows which cell a line came from. It adds that to positions that it sees on stderr.
		fmt.Fprintln(os.Stderr, "It was at", v.Place)
	}
	if v.abandoned {
		os.Exit(0)
	}
}
