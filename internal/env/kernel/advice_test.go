package kernel_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

// A step is a cell, and what a learner reads under it.
type step struct {
	source string
	// fails is in what a failed cell shows, and is "" if the cell must succeed.
	// A * stands for any text, and ^ for the start.
	fails string
	// not is a thing that would be untrue, or a puzzle.
	not string
}

const (
	hello    = "%%\nfmt.Println(\"hello\")"
	later    = "so it affects later cells too"
	echarts  = `"github.com/go-echarts/go-echarts/v2/charts"`
	heatCell = "%%\ncharts.Heat(pathkit.Maze(5, 5), pathkit.BFS())"
)

// stories each begin with nothing declared. Each makes a mistake, and then does what the advice says.
var stories = map[string][]step{
	"an initialiser panics": {
		{source: "var fine = 1\nvar none []int\nvar first = none[0]",
			fails: "index out of range*Line 3 ]], in `var first`"},
		{source: hello, fails: later + "*run its cell again, or forget it with `%rm first`"},
		{source: "%rm first"},
		{source: hello},
	},
	"an initialiser calls Must": {
		{source: `var data = charts.Must(os.ReadFile("absent"))`,
			fails: "^open absent: no such file*`var data`", not: "os.Exit"},
		{source: `var data = charts.Must(os.ReadFile(os.DevNull))`},
		{source: hello},
	},
	"an initialiser calls log.Fatal, and others use it": {
		{source: "func load() int { log.Fatal(\"no\"); return 0 }\nvar z = load()\nvar a = z + 1",
			fails: "`var z`*forget all declarations with `%reset`", not: "%rm"},
		{source: "func load() int { return 1 }"},
		{source: hello},
	},
	"an initialiser exits with 0": {
		{source: "func quit() (int, int) { os.Exit(0); return 0, 0 }\nvar a, b = quit()",
			fails: "os.Exit(0)*`%rm a b`"},
		{source: "%rm a b"},
		{source: hello},
	},
	"an initialiser never ends": {
		{source: "%env PATHLAB_CELL_SECONDS 2\nvar slow = func() int { for {} }()", fails: "ran for 2 s*`%rm slow`"},
		{source: "%env PATHLAB_CELL_SECONDS 300\n%rm slow\n" + hello},
	},
	"an initialiser has no name": {
		{source: `var _ = charts.Must(strconv.Atoi("x"))`, fails: "Run `%reset`, mend it", not: "%rm"},
		{source: "%reset"},
		{source: `var _ = charts.Must(strconv.Atoi("1"))`},
	},
	"an init function fails": {
		{source: "var fine = 1\nfunc init_map() { panic(1) }", fails: "Line 2 ]], in an `init` function"},
		{source: "func init_map() {}"},
	},
	"an initialiser fails in a build by the go command": {
		{source: "//go:noinline\nfunc zero() int { return 0 }\nvar share = 1 / zero()",
			fails: "Line 3 ]], in `var share`"},
		{source: "%rm share\n" + hello},
	},
	"statements fail, after initialisers that did not": {
		{source: "var n, err = strconv.Atoi(\"1\")\n%%\ncharts.Must(os.Open(\"absent\"))",
			fails: "^open absent", not: later},
		{source: "%%\nos.Exit(3)", fails: "^This cell was ended by a call of os.Exit(3).", not: later},
		{source: "%%\nfmt.Println(n)\nos.Exit(0)"},
	},
	"two cells declare err": {
		{source: `var a, err = strconv.Atoi("1")`},
		{source: "var b, err = strconv.Atoi(\"2\")\n%%\nprintln(a, b)", fails: "^`a` was declared together with `err`"},
		{source: `var b, err = strconv.Atoi("2")`},
		{source: "%%\nprintln(a, b)", fails: "^`a` was declared together with `err`*Give `err` another name"},
		{source: `var a, errA = strconv.Atoi("1")`},
		{source: "%%\nfmt.Println(a, b, err)"},
		{source: "%rm a errA\n%%\nprintln(a)", fails: "`a` is not declared yet", not: "together"},
	},
	"go-echarts is imported with no alias": {
		{source: "import " + echarts + "\n" + heatCell, fails: "import echarts " + echarts, not: "%reset"},
		{source: "import " + echarts + "\nfunc bar() any { return charts.NewBar() }"},
		{source: "%%\ncharts.NewBarr()", fails: "undefined: charts.NewBarr", not: "alias"},
		{source: heatCell, fails: "hides the course's*Then run `%reset`"},
		{source: "%reset"},
		{source: "import echarts " + echarts + "\nfunc bar() any { return charts.NewBar() }",
			fails: "`echarts.NewBar`"},
		{source: "import echarts " + echarts + "\nfunc bar() any { return echarts.NewBar() }"},
		{source: heatCell},
	},
	"a brace is missing": {
		{source: "func count() {\n\tfor i := range 3 {\n\t\tif i > 0 {\n\t\t\tprint(i)\n\t}\n}\n\n%%\ncount()",
			fails: "^A `{` on line 3 is never closed"},
		{source: "%%\ncount()", fails: "^`count` is in cell [*which did not compile"},
		{source: "func count() {\n\tfor i := range 3 {\n\t\tif i > 0 {\n\t\t\tprint(i)\n\t\t}\n\t}\n}\n\n%%\ncount()"},
		{source: "%%\nfmt.Println(1", fails: "missing ','", not: "`{`"},
	},
	"a cell has two %% lines": {
		{source: "var kept = 1"},
		{source: "%reset\nfunc two() int { return 2 }\n%%\ntwo()\n%%\ntwo()",
			fails: "^A cell can have only one `%%`, and line 5*line 3*Nothing in this cell was run", not: "%env"},
		{source: "%%\ntwo()", fails: "^`two` is in cell ["},
		{source: "func two() int { return 2 }\n%%\nfmt.Println(kept, two())"},
	},
	"a string or a comment holds a command": {
		{source: "%%\nfmt.Print(`a\n%%\n`)", fails: "^Line 3 starts with `%%`*string from line 2"},
		{source: "var s = `a\n!echo run`", fails: "^Line 2 starts with `!`"},
		{source: "var s = `a\npackage b`", fails: "^Line 2 starts with `package`"},
		{source: "%%\nfmt.Print(`a\n %%\n`)"},
		{source: "/*\n%%\nold()\n*/\n" + hello, fails: "^Line 2 starts with `%%`*inside a comment"},
		{source: "/*\n %%\nold()\n*/\n" + hello},
		{source: "//line a.go:900\nfunc f() {}", fails: "comment on line 1"},
		{source: "// line a.go:900\nfunc f() {}"},
	},
	"a command is unfinished": {
		{source: "% \nprint(1)", fails: "^Line 1 has a single `%`"},
		{source: hello + "\n!\\", fails: "^Line 3 has a `!` with no command"},
		{source: "//gonb:%%\nprint(1)\n%exec f", fails: "line 3 has `%exec`"},
		{source: "%exec\tf\nfunc f() {}", fails: "^Line 1 needs a space and a function's name"},
		{source: "%%script", fails: "^Line 1 needs a program's name"},
		{source: `%cd ""`, fails: "^Line 1 names no file or folder"},
		{source: "%%writefile ~no-such-user/a\ntext", fails: "`no-such-user`, who is unknown"},
		{source: "%%bash\ncat <<END\n%%\n%%\n`echo`\nEND"},
	},
	"a line is on the wrong side of the %%": {
		{source: "package main\nx := 3", fails: "^Line 2 is not a declaration*goes under"},
		{source: " " + hello, fails: "^Line 1 must be exactly `%%`"},
		{source: "%% fmt.Println(1)", fails: "^Line 1 has code after its `%%`"},
		{source: "%%fmt.Println(1)", fails: "^Line 1 has code after its `%%`"},
		{source: "%%\nfunc f() {}\nf()", fails: "^The `func` on line 2 is among the statements"},
		{source: "%%\nimport \"os\"", fails: "^The `import` on line 2"},
		{source: "%% word // f(x)\npackages := 3\nfmt.Println(packages)"},
	},
	"a cell runs before the one that it needs": {
		{source: "%%\nvar wrong int = \"\"\nfmt.Println(wrong, area(2), area(3))",
			fails: "^`area` is not declared yet.*If another cell declares it*Run All Above*undefined: area*cannot use"},
		{source: "func area(n int) int { return n * n }\n%%\nsize := area(2)\nfmt.Println(size)"},
		{source: "%%\nfmt.Println(size)", fails: "^The `size` that cell [*lasted for that run only"},
		{source: "var size = area(2)"},
		{source: "%%\nfmt.Println(size)"},
		{source: "%%\nif true {\n\tinner := 1\n\t_ = inner\n}\nprint(inner)",
			fails: "undefined: inner", not: "another cell"},
	},
}

