package figures

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/pathlab-go/pathlab/charts"
	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

// A desk is JupyterLab or Notebook 7, as one test uses it.
type desk struct {
	*labtest.Lab
	t *testing.T
}

// front is JavaScript for the notebook that is in front.
const front = "jupyterapp.shell.currentWidget"

// figure returns the nth figure of a cell.
func (d desk) figure(cell, n int) figure {
	d.t.Helper()
	return nth(d.t, d.Page, d.Cell(cell), n)
}

// rerun runs a cell with this source, and returns its figure.
func (d desk) rerun(cell int, source string) figure {
	d.t.Helper()
	d.SetSource(cell, source)
	d.Run(cell)
	return d.figure(cell, 0)
}

// saved saves the notebook in front, and reads its file.
func (d desk) saved(name string) *notebook.Notebook {
	d.Eval("labtest.save()", nil)
	return charts.Must(notebook.Read(filepath.Join(d.Dir, name)))
}

func (d desk) holds(condition, otherwise string) {
	d.t.Helper()
	var holds bool
	d.Eval(fmt.Sprintf("Boolean(%s)", condition), &holds)
	if !holds {
		d.t.Error(otherwise)
	}
}

// A trial is a test with a notebook of its own.
type trial struct {
	name     string
	notebook func() *notebook.Notebook
	test     func(d desk, file string)
}

// runTrials shares one server, since starting it takes longer than most of them.
func runTrials(t *testing.T, options labtest.Options, trials ...trial) {
	options.Trusted, options.Notebooks = true, map[string]*notebook.Notebook{}
	for _, trial := range trials {
		options.Notebooks[trial.name+".ipynb"] = trial.notebook()
	}
	lab := labtest.Start(t, options)
	for _, trial := range trials {
		t.Run(trial.name, func(t *testing.T) {
			lab.Viewport(1280, 1000)
			file := trial.name + ".ipynb"
			lab.Open(file)
			lab.Eval(`for (const tab of [...jupyterapp.shell.widgets("main")]) if (tab !== `+front+`) tab.dispose()`, nil)
			trial.test(desk{lab, t}, file)
		})
	}
}

var (
	cleared    = trial{"cleared", withWorkAndNoOutputs, testMergingNeedsNoLiveFigure}
	lasting    = trial{"lasting", lesson, testWorkLasts}
	lecture    = trial{"lecture", lectureLesson, testFullScreen}
	keys       = trial{"keys", lesson, testKeys}
	prediction = trial{"prediction", predictionLesson, testPredictionInJupyter}
)

func TestInJupyterLab(t *testing.T) {
	runTrials(t, labtest.Options{},
		cleared, // before any figure loads the runtime
		lasting, keys,
		trial{"untouched", lesson, testLookingLeavesNoTrace},
		trial{"editing", lesson, testWorkFollowsItsCell},
		trial{"merging", lesson, testMergedCellsKeepTheirWork},
		trial{"output", lesson, testAViewOfAnOutputSharesItsWork},
		trial{"twins", twins, testTwinsKeepTheirOwnWork},
		trial{"unreadable", unreadable, testUnreadableWorkIsLeftAlone},
		trial{"released", released, testReleasedFiguresKeepWork},
		trial{"history", lesson, testHistory},
		trial{"clicks", lesson, testDoubleClicks},
		trial{"copying", lesson, testCopyAsGo},
		lecture,
		trial{"replies", repliesLesson, testRepliesComeIntoView},
		trial{"first", firstLesson, testTheFirstRunStaysInSight},
		prediction,
		// Touch comes last, since the browser stays a touch screen.
		trial{"fingers", fingerLesson, testFingers},
		trial{"phone", phoneLesson, testPhone},
	)
}

func TestInNotebook7(t *testing.T) {
	trials := []trial{keys, prediction} // The second keeps work through a reload.
	if *labtest.Everything {
		trials = append(trials, cleared, lasting, lecture)
	}
	runTrials(t, labtest.Options{Notebook7: true}, trials...)
}

// The cells of lesson.
const (
	drawingCell = iota
	questionCell
	gameCell
)

func lesson() *notebook.Notebook {
	drawing := ran(sandboxSource, sandbox())
	drawing.Metadata["pathlab"] = map[string]any{"exercise": "drawing"}
	return notebook.New(drawing, ran(questionSource, question()),
		ran("// A game.", beAStar()), notebook.CodeCell("// The end."))
}
