package lessons

import (
	"cmp"
	"fmt"
	"html"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pathlab-go/pathlab/internal/env/headless"
	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

// tagTiming marks a cell that measures speed, so that its output differs from run to run.
const tagTiming = "timing"

var folder = filepath.Join(labtest.Root(), "notebooks")

func lessonPaths(t testing.TB) []string {
	paths, err := filepath.Glob(filepath.Join(folder, "*.ipynb"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("there are no lessons in %s (%v)", folder, err)
	}
	return paths
}

func read(t testing.TB, path string) *notebook.Notebook {
	nb, err := notebook.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return nb
}

func eachLesson(t *testing.T, test func(t *testing.T, path string)) {
	for _, path := range lessonPaths(t) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".ipynb"), func(t *testing.T) { test(t, path) })
	}
}

var (
	altText  = regexp.MustCompile(`alt="([^"]*)"`)
	noReader = regexp.MustCompile(`(?s)<script.*?</script>|<style.*?</style>|<[^>]*>`)
)

// shown is the text that a cell's outputs put before a reader, with pictures as their descriptions.
func shown(cell *notebook.Cell) string {
	var parts []string
	for _, output := range cell.Outputs {
		page, _ := output.Data["text/html"].(string)
		for _, match := range altText.FindAllStringSubmatch(page, -1) {
			parts = append(parts, html.UnescapeString(match[1]))
		}
		parts = append(parts, output.Traceback...)
		parts = append(parts, output.Text, output.ErrorValue, html.UnescapeString(noReader.ReplaceAllString(page, " ")))
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func execute(t *testing.T, kernel *headless.Kernel, source string) headless.Result {
	result, err := kernel.Execute(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// TestWorkingThroughEachLesson runs the cells from the top, and makes each try as it comes to it.
func TestWorkingThroughEachLesson(t *testing.T) {
	profile := labtest.Install(t).Jupyter
	eachLesson(t, func(t *testing.T, path string) {
		t.Parallel()
		nb, tries := read(t, path), triesOf(t, path)
		kernel, err := headless.Start(t.Context(), profile, headless.Options{Dir: folder})
		if err != nil {
			t.Fatal(err)
		}
		defer kernel.Close()
		makeTries := func(prose string) {
			for _, try := range tries {
				if try.Prose == prose {
					try.run(t, kernel, nb)
				}
			}
		}
		for i, cell := range nb.Cells {
			if cell.Type != notebook.Code {
				makeTries(cell.ID)
				continue
			}
			result := execute(t, kernel, cell.Source)
			if result.Failed != cell.HasTag(notebook.TagRaises) {
				t.Fatalf("cell %d: %s", i+1, cmp.Or(result.Problem(), "it is meant to fail, and does not"))
			}
			was, is := shown(cell), shown(&notebook.Cell{Outputs: result.Outputs})
			if was != is && !cell.HasTag(tagTiming) {
				t.Errorf("cell %d is out of date: save it again with `go run . run --dir . --write`\nsaved: %s\nnow:   %s",
					i+1, was, is)
			}
			if cell.IsExercise() && !strings.Contains(strings.ToLower(is), "not solved yet") {
				t.Errorf("the untouched exercise in cell %d does not say that it is not solved yet", i+1)
			}
		}
		makeTries("")
	})
}

// BenchmarkCells reports each lesson's median and slowest cell. Every cell is compiled afresh, as after an edit.
func BenchmarkCells(b *testing.B) {
	profile := labtest.Install(b).Jupyter
	for _, path := range lessonPaths(b) {
		b.Run(filepath.Base(path), func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				nb := read(b, path)
				for _, cell := range nb.Cells {
					if cell.Type == notebook.Code && strings.Contains(cell.Source, "%%") {
						cell.Source += fmt.Sprintf("\n_ = %d", time.Now().UnixNano())
					}
				}
				results, err := headless.Run(b.Context(), profile, nb, headless.Options{Dir: folder})
				if err != nil {
					b.Fatal(err)
				}
				for _, result := range results {
					if !nb.Cells[result.Index].HasTag(tagTiming) {
						times = append(times, result.Duration)
					}
				}
			}
			if len(times) == 0 {
				b.Skip("it has no code")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(labtest.Quantile(times, 0.5).Milliseconds()), "median-ms")
			b.ReportMetric(float64(slices.Max(times).Milliseconds()), "slowest-ms")
		})
	}
}