// check compares what is shown under the step's cell with what should be.
func (s step) check(t *testing.T, shown string) {
	t.Helper()
	pattern := strings.NewReplacer(`\*`, ".*", `\^`, "^").Replace(regexp.QuoteMeta(s.fails))
	if !regexp.MustCompile("(?s)" + pattern).MatchString(shown) {
		t.Errorf("want %q under:\n%s\n\nand got:\n%s", s.fails, s.source, shown)
	}
	for _, unwanted := range []string{s.not, "exit status", "main.go"} {
		if unwanted != "" && strings.Contains(shown, unwanted) {
			t.Errorf("%q is shown under:\n%s\n\n%s", unwanted, s.source, shown)
		}
	}
}

func TestMistakesAreExplainedAndTheCuresWork(t *testing.T) {
	k := labtest.NewKernel(t)
	colour := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for name, story := range stories {
		t.Run(name, func(t *testing.T) {
			for _, s := range append([]step{{source: "%reset"}}, story...) {
				result, err := k.Execute(t.Context(), s.source)
				if err != nil {
					t.Fatal(err)
				}
				var shown string
				for _, output := range result.Outputs {
					shown += output.Text + strings.Join(output.Traceback, "\n")
				}
				if result.Failed != (s.fails != "") {
					t.Fatalf("failed is %v for:\n%s\n\n%s", result.Failed, s.source, shown)
				}
				s.check(t, colour.ReplaceAllString(shown, ""))
			}
		})
	}
}

