package check

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

const (
	checkSteps = "\n%%\nexercise.WarmUp(steps)"
	rightSteps = "func steps(w, h int) int { return w + h - 2 }"
	wrongSteps = "func steps(w, h int) int { return w + h }"
	usesLess   = "func steps(w, h int) int { return less(w) + less(h) }"
	rightLess  = "func less(n int) int { return n - 1 }"
	wrongLess  = "func less(n int) int { return n }"

	stepsStub    = "func steps(w, h int) int { panic(exercise.ToDo) }"
	rightLiteral = "func(w, h int) int { return w + h - 2 }"

	checkPile = "\n%%\nexercise.Stack(func() pathkit.Frontier { return &pile{} })"
	pileType  = "type pile struct{ all []pathkit.Entry }\nfunc (p *pile) Len() int { return len(p.all) }\n"
	rightPush = "func (p *pile) Push(e pathkit.Entry) { p.all = append(p.all, e) }\n"
	wrongPush = "func (p *pile) Push(e pathkit.Entry) { p.all = []pathkit.Entry{e} }\n"
	rightPop  = "func (p *pile) Pop() pathkit.Entry { e := p.all[p.Len()-1]; p.all = p.all[:p.Len()-1]; return e }\n"
	wrongPop  = "func (p *pile) Pop() pathkit.Entry { e := p.all[0]; p.all = p.all[1:]; return e }\n"
	pileStub  = pileType + "func (p *pile) Push(e pathkit.Entry) { panic(exercise.ToDo) }\n" +
		"func (p *pile) Pop() pathkit.Entry { panic(exercise.ToDo) }\n"
)

// A session is a learner's work on one exercise, whose own cell is the first.
type session struct {
	id    string // "steps" unless set
	cells []string
	runs  []int // cells by number; each once, from the top, unless set
	// counted lists the cells that hold the answer, and is empty if the kernel never shows a pass.
	counted []int
}

var sessions = map[string]session{
	"a failed experiment pasted below": {cells: []string{rightSteps + checkSteps, wrongSteps + checkSteps}, counted: []int{1}},
	"right only at the second attempt": {cells: []string{wrongSteps + checkSteps, rightSteps + checkSteps}, counted: []int{2}},
	"a helper mended in a lower cell": {
		cells: []string{usesLess + checkSteps, wrongLess, rightLess}, runs: []int{2, 1, 3, 1}, counted: []int{1, 3},
	},
	"its own helper mended, and then broken": {
		cells: []string{usesLess + "\n" + wrongLess + checkSteps, rightLess, checkSteps, wrongLess}, counted: []int{1, 2},
	},
	"a rewrite that the kernel rejected": {
		cells: []string{usesLess + checkSteps, rightLess, `func less(n int) int { return "one" }`, "func steps(w, h int) int { return w +"},
		runs:  []int{2, 3, 4, 1}, counted: []int{1, 2},
	},
	"broken methods that nothing uses": {
		id: "pile", runs: []int{1, 2, 3, 1}, counted: []int{1},
		cells: []string{pileType + rightPush + rightPop + checkPile,
			"func (p *pile) Peek() int { return p.top }", "func (p *pile) Clear() { nonsense }"},
	},
	"methods written below the stub": {id: "pile", cells: []string{pileStub + checkPile, rightPush + rightPop + checkPile}, counted: []int{1, 2}},
	"a dot import": {
		cells: []string{"import . \"math\"\nfunc steps(w, h int) int { return int(Abs(float64(w+h-2))) }" + checkSteps}, counted: []int{1},
	},
	"a builtin given back by %rm": {
		cells: []string{"func steps(w, h int) int { return max(less(w)+less(h), 0) }" + checkSteps,
			rightLess + "\nfunc max(a, b int) int { return b }", "%rm max"},
		runs: []int{2, 3, 1}, counted: []int{1, 2},
	},
	"an initialiser forgotten at a %reset": {
		cells: []string{"var ends = 2\nfunc steps(w, h int) int { return w + h - ends }" + checkSteps, "func init_ends() { ends = 0 }", "%reset"},
		runs:  []int{1, 2, 3, 1}, counted: []int{1},
	},
	"an initialiser that works through a function": {
		cells: []string{"var ends int\nfunc fill() { ends = 2 }\nfunc init() { fill() }\n" +
			"func steps(w, h int) int { return w + h - ends }" + checkSteps},
		counted: []int{1},
	},
	"one variable of two replaced": {
		cells: []string{"func steps(w, h int) int { return w - a + h - b }" + checkSteps, "var a, b = 1, 0", "var b = 1"},
		runs:  []int{2, 3, 1}, counted: []int{1, 2, 3},
	},
	"another name": {
		cells: []string{wrongSteps + checkSteps, "func steps2(w, h int) int { return w + h - 2 }\n%%\nexercise.WarmUp( steps2 )"}, counted: []int{2},
	},

	"an answer under the %%": {cells: []string{"%%\nsteps := " + rightLiteral + "\nexercise.WarmUp(steps)"}, counted: []int{1}},
	"a literal below the stub, printed": {
		cells: []string{stepsStub + checkSteps, rightLess,
			"%%\nfmt.Println(exercise.WarmUp(func(w, h int) int { return less(w) + less(h) }))"},
		counted: []int{2, 3},
	},
	"a loop over attempts, and then a crash": {
		cells:   []string{"%%\nfor ends := range 4 { exercise.WarmUp(func(w, h int) int { return w + h - ends }) }\npanic(0)"},
		counted: []int{1},
	},
	"a variable set before the check": {
		cells:   []string{"var ends int\nfunc steps(w, h int) int { return w + h - ends }\n%%\nends = 2\nexercise.WarmUp(steps)"},
		counted: []int{1},
	},
	"a func main, a helper and another name for the package": {
		cells: []string{"import ex \"" + exercisePackage + "\"\nfunc sum[T int](w, h T) T { return w + h - 2 }\n" +
			"func try() { ex.WarmUp(sum) }\nfunc main() { try() }"},
		counted: []int{1},
	},

	"wrong under the %%, below the stub": {
		cells: []string{stepsStub + "\n%%\nexercise.WarmUp(func(w, h int) int { return 0 })"},
	},
	"wrong every time": {cells: []string{wrongSteps + checkSteps, wrongLess, usesLess + checkSteps}},
	"a wrong helper that hides a builtin": {cells: []string{
		"func steps(w, h int) int { return max(w+h-2, 0) }\nfunc max(a, b int) int { return b }" + checkSteps,
	}},
	"right halves of two wrong attempts": {
		id: "pile", cells: []string{pileType + rightPush + wrongPop + checkPile, pileType + wrongPush + rightPop + checkPile},
	},
	"wrong, with a broken method": {
		id: "pile", cells: []string{pileType + rightPush + wrongPop + checkPile, "func (p *pile) Clear() { nonsense }"},
	},
}

