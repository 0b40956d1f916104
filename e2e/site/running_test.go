package site

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/pathlab-go/pathlab/charts"
	"github.com/pathlab-go/pathlab/internal/cli"
	checker "github.com/pathlab-go/pathlab/internal/cmd/check"
	"github.com/pathlab-go/pathlab/internal/cmd/check/work"
	"github.com/pathlab-go/pathlab/internal/figure/quiz"
	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

func testRunning(v visit) {
	v.open("one.html")
	for _, step := range []func(visit){
		runsAndFails, survivesAFlood, completes, keepsADrawingThroughARun, checksAnExercise,
		readsAndWritesFiles, downloadsTheWork, comesBack,
	} {
		step(v)
	}
}

func runsAndFails(v visit) {
	area := v.cell(areaCell)
	area.write(strings.Replace(areaSource, "3, 4", "3, four", 1))
	v.Press(kb.Enter, input.ModifierShift)
	v.says(area.in(".own-output"), "undefined: four")
	area.wait()
	v.says(area.in(".failed-line"), "area(3, four)")
	v.audit("error")

	area.write("%%\nvar none []int\nfmt.Println(\"<b>first</b>\")\nfmt.Println(none[1])")
	area.run()
	area.shows("<b>first</b>")
	v.says(area.in(".failed-line"), "none[1]")

	v.t.Log("Stop ends an endless cell, and the next in line then runs")
	area.write("%%\nfmt.Println(\"begun\")\nfor {}")
	area.act("run")
	v.says(area.in(".own-output"), "begun")
	area.write("%%\n// Edited while it runs.")
	v.says(area.in(".status"), "Running")
	data := v.cell(dataCell)
	data.act("run")
	v.says(data.in(".status"), "Waiting for another cell")
	area.act("run")
	area.wait()
	area.shows("stopped")
	data.wait()
	v.says(data.in(".own-output"), "Ely 0")
}

func survivesAFlood(v visit) {
	area := v.cell(areaCell)
	area.write("%%\nfor i := range 3000 { fmt.Println(i); println(-i) }")
	area.run()
	for _, words := range []string{"0\n0\n1\n-1\n", "The middle is too long to show", "2999\n-2999"} {
		area.shows(words)
	}
	if boxes := v.Count(area.in(".own-output .output")); boxes > 250 || strings.Contains(area.output(), "1500") {
		v.t.Errorf("the page holds the whole flood, in %d boxes", boxes)
	}

	area.write(strings.Replace(areaSource, "3, 4", "5, 5", 1))
	area.run()
	area.shows("area 25")
	v.expects(`!deep(".failed-line")`, "a line is still marked")
}

func completes(v visit) {
	v.cell(areaCell).act("add")
	own := v.cell(areaCell + 1)
	v.WaitFor(own.in(".cm-content:focus"))
	v.Press("pathkit.Dijk", 0)
	v.says(".cm-tooltip-autocomplete [aria-selected]", "Dijkstra")
	v.Wait(`document.querySelector(".cm-completionInfo")?.style.length > 1`)
	v.expects(`[".cm-completionInfo", ".cm-tooltip-autocomplete"].map((s) => deep(s).getBoundingClientRect())
		.reduce((info, list) => info.top >= list.bottom || info.bottom <= list.top)`, "the description may hide the list")
	v.shoot("completion")
	v.Press(kb.Escape, 0)
	v.WaitFor(own.in(".cm-content:focus"))
	v.Press(" ", input.ModifierCtrl)
	v.Click(".cm-tooltip-autocomplete [aria-selected]")
	own.holds("%%\npathkit.Dijkstra")
	own.act("remove")
}

func keepsADrawingThroughARun(v visit) {
	sandbox := v.cell(sandboxCell)
	sandbox.drawWall()
	sandbox.run()
	v.WaitFor(sandbox.in(".own-output [data-state=live]"))
	sandbox.hasRow("S..#....")

	twin := v.cell(twinQuestionCell)
	twin.run()
	twin.answer("7")
}

func checksAnExercise(v visit) {
	exercise, data := v.cell(exerciseCell), v.cell(dataCell)
	v.t.Log("an answer in a cell of one's own counts for as long as it is there")
	exercise.act("add")
	own := v.cell(exerciseCell + 1)
	own.write(answer)
	own.run()
	v.says(".page-tools", "1 of 1 exercise solved")
	own.act("remove")
	exercise.run()
	v.says(exercise.in(".own-output"), "Not right yet")
	v.says(".page-tools", "Click any code")

	restsOnItsHelper(v)

	exercise.write(answer)
	exercise.run()
	exercise.shows("Solved")
	v.says(".page-tools", "1 of 1 exercise solved")
	v.audit("solved")

	v.t.Log("a model answer counts only once it has been run")
	data.run()
	data.shows("Ely 8")
	v.cell(solutionCell).run()
	data.run()
	data.shows("Ely 4000")
}

// restsOnItsHelper solves the exercise with a function of another cell, and then changes that cell.
func restsOnItsHelper(v visit) {
	area, exercise := v.cell(areaCell), v.cell(exerciseCell)
	exercise.write(strings.Replace(answer, "n + n", "area(n, 2)", 1))
	exercise.run()
	// This is what the contents page goes by.
	const kept = `Object.values(localStorage).map(JSON.parse).flatMap(record => record.run?.verdict ?? [])
		.map(verdict => verdict.doubt ?? "stands").join()`
	intact := strings.Replace(areaSource, "3, 4", "5, 5", 1)
	for _, step := range []struct{ source, doubt, mark, tally string }{
		{"func other() {}\n\n" + areaSource, "stands", "Solved", "1 of 1"},
		{strings.Replace(areaSource, "w * h", "w - h", 1), "changed", "uses has changed", "Click any code"},
		{intact, "stands", "Solved", "1 of 1"},
	} {
		area.write(step.source)
		v.until(kept, step.doubt, func(got string) bool { return got == step.doubt })
		v.says(".page-tools", step.tally)
		v.says(exercise.in(".code"), step.mark)
		v.expects(fmt.Sprintf(`(deep(%q).textContent === "") === %t`, exercise.in(".verdict"), step.doubt == "changed"),
			"the exercise's mark does not follow its helper")
	}
}

