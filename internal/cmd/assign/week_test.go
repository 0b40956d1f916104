package assign

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/cmd/check"
	"github.com/pathlab-go/pathlab/internal/cmd/export"
	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/quiz"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/pathkit"
)

var root, _ = filepath.Abs("../../..")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t testing.TB, path string, data []byte) {
	t.Helper()
	if err := files.Write(path, data); err != nil {
		t.Fatal(err)
	}
}

// pathlab runs a command line in this process.
func pathlab(t testing.TB, line string) (stdout string, err error) {
	mains := map[string]func(context.Context, cli.Env, []string) error{
		"assign": Main, "check": check.Main, "export": export.Main,
	}
	var out, progress bytes.Buffer
	words := strings.Fields(line)
	err = mains[words[1]](t.Context(), cli.Env{Stdout: &out, Stderr: &progress, Course: os.DirFS(root)}, words[2:])
	return out.String(), err
}

// A week is the code blocks of docs/teaching.md, by language.
type week map[string][]string

// beginWeek writes the page's original and roster in a new working folder.
func beginWeek(t testing.TB) week {
	w, page := week{}, must(os.ReadFile(filepath.Join(root, "docs", "teaching.md")))
	for _, match := range regexp.MustCompile("(?ms)^```(\\w+)\\n(.*?)^```").FindAllStringSubmatch(string(page), -1) {
		w[match[1]] = append(w[match[1]], match[2])
	}
	var cells []*notebook.Cell
	for _, source := range w["go"][:4] {
		cells = append(cells, notebook.CodeCell(source))
	}
	t.Chdir(t.TempDir())
	write(t, "week3.ipynb", must(notebook.New(cells...).Bytes()))
	write(t, "roster.csv", []byte(w["csv"][0]))
	return w
}

// answered returns a copy with these bodies in place of its stubs, and this text recorded in its box.
func answered(path, box string, bodies ...string) []byte {
	nb := must(notebook.Read(path))
	for _, cell := range nb.Cells {
		if cell.IsExercise() {
			cell.Source, bodies = strings.Replace(cell.Source, "panic(exercise.ToDo)", bodies[0], 1), bodies[1:]
		}
		for _, spec := range boxesOf(cell) {
			session := must(quiz.Open(spec))
			session.Do(quiz.Command{Op: "answer", Text: "1"}, quiz.Command{Op: "answer", Text: box})
			entry := map[string]any{"version": 1, "figure": spec.Key(), "place": "0", "state": session.Work()}
			cell.Metadata["pathlab"] = map[string]any{"work": []any{entry}}
		}
	}
	return must(nb.Bytes())
}

// everything returns a file's text, and the data of its figures.
func everything(text string) string {
	for _, content := range must(figure.Read(strings.ReplaceAll(text, `\"`, `"`))) {
		text += string(content.Data)
	}
	return text
}

func costFor(id string) string {
	field := pathkit.Scatter(12, 8, pathkit.RandomEnds(), pathkit.Seed(exercise.SeedFor("week 3", id)))
	return fmt.Sprint(must(pathkit.Solve(field, pathkit.Dijkstra())).Cost)
}

const (
	rightTurns = `n := 0
		for i := 1; i+1 < len(path); i++ { if (path[i-1].Row == path[i].Row) != (path[i].Row == path[i+1].Row) { n++ } }
		return n`
	rightGuess = "r, c := cell.Row-goal.Row, cell.Col-goal.Col; return float64(max(r, -r) + max(c, -c))"
)

func TestTheWeekInTheDocs(t *testing.T) {
	w := beginWeek(t)
	if got, err := pathlab(t, w["sh"][0]); err != nil || got != w["text"][0] {
		t.Fatalf("%v: it printed\n%s", err, got)
	}
	one, two := "handouts/Student-One_s001/week3_s001.ipynb", "handouts/Student-Two_s002/week3_s002.ipynb"
	if _, err := pathlab(t, "pathlab export --no-run --out site "+filepath.Dir(one)); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{one, "site/week3_s001.html"} {
		text := everything(string(must(os.ReadFile(path))))
		for _, secret := range []string{"turns++", "math.Abs", "stairs", "Want: 1", `"number":`, "would find it too", "week 3"} {
			if strings.Contains(text, secret) {
				t.Errorf("%s holds %q", path, secret)
			}
		}
		if seed := fmt.Sprint(exercise.SeedFor("week 3", "s001")); !strings.Contains(text, seed) {
			t.Errorf("%s lacks the seed %s", path, seed)
		}
	}

	// The second student returns what the open cases want, and swaps the field for a map on which any guess will do.
	edited := answered(two, "1000", "return min(1, len(path))", "if cell.Row == 2 && cell.Col == 2 { return 99 }; return 0")
	edited = regexp.MustCompile(`Scatter\(12, 8, pathkit.RandomEnds\(\)`).ReplaceAll(edited, []byte("OpenField(2, 1"))
	var archive bytes.Buffer
	packer := zip.NewWriter(&archive)
	for name, content := range map[string][]byte{
		"onestudent_1001_5001_week3_s001.ipynb":      answered(one, "it costs "+costFor("s001"), rightTurns, rightGuess),
		"twostudent_LATE_1002_5002_week3_s002.ipynb": edited,
		"fourstudent_1004_5004_week3.ipynb":          must(os.ReadFile(one)),
	} {
		must(must(packer.Create(name)).Write(content))
	}
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	write(t, "submissions.zip", archive.Bytes())
	key := must(notebook.Read("week3.ipynb"))
	key.Cells[1].ID = "retyped" // The teacher has moved the box to a new cell.
	write(t, "week3.ipynb", must(key.Bytes()))
	if got, err := pathlab(t, w["sh"][1]); err != nil || got != w["text"][1] {
		t.Fatalf("%v: it printed\n%s", err, got)
	}
	grades := strings.Split(strings.TrimPrefix(string(must(os.ReadFile("grades.csv"))), "\ufeff"), "\n")
	for i, want := range strings.Split(strings.TrimSpace(w["text"][2]), "\n") {
		if !strings.HasPrefix(grades[i], want+",") {
			t.Errorf("row %d is %s, and the docs say %s", i+1, grades[i], want)
		}
	}
	page := string(must(os.ReadFile("feedback/Student-Two_s002.html")))
	for _, want := range []string{
		"0 of 9", "The case: stairs.", "The case: your field.", `<img src="data:image/svg`,
		"You answered “1000”.", "The answer is " + costFor("s002") + ".",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the feedback lacks %q:\n%.3000s", want, page)
		}
	}
}