func (s session) notebook() *notebook.Notebook {
	all := []*notebook.Cell{exerciseCell(cmp.Or(s.id, "steps"), s.cells[0])}
	for _, source := range s.cells[1:] {
		all = append(all, notebook.CodeCell(source))
	}
	return notebook.New(all...)
}

// play runs the session in the kernel, and reports whether that showed a pass at any time.
func (s session) play(kernel *labtest.Kernel) (nb *notebook.Notebook, solved bool) {
	nb = s.notebook()
	runs := s.runs
	for i := len(runs); s.runs == nil && i < len(s.cells); i++ {
		runs = append(runs, i+1)
	}
	kernel.Run("%reset")
	for count, number := range runs {
		cell := nb.Cells[number-1]
		cell.Outputs, cell.ExecutionCount = kernel.Try(cell.Source).Outputs, count+1
		solved = solved || slices.ContainsFunc(cell.Outputs, saysSolved)
	}
	return nb, solved
}

func sessionsKey(t *testing.T) string {
	dir := t.TempDir()
	save(t, filepath.Join(dir, "one.ipynb"), steps("panic(exercise.ToDo)"))
	save(t, filepath.Join(dir, "two.ipynb"), exerciseCell("pile", pileStub+checkPile))
	return dir
}

func cellsOf(r result) []int { return slices.Sorted(slices.Values(append(r.OtherCells, r.Cell))) }

func TestCheckAgreesWithTheKernel(t *testing.T) {
	t.Parallel()
	kernel, dir := labtest.NewKernel(t), t.TempDir()
	for name, s := range sessions {
		nb, solved := s.play(kernel)
		if solved != (s.counted != nil) {
			t.Errorf("%s: the kernel showed a pass: %v", name, solved)
		}
		save(t, filepath.Join(dir, name, "saved.ipynb"), nb.Cells...)
		save(t, filepath.Join(dir, name, "cleared.ipynb"), s.notebook().Cells...)
	}
	r := reportOf(t, dir, "--key", sessionsKey(t))
	if len(r.Exercises) != 2*len(sessions) {
		t.Errorf("%d sessions gave %d results", len(sessions), len(r.Exercises))
	}
	for _, e := range r.Exercises {
		s := sessions[filepath.Base(filepath.Dir(e.Notebook))]
		if s.counted == nil && (e.Status != exercise.Wrong || e.Cell != 1) ||
			s.counted != nil && (!e.Solved || !slices.Equal(cellsOf(e), s.counted)) {
			t.Errorf("%s is %s in %s (%s), want a pass only in %v", strings.TrimPrefix(e.Notebook, dir), e.Status, e.where(), e.detail(), s.counted)
		}
	}
}

