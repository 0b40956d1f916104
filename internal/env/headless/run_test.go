package headless_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/pathlab-go/pathlab/internal/env/headless"
	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

func TestRunStopsAtTheFirstCellThatGoesWrong(t *testing.T) {
	later := notebook.CodeCell("%%\nfmt.Println(2)")
	later.Outputs = []notebook.Output{{Type: notebook.Stream, Text: "stale"}}
	nb := notebook.New(
		notebook.MarkdownCell("# Title"),
		notebook.CodeCell("%%\npanic(1)", notebook.TagRaises),
		notebook.CodeCell("%%\nfmt.Println(1)", notebook.TagRaises),
		later,
	)
	results, err := headless.Run(t.Context(), labtest.Install(t).Jupyter, nb, headless.Options{})
	if err == nil || err.Error() != "cell 3: it is tagged raises-exception, but did not fail" {
		t.Fatalf("got %v", err)
	}
	if len(results) != 2 || results[0].Problem() != "line 2: panic: 1" || later.Outputs != nil {
		t.Errorf("got %+v, and %+v in the last cell", results, later.Outputs)
	}
}

func TestRunOptions(t *testing.T) {
	const theirs = "func answer() int { return 0 }"
	nb := notebook.New(
		notebook.CodeCell(theirs, notebook.TagExercise),
		notebook.MarkdownCell("```go\nfunc answer() int { return 42 }\n```", notebook.TagSolution),
		notebook.CodeCell("%%\ndir, _ := os.Getwd()\nfmt.Println(answer(), os.Getenv(\"WHO\"), filepath.Base(dir))"),
		notebook.CodeCell("%%\ntime.Sleep(time.Hour)"),
	)
	options := headless.Options{Dir: t.TempDir(), Env: []string{"WHO=ada"}, CellTimeout: 10 * time.Second, Solutions: true}
	t.Parallel() // it mostly waits
	results, err := headless.Run(t.Context(), labtest.Install(t).Jupyter, nb, options)
	if err == nil || err.Error() != "cell 4: stopped after 10s" || len(results) != 3 || !results[2].TimedOut {
		t.Fatalf("got %+v, %v", results, err)
	}
	if got, want := results[1].Stream("stdout"), "42 ada "+filepath.Base(options.Dir)+"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if nb.Cells[0].Source != theirs {
		t.Errorf("the learner's answer became %q", nb.Cells[0].Source)
	}
}

func TestAnUpdatedDisplayIsKeptOnce(t *testing.T) {
	outputs := labtest.NewKernel(t).Run(`import "github.com/janpfeifer/gonb/gonbui"
%%
gonbui.UpdateHtml("id", "first")
gonbui.UpdateHtml("id", "second")
gonbui.Sync()`).Outputs
	if len(outputs) != 1 || outputs[0].Data["text/html"] != "second" {
		t.Errorf("got %+v", outputs)
	}
}

func TestFiguresAndGonbuiShareACell(t *testing.T) {
	outputs := labtest.NewKernel(t).Run(`import "github.com/janpfeifer/gonb/gonbui"
var early = charts.Draw(pathkit.OpenField(2, 2))
%%
gonbui.DisplayHtml("theirs")
charts.Draw(pathkit.OpenField(3, 3))`).Outputs
	if len(outputs) != 3 || outputs[1].Data["text/html"] != "theirs" {
		t.Errorf("got %d outputs, where gonbui's should stand between two figures", len(outputs))
	}
}

func TestANoteOfProgressIsNotKept(t *testing.T) {
	t.Parallel() // it mostly waits
	outputs := labtest.NewKernel(t).Run(`%%
charts.Curves(charts.Sweep("slow", []int{1, 2, 3}, func(x int) int { time.Sleep(800 * time.Millisecond); return x }))`).Outputs
	if len(outputs) != 1 || outputs[0].Data["text/html"] == nil {
		t.Errorf("got %d outputs, where the chart should stand alone", len(outputs))
	}
}
