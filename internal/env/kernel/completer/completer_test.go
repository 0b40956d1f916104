package main

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

var history = []string{
	"// A stop is a place to rest.\ntype stop struct {\n\tname string // as on its sign\n}\nfunc (s *stop) visit() {}",
	"// twice doubles, unlike [strings.Repeat].\nfunc twice(n int) int { return 2 * n }\nvar home = stop{}\n%%\ngone := 1",
}

// ask makes a request at the | in a cell.
func ask(t *testing.T, kind, cell string) map[string]any {
	t.Helper()
	before, after, _ := strings.Cut(cell, "|")
	reply, err := request{kind, history, before + after, uint(utf8.RuneCountInString(before))}.answer()
	if err != nil {
		t.Fatalf("in %q: %v", cell, err)
	}
	return reply
}

func TestCompletion(t *testing.T) {
	for cell, want := range map[string]string{
		"%%\nhome.|":                    "name visit",
		"%%\ntw|":                       "twice",
		"%%\nstar, Start := 1, 2\nSta|": "Start star",
		"%%\nprintln(\"🙂\", filep|)":    "filepath",
		"%%\nstrings.tou|":              "ToUpper ToUpperSpecial",
		"%%\nstrings.nwrpl|":            "NewReplacer",
		"%%\ngonbui.RequestI|":          "RequestInput",
		"%%\nPrimM|":                    "pathkit.PrimMaze",
		"%%\nhome.PrimM|":               "",
		"%%\nouter:\nfor { break | }":   "outer",
		"%%\nnosuch.|":                  "",
		"import x \"-n\"\n%%\nx.|":      "",
		"%res|":                         "",
		"%%bash\ntw|":                   "",
	} {
		reply := ask(t, "complete_request", cell)
		if got := reply["matches"].([]string); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%q offers %q, want %q", cell, got, want)
		}
	}
	reply := ask(t, "complete_request", "%%\n_ = \"🙂\" + tw|x")
	if reply["cursor_start"] != 13 || reply["cursor_end"] != 15 {
		t.Errorf("the reply does not count code points: %v", reply)
	}
}

func TestHelp(t *testing.T) {
	for cell, wants := range map[string][]string{
		"%%\ntwi|ce(1)":                    {"func twice(n int) int", "doubles, unlike strings.Repeat."},
		"%%\ntwice(|":                      {"func twice("},
		"%%\ntwice(len(\"a\"), 1|2)":       {"func twice("},
		"%%\ntwice(2)|":                    {"func twice("},
		"%%\nfor range 2 { twice(|) }":     {"func twice("},
		"var s stop|":                      {"name string // as on its sign", "a place to rest", "(*stop).visit()"},
		"%%\nstop{|}":                      {"type stop struct"},
		"%%\nhome.na|me":                   {"field name string", "as on its sign"},
		"// f is new.\nfunc f|() {}":       {"func f()", "f is new."},
		"%%\nn := twice(1)\nprintln(n|)":   {"var n int"},
		"%%\nlen(|":                        {"func len(v Type) int", "returns the length"},
		"%%\nstrings.Repeat(\"a|b\", 2)":   {"func strings.Repeat(s string, count int) string", "copies of the string"},
		"%%\nstr|ings.Repeat(\"ab\", 2)":   {`import "strings"`, "Package strings implements"},
		"var b strings.Builder|":           {"unexported fields", "WriteString(s string)"},
		"%%\nrand.Intn|(3)":                {"func rand.Intn(n int) int"},
		"%%\nprintln(time.Hour|)":          {"= 3600000000000", "Common durations"},
		"%%\npathkit.Maze(5, 5).Str|ing()": {").String() string"},
	} {
		got := ask(t, "inspect_request", cell)["data"].(map[string]string)["text/markdown"]
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("help in %q lacks %q:\n%s", cell, want, got)
			}
		}
	}
	for _, cell := range []string{"|", "%%\nnosuch|", "%%\ngone|", "// a comm|ent", "%%\nx := |", "%%\n[]int{|}"} {
		if reply := ask(t, "inspect_request", cell); reply["found"] != false {
			t.Errorf("help in %q is %v", cell, reply)
		}
	}
	for _, cell := range []string{"%res|et", "%%|\ntwice(1)", "!l|s", "%%bash\ntwice|"} {
		if reply := ask(t, "inspect_request", cell); reply != nil {
			t.Errorf("help in %q is not left to GoNB: %v", cell, reply)
		}
	}
}
