package assign

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/figure"
	"github.com/pathlab-go/pathlab/internal/figure/quiz"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

var code, prose = notebook.CodeCell, notebook.MarkdownCell

func boxesOf(cell *notebook.Cell) (specs []quiz.Spec) {
	for _, output := range cell.Outputs {
		html, _ := output.Data["text/html"].(string)
		for _, content := range must(figure.Read(html)) {
			var data struct{ Spec quiz.Spec }
			if content.Kind == "game" && json.Unmarshal(content.Data, &data) == nil && data.Spec.Question != nil {
				specs = append(specs, data.Spec)
			}
		}
	}
	return specs
}

func showing(text string, cell *notebook.Cell) *notebook.Cell {
	cell.Outputs = []notebook.Output{{Type: notebook.Stream, Name: "stdout", Text: text}}
	return cell
}

const twice = "func twice(n int) int {\n\t// BEGIN SOLUTION\n\treturn 2 * n // SECRET\n\t// END SOLUTION\n}\n"

// asking returns an exercise whose one case has this Want, after these statements.
func asking(before, want string) *notebook.Cell {
	return code(twice + "%%\n" + before + "\n" +
		`exercise.Cases("Twice", exercise.Case{Name: "KEPT", Got: func() any { return twice(4) }, Want: ` + want + "})")
}

func handoutOf(cells ...*notebook.Cell) (*handout, error) {
	return newHandout(original.Original{Notebook: notebook.New(cells...), Path: "hw.ipynb"}, false)
}

// Whatever says SECRET must go, and each KEPT must stay.
func TestAHandoutHoldsNoAnswer(t *testing.T) {
	drawnOn := code("// KEPT")
	drawnOn.Metadata["pathlab"] = map[string]any{"work": "SECRET"}
	const town = "var town = pathkit.TextGraph(\"S-KEPT 1, KEPT-G 1\")"
	for name, cells := range map[string][]*notebook.Cell{
		"a literal":                 {asking("", `len("SECRET")`)},
		"local variables":           {asking("// SECRET\nword := \"SECRET\"\nvar want = len(word) +\n\t2", "want")},
		"variables on shared lines": {asking("a, b := `SECRET`, 1; c := b\nif d := 1; true { // KEPT\n}\ne := `SECRET`", "a+e+c")},
		"a reference":               {code("// SECRET\nfunc ref() int { return inner() }\nfunc inner() int { return len(`SECRET`) }\nfunc KEPT() {}"), asking("", "ref()")},
		"a constant":                {code("const want = len(`SECRET`)"), asking("", "want")},
		"a list of cases":           {code(twice + "%%\nall := []exercise.Case{{Name: `KEPT`, Want: `SECRET`}}\nall[0].Want = `SECRET`\nexercise.Cases(``, all[0])")},
		"hidden tests":              {code("var maps = `SECRET`"), asking("x := `SECRET`\n/// begin hidden tests\n_, _ = x, maps\n// END HIDDEN TESTS", "8")},
		"a draft":                   {code("func twice(n int) int { return n + n /* SECRET */ }\nvar KEPT = 1"), asking("", "8")},
		"outputs":                   {asking("", "8"), code("func f() int { return twice(1) }"), showing("SECRET", code("%%\nprint(f())")), showing("KEPT", code("%%\nprint(1)"))},
		"another's map":             {code("var m = exercise.Seed(`a`) // KEPT"), showing("SECRET", code("%%\nprint(m)"))},
		"Windows' lines":            {code(strings.ReplaceAll(asking("", "`SECRET`").Source, "\n", "\r\n"))},
		"work":                      {drawnOn},
		"a tagged answer":           {prose("SECRET", notebook.TagSolution), code("// SECRET", notebook.TagSolution)},
		"a spoiler": {asking("", "8"), prose("SECRET", notebook.TagSpoiler),
			code("var town = `KEPT`\nfunc ours() string { return `SECRET` }\n%%\nprint(ours())", notebook.TagSpoiler),
			code("func via() { ours() } // SECRET"), showing("SECRET", code("%%\nvia()\ngame.Predict(`SECRET`, 1)")),
			prose("SECRET", notebook.TagReveal), code("%%\nprint(town)")},
		"what needs a model answer": {code("func ours() {}", notebook.TagSolution), code("%%\nours() // SECRET")},
		"folds":                     {prose("KEPT <details><summary>Hint 1</summary>SECRET<details><summary>More</summary></details>SECRET</details> KEPT <details open>\n<summary><b>Show the answer</b></summary>SECRET</details><details><summary>Why</summary>KEPT answer</details>")},
		"marked prose":              {prose("KEPT\n<!-- BEGIN SOLUTION -->\nSECRET\n<!-- END SOLUTION -->")},
		"a box":                     {code(town), showing("SECRET", code("var own = `SECRET`\n%%\ngame.Ask(own, `SECRET`, game.On(town))"))},
		"a box's constant":          {code("const answer = `SECRET`\nvar KEPT = 1"), code("%%\ngame.Ask(`?`, answer)")},
		"what a box reveals": {code("%%\ngame.Ask(`?`, 1)"), prose("SECRET", notebook.TagReveal),
			showing("SECRET", code("var later = `KEPT`\n%%\nprint(`SECRET`)", notebook.TagReveal)), code("%%\nprint(later)")},
		"a search of a box's map": {code(town), code("%%\ngame.Ask(`?`, len(town.Nodes()))"), prose("Watch the SECRET."),
			code("%%\ncharts.Play(town, SECRET)"), code("%%\ncharts.Draw(town) // KEPT"), prose("## KEPT"), code("%%\ncharts.Play(town, KEPT)")},
		"what carries no points": {showing("KEPT", code("%%\ngame.Predict(`KEPT`, 1)")), prose("KEPT", notebook.TagReveal),
			code("// Points: 0\n%%\ngame.Ask(`KEPT`, 1)"), prose("KEPT", notebook.TagReveal)},
	} {
		before := string(must(notebook.New(cells...).Bytes()))
		h, err := handoutOf(cells...)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		after := string(must(notebook.New(h.cells...).Bytes()))
		if strings.Contains(after, "SECRET") || strings.Count(after, "KEPT") != strings.Count(before, "KEPT") {
			t.Errorf("%s: the handout is %s", name, after)
		}
	}
}

