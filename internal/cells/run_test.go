package cells

import (
	"go/types"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// internal/env/kernel compares Run with the kernel. These are the things that the kernel does otherwise.

func last(notebook []string, messages ...string) Build {
	return Run(notebook, len(notebook)-1, messages...)
}

func shown(b Build) string {
	if b.Failure == nil {
		return b.Stdout + b.Stderr
	}
	return regexp.MustCompile("\x1b\\[\\d+m").ReplaceAllString(strings.Join(b.Failure.Traceback, "\n"), "")
}

func TestWhatNeedsAKernelSaysSo(t *testing.T) {
	for cell, want := range map[string]string{
		"%%\nprint(1)\n!ls":  "Line 3 is a command for the shell",
		"%%bash\nls":         "Line 1 has `%%bash`, which does not work in a browser",
		"func f() {}\n%test": "Line 2 has `%test`",
		"%env A":             "needs a name and a value",
		"%reset f":           "use `%rm`",
		"%%writefile\na":     "needs one file's name",
		"\n%%writefile a":    "must be the first line",
	} {
		b := last([]string{cell})
		if b.Failure == nil || b.Source != "" || !strings.Contains(shown(b), want) {
			t.Errorf("%q gives %q", cell, shown(b))
		}
	}
}

func TestAnOutsideModuleIsNamedEvenIfItsPackageHasAnotherName(t *testing.T) {
	notebook := []string{"import \"gopkg.in/yaml.v3\"\nvar _ = other.Marshal"}
	if source := last(notebook).Source; !strings.Contains(source, `"gopkg.in/yaml.v3"`) {
		t.Errorf("the compiler is not asked for it:\n%s", source)
	}
	got := shown(last(notebook, "could not import gopkg.in/yaml.v3"))
	if !strings.HasPrefix(got, "The package `gopkg.in/yaml.v3` is not available") {
		t.Errorf("got %q", got)
	}
}

func TestAShellLineAboveLeavesItsDeclarations(t *testing.T) {
	b := last([]string{"!ls\nimport \"os\"\ntype t int\nfunc (t) m() {}\n%%\nhalf(", "%list"})
	const want = "import os, from cell [1]\ntype   t, from cell [1]\nfunc   t~m, from cell [1]\n"
	if b.Stdout != want || b.Source != "" {
		t.Errorf("got %+v", b)
	}
}

func TestAnErrorShowsItsLineAndCell(t *testing.T) {
	notebook := []string{"var (\n\ta int = `é`\n)", "%%\nprint(a, b, c)", "var b = 1"}
	got := shown(Run(notebook, 1, "cell-1:2:10: cannot use\n\tsee cell-2:1:1\ncell-2:2:10: undefined: b\n"))
	const want = `This cell needs code from a cell above it, which has an error.

` + "`b`" + ` is declared in cell [3], and here a cell sees only the cells above it.
Move the declaration up.

Line 2
print(a, b, c)
         ^
undefined: b

Cell [1], line 2
	a int = ` + "`é`" + `
	        ^
cannot use
	see line 1`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestPassingOverABrokenCellIsSaid(t *testing.T) {
	b := last([]string{"func f() {}", "func f() { a }", "%%\nf()"}, "cell-2:1:12: undefined: a")
	if want := "Cell [2] does not compile, so `f` is the one from cell [1].\n"; b.Stderr != want || b.Failure != nil {
		t.Errorf("got %+v", b)
	}
}

func TestAValueAboveIsWorkedOutOnlyIfItSharesAVariable(t *testing.T) {
	const above = "var grid, n = 1, 2\nvar other = 3\nfunc f(int) int\nvar near = f(grid)\nvar far = f(other)"
	b := last([]string{above, "%%\nprint(grid)"})
	if !strings.Contains(b.Source, "near") || strings.Contains(b.Source, "far") {
		t.Errorf("got\n%s", b.Source)
	}
}

func TestAValueAboveThatCannotCompileIsDoneWithout(t *testing.T) {
	notebook := []string{"var grid = 1", "func f(int) int { a }", "var tried = f(grid)", "%%\nprint(grid)"}
	for _, said := range []string{"cell-2:1:19: undefined: a", "cell-3:1:15: cannot use grid"} {
		b := last(notebook, said)
		if b.Source == "" || strings.Contains(b.Source, "tried") || shown(b) != "" {
			t.Errorf("after %q got %+v", said, b)
		}
	}
}

func TestAValueAboveThatChangesAnotherIsWorkedOut(t *testing.T) {
	for change, want := range map[string]bool{
		"func f() int { table[1] = 1; return 0 }\nvar n = f()":              true,
		"func f() int { clear(table); return 0 }\nvar n = f()":              true,
		"func f(m map[int]int) int { m[1]++; return 0 }\nvar n = f(table)":  true,
		"func f(m map[int]int) int { m = nil; return 0 }\nvar n = f(table)": false,
		"func f() int { fmt.Println(table); return table[1] }\nvar n = f()": false,

		"var n = table.Add(1)":    true,
		"var n = table.Intn(6)":   true,
		"var n = table.Settled()": false,
		"var n = table()":         true,
		"func f(r *rand.Rand) int { return r.IntN(6) }\nvar n = f(table)":        true,
		"func (t tally) count() int { t[0]++; return 0 }\nvar n = table.count()": true,
		"func (t tally) count() int { return t[0] }\nvar n = table.count()":      false,
	} {
		b := last([]string{"type tally map[int]int\nvar table = tally{}", change, "%%\nprint(table)"})
		if !strings.Contains(b.Source, "*/n = ") || strings.Contains(b.Reached, "*/n = ") != want {
			t.Errorf("for %q got\n%s\nand for a figure\n%s", change, b.Source, b.Reached)
		}
	}
}

func TestABrokenMethodAboveIsShownOnlyIfItIsNeeded(t *testing.T) {
	notebook := []string{"type t int", "func (t) m() { a }", "%%\nt(1).m()\nb"}
	const above, own = "cell-2:1:16: undefined: a\n", "cell-3:3:1: undefined: b\n"
	got := shown(last(notebook, above+own, "cell-3:2:6: no method m\n"+own))
	if !strings.Contains(got, "Cell [2], line 1") {
		t.Errorf("when it is needed:\n%s", got)
	}
	b := last(notebook, above+own, own)
	if strings.Contains(shown(b), "Cell [2]") || b.Stderr != "Cell [2] does not compile, so `t.m` is left out.\n" {
		t.Errorf("when it is not: %+v", b)
	}
}

func TestAnOutsideModuleAboveSpoilsOnlyItsUsers(t *testing.T) {
	for _, above := range []string{`import _ "a.org/b"`, "import \"a.org/b\"\nfunc init() { b.F() }"} {
		b := last([]string{above, "%%\nprint(1)"}, "could not import a.org/b")
		if b.Source == "" || strings.Contains(b.Source, "a.org") {
			t.Errorf("under %q got %+v", above, b)
		}
	}
	if b := last([]string{`import "a.org/b"`, "%%\nb.F()"}, "could not import a.org/b"); b.Failure == nil {
		t.Errorf("its user got %+v", b)
	}
}

func parseAll(numbers []int, texts ...string) (history []*Cell) {
	for i, text := range texts {
		history = append(history, Parse(text, numbers[i]))
	}
	return history
}

func TestReachedHoldsOnlyWhatTheStatementsLeadTo(t *testing.T) {
	const (
		helpers = "type node struct{ cost int }\nfunc (node) m() {}\n\nvar table = map[int]int{}\n" +
			"var _ = len(table)\nfunc cost() {}\nconst key = 1"
		secret = "import \"os\"\nfunc secret(any) int { return 1 }\n" +
			"var answer = secret(table)\nfunc init() { secret(1) }"
		own = "func unused() {}\n%%\nfmt.Print([]*node{{cost: 1}}, table, map[int]int{key: 1})"
	)
	const want = `package main
//line answer.go:1
import fmt "fmt"
var /*line cell-of-_:5*/_ = len(table)
/*line cell-of-key:7*/const key = 1
func main() {/*line cell-own:2*/
fmt.Print([]*node{{cost: 1}}, table, map[int]int{key: 1})
}
type /*line cell-of-node:1*/node struct{ cost int }
/*line cell-of-node.m:2*/func (node) m() {}
var /*line cell-of-table:4*/table = map[int]int{}
`
	for _, history := range [][]*Cell{
		parseAll([]int{1, 2}, helpers, own),
		parseAll([]int{7, 8, 9, 12, 30}, helpers, own, secret, helpers, own),
	} {
		if got := Reached(history); got != want {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestReachedSetsOnlyTheVariablesThatItLooksUp(t *testing.T) {
	const above = "%env K 1\n%env TOKEN hush\n%env S start\n%env K 2\nvar k = os.Getenv(`K`)"
	got := Reached(parseAll([]int{1, 2}, above, "%%\nprint(k)"))
	set := strings.Index(got, `pathlab_os.Setenv("K", "2")`)
	if set < 0 || set > strings.Index(got, "k = os.Getenv") || strings.Count(got, "Setenv") != 1 {
		t.Errorf("K alone should be set, before it is read:\n%s", got)
	}
	got = Reached(parseAll([]int{1, 2}, above, "%%\nprint(\"S\")"))
	if strings.Contains(got, "Setenv") {
		t.Errorf("a program that looks nothing up has a variable:\n%s", got)
	}
}

func TestPlaces(t *testing.T) {
	got := Places("\t/tmp/cell-own:3 +0x1f\n\tcell-of-node.m:2\ncell-4:5:6: a, cell-2:1", 4)
	if want := "\tline 3\n\tline 2 of the cell that declares node.m\nline 5: a, line 1 of cell [2]"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheTablesAreUpToDate(t *testing.T) {
	listing, err := exec.Command("go", "list", "-find", "std",
		Module+"/pathkit/...", Module+"/charts/...", Module+"/exercise/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for importPath := range strings.FieldsSeq(string(listing)) {
		name := PackageName(importPath)
		public := !strings.Contains(importPath, "internal") && !strings.HasPrefix(importPath, "vendor/")
		known := []string{ImportPath(name, nil), namesakes[name].other, "crypto/rand"}
		forEffect := importPath == Module+"/charts/gonb" // It exports nothing.
		if public && !forEffect && !slices.Contains(known, importPath) {
			t.Errorf("no cell can use %s without an import line", importPath)
		}
	}
	if got := slices.Sorted(strings.FieldsSeq(predeclared)); !slices.Equal(got, types.Universe.Names()) {
		t.Errorf("Go predeclares %v", types.Universe.Names())
	}
}