func TestAnInterruptedInitialiserIsNamed(t *testing.T) {
	k := labtest.NewKernel(t)
	started := filepath.Join(t.TempDir(), "started")
	go func() {
		labtest.WaitForFile(t, started)
		_ = k.Interrupt() // if it fails, so does the check below
	}()
	said := k.Try("var slow = func() int { os.WriteFile(" + strconv.Quote(started) + ", nil, 0o600); for {} }()")
	step{fails: "^This cell was interrupted*`%rm slow`", not: "^C"}.check(t, said.Stream("stderr"))
}

func TestWindowsLineEndsWork(t *testing.T) {
	prints(t, labtest.NewKernel(t), "var s = `a\r\nb`\r\n\r\n%%\r\nfmt.Printf(\"%q\", s)\r\n", `"a\nb"`)
}

func TestTabSurvivesACellThatIsRefused(t *testing.T) {
	k := labtest.NewKernel(t)
	const twice = hello + "\n%%\nfmt.Print"
	offered, err := k.Complete(t.Context(), twice, "")
	if err != nil || !slices.Contains(offered, "Println") {
		t.Errorf("got %q, %v", offered, err)
	}
	help, err := k.Help(t.Context(), twice, "")
	if err != nil || !strings.Contains(help, "func fmt.Print(") {
		t.Errorf("got %q, %v", help, err)
	}
}

func TestReadingTheKeyboardDoesNotHang(t *testing.T) {
	k := labtest.NewKernel(t)
	k.Run("func ask() (n int) { fmt.Scan(&n); return n }")
	step{fails: "^This cell read from the keyboard"}.check(t, k.Run("%%\nask()").Stream("stderr"))
	step{not: "keyboard"}.check(t, k.Run(hello).Stream("stderr"))
}

func TestEndlessRecursionIsNamed(t *testing.T) {
	said := labtest.NewKernel(t).Try("func dive() int { return dive() + 1 }\n%%\ndebug.SetMaxStack(1 << 20)\ndive()")
	step{fails: "^This cell ran out of stack*It was at*Line 1", not: "runtime"}.check(t, said.Stream("stderr"))
}

func TestAPanicInAFigureGivesItsCauseAndLine(t *testing.T) {
	said := labtest.NewKernel(t).Try("%%\ncharts.Play(pathkit.OpenField(4, 4),\n" +
		"func(*pathkit.Grid) []pathkit.Cell { panic(`oops`) })")
	step{fails: "^panic: oops*It was at*Line 3", not: "goroutine"}.check(t, said.Stream("stderr"))
}

func TestAFailedTestIsNotPutDownToOsExit(t *testing.T) {
	result := labtest.NewKernel(t).Try("func TestIt(t *testing.T) { t.Fail() }\n%test")
	if got := result.Problem(); got != "the cell failed" || !strings.Contains(result.Stream("stdout"), "--- FAIL") {
		t.Errorf("got %q, and %+v", got, result.Outputs)
	}
}

func TestACellsOwnWordsAreNeverDropped(t *testing.T) {
	said := labtest.NewKernel(t).Try("%%\ncharts.Must(exec.Command(\"false\").Output())").Stream("stderr")
	if said != "exit status 1\n" {
		t.Errorf("got %q", said)
	}
}
