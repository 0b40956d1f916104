package exercise

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// The corpus holds answers as a learner would type them, in one txtar archive for each exercise.
// An entry's name ends with what it should get: "solved", a medal, "not solved yet", a mistake, or
// "unexplained" for any symptom but no cause. "a | b" allows either.

// exercises gives the call of each check, and the lesson that sets it.
var exercises = map[string]struct {
	call   string
	lesson int
}{
	"warm-up":       {"WarmUp(mySteps)", 0},
	"walk-back":     {"WalkBack(myWalkBack)", 1},
	"bfs":           {"BFS(myBFS)", 1},
	"stack":         {"Stack(func() pathkit.Frontier { return &myStack{} })", 2},
	"dijkstra":      {"Dijkstra(myDijkstra)", 3},
	"heuristic":     {"Heuristic(myHeuristic)", 4},
	"a-star":        {"AStar(myAStar)", 4},
	"fastest":       {"Fastest(myFastest)", 5},
	"admissible":    {"Admissible(myAdmissible)", 6},
	"tighter":       {"Tighter(myTighter)", 6},
	"stopping-rule": {"StoppingRule(myMayStop)", 7},
	"travel-time":   {"TravelTime(myMinutes)", 9},
	"jugs":          {"Jugs(myMoves)", 10},
	"smoothing":     {"Smoothing(mySmooth)", 14},
	"walker":        {"Walker(myWalker)", 15},
	"landmarks":     {"Landmarks(myLandmarks)", 11},
	"ida-star":      {"IDAStar(myIDAStar)", 12},
	"visit-all":     {"VisitAll(myVisitAll)", 13},
}

// taughtIn gives the lesson before which a verdict must not use a word.
var taughtIn = map[string]int{
	`frontier|settle|queue`:            1,
	`push|pop\b|depth-first`:           2,
	`priorit|dijkstra|\bg\b =|cheap`:   3,
	`heuristic|\bh\b|\bf\b|greedy|A\*`: 4,
	`admissib|consisten|reopen`:        6,
}

var symptoms = []string{
	blockedLine, notOnRoute, needlessTurn, sameWall, endlessWalk, offTheGoal,
	crashed, endlessLoop, endlessMemory, endlessCalls, endlessWait, wrongValue, missedRoute, inventedRoute, wrongEnds,
	throughWall, noSuchStep, tooLong, tooCostly, onlyStart, outOfOrder, settledAgain, sameAnswer,
	brokenFrontier, overestimate, badEstimate, endlessRounds, noRounds, pastLimit,
	tooMuchWork, refused, stopsEarly, stopsLate, missingMove, illegalMove,
}

// givesResult matches the words with which verdicts tell what would have been right, or a second route.
var givesResult = regexp.MustCompile(`(cheapest|fewest steps are|true cost( is only)?|costs only|one of|above),? \d` +
	`|there is one:|leads along|these limits|too high at [A-Z]|see each other|did not return\.|→.* costs .*→`)

type corpusEntry struct {
	exercise, name, source string
	want                   []string
}

func readCorpus(t *testing.T) (entries []corpusEntry) {
	for _, id := range slices.Sorted(maps.Keys(exercises)) {
		archive, err := txtar.ParseFile(filepath.Join("testdata", "corpus", id+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			name, want, _ := strings.Cut(file.Name, ": ")
			entries = append(entries, corpusEntry{id, name, string(file.Data), strings.Split(want, " | ")})
		}
	}
	return entries
}

// buildCorpus builds one program, with each entry in a package of its own, that checks the entry whose number it is given.
func buildCorpus(t *testing.T, entries []corpusEntry) string {
	const module = "github.com/pathlab-go/pathlab/"
	packages := []string{"cmp", "container/heap", "container/list", "fmt", "maps", "math", "slices", "sort", "strings",
		"sync",
		module + "pathkit", module + "charts", module + "exercise"}
	dir, replace := t.TempDir(), map[string]string{}
	write := func(name, text string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	var imports, checks string
	for i, e := range entries {
		name := fmt.Sprintf("answer%d", i)
		code, head := fmt.Sprintf("%s\nfunc Check() exercise.Verdict { return exercise.%s }\n", e.source,
			exercises[e.exercise].call), "package "+name+"\n"
		for _, path := range packages {
			if regexp.MustCompile(`(?m)^[^/\n]*(/[^/\n]+)*\b` + filepath.Base(path) + `\.[A-Z]`).MatchString(code) {
				head += fmt.Sprintf("import %q\n", path)
			}
		}
		replace[filepath.Join("corpus", name, "answer.go")] = write(name, head+code)
		imports, checks = imports+fmt.Sprintf("import %q\n", module+"exercise/corpus/"+name), checks+name+".Check,\n"
	}
	replace[filepath.Join("corpus", "main.go")] = write("main",
		fmt.Sprintf(string(must(os.ReadFile("testdata/corpus/main.go.txt"))), imports, checks))
	overlay := write("overlay.json", string(must(json.Marshal(map[string]any{"Replace": replace}))))
	program := filepath.Join(dir, "program")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-overlay", overlay, "-o", program,
		"./corpus").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}

func TestCorpus(t *testing.T) {
	entries := readCorpus(t)
	if len(entries) < 150 {
		t.Fatalf("the corpus has only %d answers", len(entries))
	}
	program := buildCorpus(t, entries)
	for i, e := range entries {
		t.Run(e.exercise+"/"+e.name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), "verdict.json")
			if output, err := exec.CommandContext(t.Context(), program, fmt.Sprint(i), path).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			var v struct {
				Verdict
				InHomework string
			}
			if err := json.Unmarshal(must(os.ReadFile(path)), &v); err != nil {
				t.Fatal(err)
			}
			if v.Status == Wrong && givesResult.MatchString(v.InHomework+" "+v.Advice) {
				t.Errorf("homework gives the right result away: %s %s", v.InHomework, v.Advice)
			}
			got := []string{string(v.Status), v.Tier, v.Mistake}
			if slices.Contains(symptoms, v.Mistake) {
				got = append(got, "unexplained")
			}
			if !slices.ContainsFunc(e.want, func(want string) bool { return slices.Contains(got, want) }) {
				t.Errorf("%v\nwant %q", v, e.want)
			}
			for words, lesson := range taughtIn {
				word := regexp.MustCompile(`(?i)` + words).FindString(v.Mistake + " " + v.Advice)
				if word != "" && lesson > exercises[e.exercise].lesson {
					t.Errorf("%q is not taught until lesson %d: %v", word, lesson, v)
				}
			}
		})
	}
}
