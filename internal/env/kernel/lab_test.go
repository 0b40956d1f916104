package kernel_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

func TestInJupyterLab(t *testing.T) {
	const halfTyped = "%%\nfmt.Println(\"🙂\")\npathkit.Roo"
	nb := notebook.New(notebook.CodeCell(""), notebook.CodeCell(halfTyped))
	lab := labtest.Start(t, labtest.Options{Notebooks: map[string]*notebook.Notebook{"a.ipynb": nb}})
	lab.Open("a.ipynb")

	editor := lab.Cell(1) + " .cm-content"
	lab.Click(editor)
	lab.Keys(kb.End, input.ModifierCtrl)
	lab.Keys(kb.Tab)
	const offer = ".jp-Completer:not(.lm-mod-hidden) .jp-Completer-item"
	lab.Wait(`deepAll('` + offer + `').some((item) => item.textContent.includes("Rooms"))`)
	lab.Keys(kb.Enter)
	if typed := lab.Text(editor); !strings.HasSuffix(typed, ")pathkit.Rooms") {
		t.Errorf("completing left %q", typed)
	}
	lab.Keys(kb.Tab, input.ModifierShift)
	lab.Wait(`deepAll(".jp-Tooltip").some((tip) => tip.textContent.includes("func pathkit.Rooms("))`)
	lab.Keys(kb.Escape)

	run := func(source string) string {
		lab.SetSource(0, source)
		lab.Run(0)
		return strings.TrimSpace(lab.Output(0))
	}

	for _, name := range slices.Sorted(maps.Keys(stories))[:2] { // A test with no browser tells them all.
		run("%reset")
		for _, s := range stories[name] {
			s.check(t, run(s.source))
		}
	}

	lab.SetSource(0, "%%\ngonbui.RequestInput(\"Value?\", false)\nvar n int\nfmt.Scan(&n)\nfmt.Println(2 * n)")
	lab.Eval("void labtest.run(0)", nil)
	lab.Click(".jp-Stdin-input")
	lab.Keys("21" + kb.Enter)
	lab.Wait(`labtest.text(0).includes("42")`)

	lab.SetSource(0, "%%\nfmt.Println(\"busy\")\ntime.Sleep(time.Hour)")
	lab.Eval("void labtest.run(0)", nil)
	lab.Wait(`labtest.text(0).includes("busy")`)
	lab.Eval("jupyterapp.shell.currentWidget.sessionContext.restartKernel()", nil)
	lab.WaitForKernel()
	if got := run(hello); got != "hello" {
		t.Errorf("after a restart on the same ports, the cell shows %q", got)
	}
}
