package browsergo

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

// The subtests share one tab, since loading and warming the compiler is most of their time.
func TestInChromium(t *testing.T) {
	h := newHost(t)
	page := h.open(t).Page
	for _, test := range []struct {
		name string
		run  func(*testing.T, tab)
	}{
		{"download", func(t *testing.T, b tab) { testDownload(t, b, h) }},
		{"endings", testEndings},
		{"stop", testStop},
		{"files", testFiles},
		{"progress", testProgress},
		{"guard", testGuard},
		{"reach", testReach},
		{"lessons", testLessons},
		{"corpus", testCorpus},
		{"kept", func(t *testing.T, b tab) { testKept(t, b, h) }},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, tab{page, t}) })
	}
	if problems := append(page.Errors(), page.Outside()...); len(problems) > 0 {
		t.Errorf("errors and outside requests: %q", problems)
	}
}

func testDownload(t *testing.T, b tab, h *host) {
	const loading = `load().then(() => "it loaded", (error) => error.message)`
	var message string
	h.notice.Store(new(`{"building": true}`))
	b.Eval(`void (globalThis.waiting = `+loading+`)`, nil)
	b.Wait(`progress.some((step) => step.phase === "building")`)
	h.notice.Store(new(`{"failed": "the disk is full"}`))
	b.Eval("waiting", &message)
	if !strings.Contains(message, "the disk is full") {
		t.Errorf("after a build that failed: %s", message)
	}
	h.notice.Store(nil)

	h.cutShort.Store(true)
	b.Eval(loading, &message)
	if !strings.Contains(message, "the download broke off") {
		t.Errorf("with files cut short: %s", message)
	}
	h.cutShort.Store(false)
	if o := b.run(labtest.ChartCell); !o.OK || !strings.Contains(o.text(), "Heat map") {
		t.Fatalf("the second try gave %q", o.text())
	}
	var last struct{ Loaded, Total int }
	b.Eval(`progress.findLast((step) => step.phase === "fetching")`, &last)
	if last.Total < 10<<20 || last.Loaded != last.Total {
		t.Errorf("the progress bar ended at %+v", last)
	}

	for name, content := range h.files {
		if len(content) > 25e6 {
			t.Errorf("%s is over 25 MB", name)
		}
	}
	b.run("%%\nfmt.Println(exercise.ToDo)\n_ = game.Ask")
	editor, err := os.ReadFile(filepath.Join(labtest.Root(), "internal/web/dist/editor.js"))
	if err != nil {
		t.Fatal(err)
	}
	size := len(editor) // The site fetches that too.
	h.asked.Range(func(name, _ any) bool {
		size += len(h.files[name.(string)])
		return true
	})
	t.Logf("charts, checks and games need %d bytes", size)
	if size > 25e6 {
		t.Error("that is over 25 MB")
	}
	for _, holder := range []string{"The Go Authors", "go-echarts"} {
		if !strings.Contains(string(h.files["LICENSES.txt"]), holder) {
			t.Errorf("the licences do not name %s", holder)
		}
	}
}

func testKept(t *testing.T, b tab, h *host) {
	b.run("%%\nprintln(1)")
	b.Reload()
	before := h.sent.Load()
	o := b.run("%%\nprintln(2)")
	if sent := h.sent.Load() - before; o.text() != "2\n" || sent > 200_000 {
		t.Errorf("after a reload a cell gave %q, and %d bytes were fetched", o.text(), sent)
	}
}

func expect(t *testing.T, o outcome, ok bool, pattern string) {
	t.Helper()
	if text := o.text(); o.OK != ok || !regexp.MustCompile("(?s)"+pattern).MatchString(text) {
		t.Errorf("ok is %v, want %v and %q in: %.300q … %q", o.OK, ok, pattern, text, text[max(0, len(text)-300):])
	}
}

func testEndings(t *testing.T, b tab) {
	for _, c := range []struct {
		cell string
		ok   bool
		want string
	}{
		{"%%\nfmt.Print(\"é\")\nprintln(2)\nfmt.Fprint(os.Stderr, 3)\nfmt.Print(4)", true, `^é2\n34$`},
		{"%%\nfor range 1 { x := 1 }", false, `(?i)line 2.*declared and not used`},
		{"%%\nvar m map[int]int\nm[1] = 1", false, `panic: assignment to entry in nil map.*line 3`},
		{"%%\nfmt.Print(time.Since(time.Now()) > 0)", true, `^true$`},
		{"%%\nos.Exit(3)", false, `ended by a call of os.Exit\(3\)`},
		{"%%\n<-make(chan int)", false, `deadlock.*line 2\s*$`},
		{"%%\ngo func() { for {} }()\ntime.Sleep(9e6)\nfmt.Print(\"still here\")", true, `^still here$`},
		{"%env PATHLAB_CELL_SECONDS 1\n%%\nfmt.Println(1)\nfor {}", false, `1\n.*ran for 1 s.*at line 4`},
		{"%env PATHLAB_CELL_SECONDS 1\n%%\ntime.Sleep(time.Hour)", false, `ran for 1 s`},
		{"%%\nfor { fmt.Printf(\"%999d\\n\", 1) }", false, `printed more than 2 MB.*at line 2`},
		{"%%\nfor { charts.Table([]string{\"a\"}, nil) }", false, `showed more than 500 figures`},
		{"%%\nvar all [][]int\nfor { all = append(all, make([]int, 1e5)) }", false, `more than 1024 MB.*at line 3`},
		{"%%\nprintln(len(os.Args), make([]byte, 3<<30+len(os.Args)))", false, `more than 1024 MB`},
		{"func f(n int) int {\nvar a [99]int\nreturn f(n+1) + a[n%99] }\n%%\nf(0)", false, `ran out of stack.*at line`},
		{"func f(n int) int { if n == 0 { return 0 }; return f(n-1) + 1 }\n%%\nprintln(f(1e6))", true, `^1000000`},
		{"import \"encoding/csv\"\n%%\nfmt.Print(csv.ErrQuote)", true, `quoted-field`},
		{"import \"net/http\"\n%%\nfmt.Print(http.StatusOK)", false, `net/http`},
	} {
		expect(t, b.run(c.cell), c.ok, c.want)
	}
}

