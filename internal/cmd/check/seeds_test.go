package check

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cmd/check/handin"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/cmd/check/roster"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

func TestAClassIsMarkedWithTheSeedsThatItWasGiven(t *testing.T) {
	path := t.TempDir() + "/roster.csv"
	if err := files.Write(path, []byte("name,id,email\nAl,11,a@x\nBo,12,b@x\nCy,13,\n")); err != nil {
		t.Fatal(err)
	}
	r, err := roster.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	set := original.Original{Name: "hw", Notebook: notebook.New(notebook.CodeCell("var n = exercise.Seed(`a`)"))}
	for _, test := range []struct {
		madeFor [3]string
		oneCopy bool
		want    string
	}{
		{[3]string{"0011", "b@x", "13"}, false, `["11" "b@x" "13"] Students`},
		{[3]string{"b@x", "11", "13"}, false, `["11" "12" "13"] ! Al (11): Al.ipynb was made for Bo (12), so its maps`},
		{[3]string{"11", "12", ""}, false, `["11" "12" ""] ! Cy (13): marked on the maps of the copy for everybody`},
		{[3]string{"", "", ""}, true, `["" "" ""] Students`},
		{[3]string{"11", "", "13"}, true, `["11" "" "13"] Students`},
		{[3]string{"s1", "12", "13"}, false, `["11" "12" "13"] ! Al (11): Al.ipynb was made for an id that is not`},
		{[3]string{"s1", "s2", "13"}, false, "2 of the 3 students have a copy that was made for an id that is not"},
	} {
		var handed []handin.File
		for i, id := range test.madeFor {
			nb := notebook.New()
			original.Stamp{Lesson: "hw", Student: original.Token(id)}.Put(nb)
			handed = append(handed, handin.File{Name: r.Students[i].Name + ".ipynb", Read: nb.Bytes})
		}
		c, err := newClass(t.Context(), nil, []original.Original{set}, r, handed)
		if err != nil {
			t.Fatal(err)
		}
		refusal := c.chooseSeeds(test.oneCopy)
		var ids []string
		for i, s := range c.students {
			ids = append(ids, s.seedID)
			if err := c.mark(t.Context(), nil, &c.students[i]); err != nil {
				t.Fatal(err)
			}
		}
		got := fmt.Sprintf("%q %s", ids, c.summary())
		if refusal != nil {
			got = refusal.Error()
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("copies for %q gave %s, want %s", test.madeFor, got, test.want)
		}
	}
}

func TestOnlyCodeUsesASeed(t *testing.T) {
	for code, want := range map[string]bool{
		`n := exercise.Seed("a")`: true, "seed := exercise.\n\tSeed": true, `exercise.SeedFor("a", "b")`: false,
		`// exercise.Seed("a")`: false, `print(" exercise.Seed(1) ")`: false, "pathkit.Seed(1)": false,
	} {
		if UsesSeed(code) != want {
			t.Errorf("%s: want %v", code, want)
		}
	}
}

func TestAProgramThatStudentsShareRunsWithEachOnesSeed(t *testing.T) {
	t.Parallel()
	shipped, err := course.Load(os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	b, err := newBuilder(t.Context(), shipped, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	defer b.close()
	report := `map[string]any{"status": "solved", "settled": exercise.Seed("a")}`
	shared := trial{"package main", fmt.Sprintf(mainTemplate, fmt.Sprintf("import %q", exercisePackage), "", report)}
	for i, id := range []string{"s1", "s2", "s3"} {
		if i == 2 {
			b.tool.Path = "false" // It has been built twice, and must not be again.
		}
		o, err := b.check(t.Context(), shared, setting{student: id})
		if err != nil || o.Settled != exercise.SeedFor("a", id) {
			t.Errorf("%s got %+v, %v", id, o, err)
		}
	}
}
