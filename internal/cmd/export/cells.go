package export

import (
	"fmt"
	"html"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markup "github.com/yuin/goldmark/renderer/html"

	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/scene"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// fill renders the notebook into the page.
func (p *page) fill(l *library) error {
	s := p.source
	data, err := fs.ReadFile(s.root, path.Join(s.dir, s.name))
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", s.path, files.Cause(err))
	}
	nb, err := notebook.Parse(data)
	if err != nil {
		return fmt.Errorf("%s: %w", s.path, err)
	}
	if neverRun(nb) {
		l.warn(s.path + " has no saved outputs, so its page shows none: `pathlab run --write` saves them")
	}
	adapter := newAdapter(p, l)
	var body strings.Builder
	var shown []*notebook.Cell
	for i, cell := range nb.Cells {
		if !isShown(cell) {
			continue
		}
		adapter.attached = cell.Attachments()
		adapter.asker = slices.Index(shown, nb.Asker(i))
		if cell.Type == notebook.Markdown {
			err = adapter.edit(&body, part{"prose", fromMarkdown(cell.Source)})
		} else {
			err = adapter.codeCell(&body, cell, len(shown))
		}
		if err != nil {
			return fmt.Errorf("%s, cell %d: %w", s.path, i+1, err)
		}
		shown = append(shown, withoutWork(cell))
	}
	adapter.finish(body.String())
	nb.Cells, p.notebook = shown, nb
	return nil
}

func isShown(cell *notebook.Cell) bool {
	empty := strings.TrimSpace(cell.Source) == "" && len(cell.Outputs) == 0 && !cell.IsExercise()
	return !empty && (cell.Type == notebook.Code || cell.Type == notebook.Markdown)
}

// withoutWork takes out what the notebook's author drew and answered, which no reader should get.
func withoutWork(cell *notebook.Cell) *notebook.Cell {
	ours, _ := cell.Metadata["pathlab"].(map[string]any)
	delete(ours, "work")
	if len(ours) == 0 {
		delete(cell.Metadata, "pathlab")
	}
	return cell
}

func neverRun(nb *notebook.Notebook) bool {
	draws := func(c *notebook.Cell) bool { return c.Type == notebook.Code && strings.Contains(c.Source, "charts.") }
	shows := func(c *notebook.Cell) bool { return len(c.Outputs) > 0 }
	return slices.ContainsFunc(nb.Cells, draws) && !slices.ContainsFunc(nb.Cells, shows)
}

// part is HTML that goes in a box of its own, so that a tag left open cannot swallow what follows.
type part struct{ class, html string }

// sourceHTML is a cell's code and its bar of buttons. The bar folds away with the code,
// unless the cell's output asks the learner to run it.
func sourceHTML(cell *notebook.Cell) string {
	const bar, fold = `<div class="bar"></div>`, "<details><summary>%s</summary>%s</details>"
	code := `<pre><code class="language-go">` + html.EscapeString(strings.TrimRight(cell.Source, "\r\n")) + "</code></pre>"
	label := html.EscapeString(foldedLabel(cell.Source))
	asksForARun := func(output notebook.Output) bool { return strings.Contains(outputHTML(output), figure.ToDoNote) }
	switch {
	case !cell.IsFolded():
		return code + bar
	case slices.ContainsFunc(cell.Outputs, asksForARun):
		return fmt.Sprintf(fold, label, code) + bar
	}
	return fmt.Sprintf(fold, label, code+bar)
}

// codeCell writes a cell as internal/web/src/site/cell.js expects it. The index is its place in the page's notebook.
func (a *adapter) codeCell(w *strings.Builder, cell *notebook.Cell, index int) error {
	a.page.HasCode = true
	fmt.Fprintf(w, `<div class="cell" data-index="%d" data-id="%s"`, index, html.EscapeString(cell.ID))
	code := sourceHTML(cell)
	if cell.IsExercise() {
		a.page.Exercises = append(a.page.Exercises, cell.ExerciseID())
		fmt.Fprintf(w, ` data-exercise="%s"`, html.EscapeString(cell.ExerciseID()))
		note := "Exercise"
		if !a.page.Runs {
			note += ": write and check this in the notebook"
		}
		code = `<p class="exercise-note">` + note + "</p>" + code
	}
	if cell.HasTag(notebook.TagSolution) {
		w.WriteString(" data-solution")
	}
	if a.asker >= 0 {
		fmt.Fprintf(w, ` data-asker="%d" data-waiting`, a.asker)
	}
	w.WriteString(">")
	if err := a.edit(w, part{"code", code}); err != nil {
		return err
	}
	w.WriteString(`<div class="shipped">`)
	for _, output := range joinStreams(cell.Outputs) {
		shown := outputHTML(output)
		if shown == "" {
			continue
		}
		a.page.hasDrawing = a.page.hasDrawing || canBeDrawnOn(shown)
		if err := a.edit(w, part{"output", shown}); err != nil {
			return err
		}
	}
	w.WriteString("</div></div>")
	return nil
}

func canBeDrawnOn(output string) bool {
	return slices.ContainsFunc(playersIn(output), func(spec scene.Spec) bool { return spec.Edit })
}

// Lessons fold their hints in <details>, so HTML passes through, as it does in Jupyter.
var markdown = goldmark.New(
	goldmark.WithExtensions(extension.GFM, formulas{}), goldmark.WithRendererOptions(markup.WithUnsafe()))

func fromMarkdown(text string) string {
	var out strings.Builder
	_ = markdown.Convert([]byte(text), &out) // Writing to memory cannot fail.
	return out.String()
}

// foldedLabel adds a folded cell's opening comment, which JupyterLab shows too: it may warn against unfolding.
func foldedLabel(source string) string {
	first, _, _ := strings.Cut(source, "\n")
	comment, found := strings.CutPrefix(first, "// ")
	if !found {
		return "Code"
	}
	return "Code · " + comment
}