func TestWhatCannotBeHandedOutIsRefused(t *testing.T) {
	for want, cell := range map[string]*notebook.Cell{
		"has no END":                 code("func f() {\n// BEGIN SOLUTION\n}"),
		"a line to itself":           code("func f() { // BEGIN SOLUTION\n} // END SOLUTION"),
		"would be given whole":       code("func f(w, h int) int { return w + h - 2 }\n%%\nexercise.WarmUp(f)"),
		"agree with any student's":   asking("", "twice(4)"),
		"the expected value in pair": asking("pair := [2]int{4, 8}\nprint(pair[0])", "pair[1]"),
		"needs a cell of its own":    code("%%\ncharts.Draw(pathkit.Maze(5, 5))\ngame.Ask(`?`, 1)"),
		"label in quotes":            code("var label = ``\nvar seed = exercise.Seed(label)"),
		"is a spoiler":               code(asking("", "8").Source, notebook.TagSpoiler),
		"cannot read":                code("// Points: 2, 5\n%%\ngame.Ask(`?`, 1)"),
	} {
		_, err := handoutOf(prose("# Homework"), cell)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "hw.ipynb, cell 2: ") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryLessonCanBeHandedOut(t *testing.T) {
	for _, o := range must(original.Shipped(must(course.Load(os.DirFS(root))))) {
		h, err := newHandout(o, false)
		if err != nil {
			t.Error(err)
			continue
		}
		for i, cell := range h.cells {
			text := strings.ToLower(cell.Source)
			if strings.Contains(text, "<summary>a model answer") || strings.Contains(text, "<summary>hint") ||
				strings.Contains(text, "the exercise away") || strings.Contains(cell.Source, "idaStar") ||
				strings.Contains(text, "watch the limit climb") || strings.Contains(text, "the last column is the **eff") ||
				h.boxes[i] > 0 && len(cell.Outputs) > 0 || cell.IsExercise() && cell.Source != o.Cells[i].Source {
				t.Errorf("%s, cell %d is handed out as %s", o.Name, i+1, cell.Source)
			}
		}
	}
}

func TestNothingIsWrittenIfAModelAnswerFailsForOneStudent(t *testing.T) {
	t.Chdir(t.TempDir())
	want := `map[bool]int{true: 9, false: 8}[exercise.Seed("a") == exercise.SeedFor("a", "s002")]`
	write(t, "hw.ipynb", must(notebook.New(asking("", want)).Bytes()))
	write(t, "roster.csv", []byte("name,id\nOne,s001\nTwo,s002\n"))
	_, err := pathlab(t, "pathlab assign hw.ipynb --roster roster.csv --out out")
	if cli.Status(err) != cli.StatusBadInput || !strings.Contains(err.Error(), `"s002", the model answer does not pass`) {
		t.Errorf("got %v", err)
	}
	if files.Exists("out") {
		t.Error("the folder was written")
	}
}

func TestACopyIsMarkedWithoutTheVariablesThatItWasNotGiven(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "hw.ipynb", must(notebook.New(
		code("var calls int\nfunc counted() int { calls++; return 4 }"),
		code("var peeks int\nfunc peek() { peeks++ }"),
		code(`func twice(f func() int) int {
			// BEGIN SOLUTION
			return 2 * f()
			// END SOLUTION
		}
%%
		exercise.Cases("Twice",
			exercise.Case{Name: "four", Got: func() any { return twice(func() int { return 4 }) }, Want: 8},
			// BEGIN HIDDEN TESTS
			exercise.Case{Name: "counts", Got: func() any { twice(counted); return [2]int{calls, peeks} }, Want: [2]int{1, 0}},
			// END HIDDEN TESTS
		)`),
	).Bytes()))
	must(pathlab(t, "pathlab assign hw.ipynb --out out"))
	for _, test := range []struct{ own, body, want string }{
		{"", "return 2 * f()", "1 of 1 solved"},
		{"var calls = 7", "calls++; return 2 * f()", "1 of 1 solved"},
		{"", "return f() + f()", "0 of 1 solved"},
		{"", "peek(); return 2 * f()", "0 of 1 solved"},
	} {
		cells := append(must(notebook.Read("out/hw.ipynb")).Cells, code(test.own))
		for _, cell := range cells {
			cell.Source = strings.Replace(cell.Source, "panic(exercise.ToDo)", test.body, 1)
		}
		write(t, "mine.ipynb", must(notebook.New(cells...).Bytes()))
		got := must(pathlab(t, "pathlab check mine.ipynb --key hw.ipynb"))
		if !strings.Contains(got, test.want) || strings.Contains(got, "compile") {
			t.Errorf("%s: got %s, want %s", test.body, got, test.want)
		}
	}
}