func testStop(t *testing.T, b tab) {
	var o outcome
	b.Eval(call("run", []string{`%%
		charts.Must(os.Create("open.txt")).WriteString("kept")
		time.Sleep(300 * time.Millisecond) // An open file is sent to the page ten times a second.
		os.WriteFile("first.txt", []byte("kept"), 0o644)
		os.WriteFile("second.txt", []byte("kept"), 0o644)
		fmt.Println("begun")
		new(big.Int).Exp(big.NewInt(3), big.NewInt(1e9), nil) // This never pauses.`}, 0, "begun"), &o)
	expect(t, o, false, `^begun\nThis cell was stopped.\n$`)
	for _, name := range []string{"open.txt", "first.txt", "second.txt"} {
		if o.Written[name] != "kept" {
			t.Errorf("%s is lost: of its files, %q are left", name, o.Written)
		}
	}
}

func testFiles(t *testing.T, b tab) {
	b.Eval(call("give", map[string][]byte{"data/in.txt": []byte("S.G"), "data/same.txt": {}}), nil)
	o := b.run(`%%
		g := charts.Must(mapfile.ReadGrid("data/in.txt"))
		charts.Must(0, charts.Heat(g, pathkit.BFS()).Save("data/heat.svg"))
		log := charts.Must(os.OpenFile("data/in.txt", os.O_APPEND|os.O_WRONLY, 0))
		fmt.Fprint(log, "!")
		_, err := os.ReadFile("none.txt")
		fmt.Print(len(charts.Must(os.ReadDir("data"))), errors.Is(err, os.ErrNotExist))`)
	expect(t, o, true, `3 true$`)
	if len(o.Written) != 2 || o.Written["data/in.txt"] != "S.G!" ||
		!strings.Contains(o.Written["data/heat.svg"], "<svg") {
		t.Errorf("it wrote %.80q", o.Written)
	}
}

func testProgress(t *testing.T, b tab) {
	o := b.run(`import "github.com/pathlab-go/pathlab/internal/figure"
%%
		for range figure.Counting("Slow", 3) { time.Sleep(800 * time.Millisecond) }`)
	if !o.OK || len(o.Outputs) != 1 || o.text() != "" {
		t.Errorf("the note of progress was not shown and then rubbed out: %+v", o)
	}
}

func testGuard(t *testing.T, b tab) {
	const cell = "func mine(width, height int) int {\n\tcells := []int{width}\n\t%s\n\treturn len(cells)\n}\n" +
		"%%%%\nexercise.WarmUp(mine)"
	type answer struct{ line, want string }
	answers := []answer{
		{"cells[height] = 1", `index out of range.*at line 3`},
		{`fmt.Print("a"); println("b"); log.Print("c")`, `^Not right yet.*\nab\n.* c$`},
		{"for { cells = append(cells, make([]int, 1000)...) }", `took more than 256 MB of memory.*at line 3`},
		{"<-make(chan int)", `waiting for something.*at line 3`},
		{"cells[0] += mine(width+1, height)", `calling itself.*at line [123]`},
	}
	if *labtest.Everything { // The kernel's 2 seconds of work take a busy browser a minute.
		answers = append(answers,
			answer{"for width > 0 { height++; fmt.Println(height) }", `still running after 2 seconds.*at line 3`})
	}
	for _, c := range answers {
		t.Run(c.line, func(t *testing.T) { expect(t, tab{b.Page, t}.run(fmt.Sprintf(cell, c.line)), true, c.want) })
	}
	first := b.run("func f(w, h int) int { return w / (h - h) }\nfunc g() { for {} }\n%%\nexercise.WarmUp(f)")
	if !strings.Contains(fmt.Sprint(first.Outputs), "return w / (h - h)") {
		t.Errorf("a panic on a cell's first line is not quoted: %q", first.text())
	}
	// Doubling may reach the cell's own limit before the verdict is out.
	text := b.run(fmt.Sprintf(cell, "for { cells = append(cells, cells...) }")).text()
	if !strings.Contains(text, "MB of memory") {
		t.Errorf("a slice that doubles gave %q", text)
	}
	expect(t, b.run(fmt.Sprintf(cell, `log.Fatal("no way through")`)), false, "no way through")
	expect(t, b.run(fmt.Sprintf(cell, `go panic("elsewhere"); time.Sleep(time.Second)`)), false, "panic: elsewhere")
}

func testReach(t *testing.T, b tab) {
	expect(t, b.run("import \"syscall/js\"\n%%\nfmt.Print(js.Global().Get(\"fetch\"))"), true, "^<undefined>$")
	var message string
	const source = "package main\nimport _ `syscall/js`\nfunc main() {}"
	b.Eval(call("((source) => load().then((go) => go.start({ source })).catch((e) => e.message))", source), &message)
	if !strings.Contains(message, "cannot run code that uses syscall/js") {
		t.Errorf("a figure's source that imports syscall/js gave %q", message)
	}
}