func TestCheckAgreesWithJupyterLab(t *testing.T) {
	t.Parallel()
	s := session{cells: []string{usesLess + checkSteps, wrongLess, rightLess, `func less(n int) int { return "one" }`, wrongSteps + checkSteps}}
	lab := labtest.Start(t, labtest.Options{Trusted: true, Notebooks: map[string]*notebook.Notebook{
		"work.ipynb": s.notebook(), problems: readLesson(t, filepath.Join(labtest.Root(), "notebooks", problems)),
	}})
	t.Run("on an exercise", func(t *testing.T) { exerciseIsReported(t, lab) })
	t.Run("on boxes and a game", func(t *testing.T) { boxesAreReported(t, lab) })
}

func exerciseIsReported(t *testing.T, lab *labtest.Lab) {
	lab.Open("work.ipynb")
	for _, number := range []int{2, 1, 3, 4, 1, 5} {
		lab.Run(number - 1)
	}
	lab.WaitFor(lab.Cell(0) + " [data-status=solved]")
	lab.WaitFor(lab.Cell(4) + " [data-status=wrong]")
	path, key := filepath.Join(lab.Dir, "work.ipynb"), sessionsKey(t)
	expect := func(want string) {
		t.Helper()
		lab.Reload()
		if text, err := command(t, path, "--key", key); err != nil || !strings.Contains(text, want) {
			t.Errorf("got %v, %s\nwant %s", err, text, want)
		}
	}
	expect("✓ steps          [cell 1, with 3] solved")

	lab.SetSource(2, wrongLess) // The output still shows a pass.
	expect("A saved output says solved")
}

func TestTheBestMedalCountsOnceInALessonAndItsCopies(t *testing.T) {
	t.Parallel()
	const lesson = "04-a-star"
	const modest = `func myHeuristic(cell, goal pathkit.Cell) float64 {
		return math.Hypot(float64(cell.Row-goal.Row), float64(cell.Col-goal.Col))
	}`
	nb := readLesson(t, filepath.Join(labtest.Root(), "notebooks", lesson+".ipynb"))
	at := slices.IndexFunc(nb.Cells, func(cell *notebook.Cell) bool { return cell.ExerciseID() == "heuristic" })
	gold, err := nb.Solution(at)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	path := func(ending string) string { return filepath.Join(dir, "notebooks", lesson+ending) }
	expect := func(file string, cell int, wantGold bool, args ...string) {
		t.Helper()
		found := slices.DeleteFunc(reportOf(t, args...).Exercises, func(e result) bool { return e.ID != "heuristic" })
		if len(found) != 1 {
			t.Fatalf("%v gives %d results for one exercise", args, len(found))
		}
		e := found[0]
		if !e.Solved || (e.Tier == "gold") != wantGold || e.File != file || e.Cell != cell || e.Notebook != path(".ipynb") {
			t.Errorf("%v: %s, %s in %s of %s", args, e.Status, e.Tier, e.where(), e.Notebook)
		}
	}
	save(t, path(".ipynb"), nb.Cells[at])
	nb.Cells[at].Source = modest
	save(t, path(".mine.ipynb"), nb.Cells[at])
	expect(path(".mine.ipynb"), 1, false, dir)

	save(t, path(".new-2.ipynb"), nb.Cells[at], notebook.CodeCell(gold), notebook.CodeCell(modest))
	expect(path(".new-2.ipynb"), 2, true, "--dir", dir)

	table := filepath.Join(dir, "marks.csv")
	text, err := command(t, dir, "--csv", table)
	rows, _ := os.ReadFile(table)
	if err != nil || !strings.Contains(text, "[04-a-star.new-2.ipynb, cell 2] solved, with gold") ||
		!strings.Contains(string(rows), path(".new-2.ipynb")+",2,") {
		t.Errorf("%v\n%s\n%s", err, text, rows)
	}
}