func TestWhatFillsAHiddenTableIsLeftOut(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "hw.ipynb", must(notebook.New(
		code("var base, step int\nfunc init_a() { step = 3 }\nfunc init_base() { base = step }"),
		code("var wanted = map[int]int{}\nfunc init_wanted() { wanted[7001] = 14002 + base - base }"),
		code("var more = map[int]int{}\nfunc fill(m map[int]int) { m[8001] = 16002 }\nfunc init_more() { fill(more) }"),
		code(`func twice(n int) int {
			// BEGIN SOLUTION
			return 2 * n
			// END SOLUTION
		}
%%
		exercise.Cases("Twice",
			exercise.Case{Name: "three", Got: func() any { return twice(base) }, Want: 6},
			// BEGIN HIDDEN TESTS
			exercise.Case{Name: "large", Got: func() any { return twice(7001) == wanted[7001] }, Want: true},
			exercise.Case{Name: "larger", Got: func() any { return twice(8001) == more[8001] }, Want: true},
			// END HIDDEN TESTS
		)`),
	).Bytes()))
	must(pathlab(t, "pathlab assign hw.ipynb --out out"))
	handed := string(must(os.ReadFile("out/hw.ipynb")))
	for text, stays := range map[string]bool{"init_base": true, "init_a": true, "14002": false, "16002": false} {
		if strings.Contains(handed, text) != stays {
			t.Errorf("%s should be in the copy: %v", text, stays)
		}
	}
	for body, want := range map[string]string{"return n + n": "1 of 1 solved", "return 6": "0 of 1 solved"} {
		write(t, "mine.ipynb", []byte(strings.Replace(handed, "panic(exercise.ToDo)", body, 1)))
		if got := must(pathlab(t, "pathlab check mine.ipynb --key hw.ipynb")); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}