func readsAndWritesFiles(v visit) {
	mine := filepath.Join(v.t.TempDir(), "<my> towns.txt")
	charts.Must(0, os.WriteFile(mine, []byte("Åre"), 0o644))
	v.Click("[data-action=files]")
	v.WaitFor("dialog[open]")
	v.Run(chromedp.SetUploadFiles("dialog input", []string{mine}, chromedp.ByQuery))
	v.says("dialog li", "data/<my> towns.txt")
	v.audit("files")
	v.Press(kb.Escape, 0)

	v.Click("[data-action=add-last]")
	own := v.cell(sliderCell + 1)
	own.write("%%\ntext := charts.Must(os.ReadFile(\"data/<my> towns.txt\"))\n" +
		"os.WriteFile(\"out.txt\", append(text, '!'), 0o644)")
	own.run()
	v.says(own.in(".status"), "It wrote out.txt")
	v.Click("[data-action=files]")
	if got := charts.Must(os.ReadFile(v.save(`[aria-label="Download out.txt"]`, "out.txt"))); string(got) != "Åre!" {
		v.t.Errorf("the written file holds %q", got)
	}
	v.Click(`[aria-label="Remove out.txt"]`)
	v.Click("[data-action=undo-file]")
	v.WaitFor(`[aria-label="Remove out.txt"]`)
	v.Press(kb.Escape, 0)
}

// save clicks something that downloads a file, and returns the file's path.
func (r reader) save(selector, name string) string {
	dir := r.t.TempDir()
	r.Run(browser.SetDownloadBehavior(browser.SetDownloadBehaviorBehaviorAllow).WithDownloadPath(dir))
	r.Click(selector)
	path := filepath.Join(dir, name)
	labtest.WaitForFile(r.t, path)
	// Chromium holds the name with an empty file, until it moves the download there.
	for deadline := time.Now().Add(r.Timeout); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		info, err := os.Stat(path)
		if err == nil && info.Size() > 0 {
			break
		}
	}
	return path
}

func (r reader) download() *notebook.Notebook {
	return charts.Must(notebook.Read(r.save("[data-action=download]", "one.ipynb")))
}

func downloadsTheWork(v visit) {
	v.cell(dataCell).write("// Not run.")
	path := v.save("[data-action=download]", "one.ipynb")
	code := charts.Must(notebook.Read(path)).Cells[1:]
	if len(code) != sliderCell+2 || !strings.Contains(code[sliderCell+1].Source, "out.txt") {
		v.t.Fatalf("the notebook has %d code cells, and the learner's own is not the last", len(code))
	}
	if area := code[areaCell]; len(area.Outputs) != 1 || area.Outputs[0].Text != "area 25\n" {
		v.t.Errorf("an edited cell has the outputs %+v", area.Outputs)
	}
	if len(code[dataCell].Outputs) > 0 {
		v.t.Error("an edit that was never run has the outputs of other code")
	}
	if drawing := fmt.Sprint(work.Kept(code[sandboxCell])); !strings.Contains(drawing, "S..#") {
		v.t.Errorf("the drawing is %s", drawing)
	}
	for n, want := range map[int]quiz.Outcome{questionCell: quiz.Unanswered, twinQuestionCell: quiz.AnsweredRight} {
		if got := charts.Must(work.Answers(code[n], code[n])); len(got) != 1 || got[0].Outcome != want {
			v.t.Errorf("the question in cell %d stands as %+v, want %v", n, got, want)
		}
	}

	var printed strings.Builder
	env := cli.Env{Stdout: &printed, Stderr: io.Discard, Course: os.DirFS(labtest.Root())}
	err := checker.Main(v.t.Context(), env, []string{"--json", "--key", filepath.Join(v.folder, "one.ipynb"), path})
	var grade struct{ Solved, Total int }
	if json.Unmarshal([]byte(printed.String()), &grade) != nil || grade.Solved != 1 || grade.Total != 1 {
		v.t.Errorf("check gave %v: %s", err, &printed)
	}
}

func comesBack(v visit) {
	v.open("index.html")
	v.says(".lessons .progress", "✓ 1 of 1 exercise solved")
	v.audit("contents")

	v.host.traffic()
	v.open("one.html")
	v.says(v.cell(areaCell).in(".own-output"), "area 25")
	v.says(v.cell(exerciseCell).in(".verdict"), "Solved")
	v.says(v.cell(twinQuestionCell).in(".own-output pathlab-figure >>> .reply"), "Right")
	v.says(v.cell(dataCell).in(".status"), "Edited since it last ran")
	for name := range v.host.traffic() {
		if strings.HasPrefix(name, "pathlab/go/") {
			v.t.Errorf("looking at one's work loaded %s", name)
		}
	}

	v.t.Log("Go comes from the cache, and a verdict does not outlast the code that earned it")
	exercise := v.cell(exerciseCell)
	exercise.write(stub + "\n")
	v.cell(areaCell).run()
	for name, size := range v.host.traffic() {
		if size > 500_000 {
			v.t.Errorf("%s was fetched again", name)
		}
	}
	v.open("index.html")
	v.says(".lessons .progress", "0 of 1")
}
