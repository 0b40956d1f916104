package check

import (
	"cmp"
	"errors"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/internal/cmd/check/handin"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/cmd/check/roster"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

func TestAClassIsSortedWithoutGuessingAndItsTextStaysText(t *testing.T) {
	path := t.TempDir() + "/roster.csv"
	text := "name,id\nAl Oak,s001\nAl Oak,s002\nBo Elm,s003\n=<i>Cy</i>,\"@s004;=1\"\nDi Ash,s005\n"
	if err := files.Write(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	r, err := roster.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	damaged := func() ([]byte, error) { return nil, errors.New("it is damaged") }
	c := &class{roster: r}
	c.findOwners([]handin.File{
		{Name: "Al Oak_1_assignsubmission_file/hw_s001.ipynb", Read: damaged},
		{Name: "Bo Elm_2_assignsubmission_file/hw.ipynb", Read: damaged},
		{Name: "Bo Elm_3_assignsubmission_file/hw.ipynb", Read: damaged},
		{Name: "Cy/s004-1.ipynb", Read: damaged}, {Name: "s005.pdf"}, {Name: "data/towns.csv"},
		{Name: "Cy/s004-1.ipynb.bak"},
	})
	for i := range c.students {
		if err := cmp.Or(c.students[i].readNotebooks(), c.mark(t.Context(), nil, &c.students[i])); err != nil {
			t.Fatal(err)
		}
	}
	shown := c.summary() + string(encodeCSV(c.gradebook()))
	err = c.writeFeedback(func(name string, page []byte) error { shown += name + string(page); return nil })
	if err != nil || strings.Contains(shown[strings.Index(shown, "<!doctype"):], "<i>") {
		t.Errorf("a page holds a student's markup (%v)", err)
	}
	for _, want := range []string{
		"it could be from Al Oak (s001) or Al Oak (s002)", "two people of that name", "Files that matched nobody: 3.",
		"cannot read Cy/s004-1.ipynb: it is damaged", "no notebook, only s005.pdf",
		"Cy/s004-1.ipynb.bak was not marked", "as a notebook: s004-1.ipynb, s004-1.ipynb.bak.",
		"\n'=<i>Cy</i>,'@s004;'=1,0,0,", "i-Cy-i_s004-1.html",
	} {
		if !strings.Contains(shown, want) {
			t.Errorf("nothing says %q in\n%.2000s", want, shown)
		}
	}
}

func TestABoxThatWasMovedKeepsItsAnswers(t *testing.T) {
	for ids, want := range map[string]string{
		"a b": "a b", "b a": "b a", "x b": "a b", "b x": "b a", "x y": "a b", "b": "b", "a b x": "a b x", "x": "",
	} {
		var cells []*notebook.Cell
		for id := range strings.FieldsSeq(ids) {
			cells = append(cells, &notebook.Cell{Type: notebook.Code, ID: id, Source: "%%\ngame.Ask(`?`, 1)"})
		}
		p, err := newPaper(lesson{original: original.Original{Notebook: notebook.New(cells...)}}, nil, []string{"a", "b"})
		var got []string
		for _, q := range p.questions {
			got = append(got, q.cellID)
		}
		if (err != nil) != (want == "") || err == nil && strings.Join(got, " ") != want {
			t.Errorf("%s: got %q (%v), want %q", ids, got, err, want)
		}
	}
}