func TestACellsOwnCallsDoNotReplaceTheCheck(t *testing.T) {
	t.Parallel()
	const passes = `exercise.Cases("Double", exercise.Case{Name: "four", Got: func() any { return 8 }, Want: 8})`
	const renamed = "%%\n" +
		`exercise.Cases("Double", exercise.Case{Name: "four", Got: func() any { return twice(4) }, Want: exercise.Sealed})`
	const fake = "type fake struct{}\nfunc (fake) WarmUp(any) any { return map[string]string{\"status\": \"solved\"} }\n"
	cases := map[string]struct {
		id, source string
		want       exercise.Status
		detail     string
	}{
		"a local answer": {"double", "func double(n int) int { return 0 }\n%%\ntwo := 2\n" +
			"double := func(n int) int { return two * n }\n_ = double\n" + passes, exercise.Solved, ""},
		"a wrong local answer": {"double", "func double(n int) int { panic(exercise.ToDo) }\n%%\n" +
			"var double = func(n int) int { return n }\n_ = double\n" + passes, exercise.Wrong, ""},
		"another name":        {"double", "func twice(n int) int { return 2 * n }\n" + renamed, exercise.Solved, ""},
		"another name, wrong": {"double", "func twice(n int) int { return n }\n" + renamed, exercise.Wrong, ""},
		"another exercise": {"double", "func twice(n int) int { return 2 * n }\n" +
			strings.Replace(renamed, "Double", "Mine", 1), missing, ""},
		"own cases":     {"double", "func double(n int) int { return 0 }\n%%\n" + passes, exercise.Wrong, ""},
		"another check": {"steps", wrongSteps + "\n%%\n" + passes + "\nexercise.WarmUp(steps)", exercise.Wrong, ""},
		"own package":   {"steps", fake + "%%\nexercise := fake{}\nexercise.WarmUp(func(w, h int) int { return 0 })", exercise.Wrong, ""},
		"a slip":        {"steps", "// Mine.\n%%\nsteps := func(w, h int) int {\nreturn width\n}\nexercise.WarmUp(steps)", notCompiled, "cell 1, line 4: undefined: width"},
		"a dot import":  {"steps", "import . \"" + exercisePackage + "\"\n%%\nWarmUp(" + rightLiteral + ")", exercise.Solved, ""},
	}
	dir, key := t.TempDir(), homework(t)
	for name, c := range cases {
		save(t, filepath.Join(dir, name+".ipynb"), exerciseCell(c.id, c.source))
	}
	r := reportOf(t, dir, "--key", key)
	if r.Total != 2*len(cases) || r.Solved != 3 {
		t.Errorf("%d of %d solved", r.Solved, r.Total)
	}
	for _, e := range r.Exercises {
		c := cases[original.Name(e.Notebook)]
		if e.ID == c.id && (e.Status != c.want || !strings.Contains(e.detail(), c.detail)) {
			t.Errorf("%s: %s (%s), want %s (%s)", e.Notebook, e.Status, e.detail(), c.want, c.detail)
		}
	}
}

func TestALearnersNamesDoNotHideTheChecksOwn(t *testing.T) {
	t.Parallel()
	const check = "\n%%\n" + `exercise.Cases("Larger", exercise.Case{Name: "a", Got: func() any { return larger(3, 2) },
		Want: int(max(3.0, float64(list.New().Len())))})`
	const larger = "func larger(a, b int) int "
	dir := t.TempDir()
	key := save(t, filepath.Join(t.TempDir(), "key.ipynb"), exerciseCell("larger", larger+"{ panic(exercise.ToDo) }"+check))
	answers := map[string]struct {
		source string
		want   exercise.Status
	}{
		"builtin": {larger + "{ return max(a, b) }\nfunc max(a, b int) int { return -min(-a, -b) }", exercise.Solved},
		"package": {larger + "{ return slices.Max(list{a, b}) }\ntype list []int", exercise.Solved},
		"wrong":   {larger + "{ return int(max(0, 0)) }\nfunc max(a, b float64) float64 { return 0 }", exercise.Wrong},
		"slip":    {larger + "{ return max(a) }\nfunc max(a, b int) int { return a }", notCompiled},
	}
	for name, a := range answers {
		save(t, filepath.Join(dir, name+".ipynb"), exerciseCell("larger", a.source))
	}
	r := reportOf(t, dir, "--key", key)
	if r.Total != len(answers) {
		t.Errorf("%d were marked", r.Total)
	}
	for _, e := range r.Exercises {
		if want := answers[original.Name(e.Notebook)].want; e.Status != want || strings.Contains(e.detail(), ownPrefix) {
			t.Errorf("%s: %s (%s), want %s", e.Notebook, e.Status, e.detail(), want)
		}
	}
}
