package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// A lesson is what an original notebook asks of a learner.
type lesson struct {
	name     string
	original original.Original
	tasks    []task
	boxCells []*notebook.Cell
	// seeded says that it may set each student something else.
	seeded bool
}

// A key is every lesson that can be graded, in order.
type key []lesson

// ReadOriginals reads the shipped lessons, notebooks and folders of notebooks that are named.
// It refuses those that could not be marked together.
func ReadOriginals(shipped course.Content, names []string) (all []original.Original, err error) {
	var k key
	for _, name := range names {
		paths := []string{name}
		if !original.IsLesson(shipped, name) {
			paths, err = notebooksIn(name)
		}
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			o, err := original.Read(shipped, path)
			if err != nil {
				return nil, err
			}
			l, err := readLessonIn(o)
			if err == nil {
				err = k.admits(l)
			}
			if err != nil {
				return nil, err
			}
			k, all = append(k, l), append(all, o)
		}
	}
	return all, nil
}

func (k key) admits(l lesson) error {
	for _, other := range k {
		if other.name == l.name {
			return fmt.Errorf("%s and %s have the same name", other.original.Path, l.original.Path)
		}
		for _, t := range l.tasks {
			if other.has(t.id) {
				return fmt.Errorf("%s and %s both have an exercise called %q: rename one, or take them one at a time",
					other.original.Path, l.original.Path, t.id)
			}
		}
	}
	return nil
}

// readKey reads lessons in order. Each replaces any before it of the same name, and its tasks those with the same ids.
func readKey(originals []original.Original) (k key, err error) {
	for _, o := range originals {
		l, err := readLessonIn(o)
		if err != nil {
			return nil, err
		}
		for i, other := range k {
			k[i].tasks = slices.DeleteFunc(other.tasks, func(t task) bool { return l.has(t.id) })
		}
		k = append(slices.DeleteFunc(k, func(other lesson) bool { return other.name == l.name }), l)
	}
	return k, nil
}

func readLessonIn(o original.Original) (l lesson, err error) {
	l = lesson{name: o.Name, original: o}
	code := original.Code(o.Notebook)
	l.seeded = slices.ContainsFunc(code, func(c *cells.Cell) bool { return UsesSeed(c.Code()) })
	for i, cell := range o.Cells {
		if !cell.IsExercise() {
			continue
		}
		t, err := readTask(o.Notebook, code, i)
		if err == nil && l.has(t.id) {
			err = fmt.Errorf("another exercise is already called %q", t.id)
		}
		if err != nil {
			return l, o.At(i, err)
		}
		t.lesson = l.name
		l.tasks = append(l.tasks, t)
	}
	l.boxCells, err = boxCells(o.Notebook)
	if err != nil {
		return l, fmt.Errorf("%s: %w", o.Path, err)
	}
	return l, nil
}

func (l lesson) has(id string) bool {
	return slices.ContainsFunc(l.tasks, func(t task) bool { return t.id == id })
}

func (k key) has(id string) bool {
	return slices.ContainsFunc(k, func(l lesson) bool { return l.has(id) })
}

// isOwedBy reports whether a notebook is named after the lesson or holds one of
// its exercises. It then owes them all, so deleting a cell drops no task.
func (l lesson) isOwedBy(path string, held []*notebook.Cell) bool {
	return namedAfter(path, l.name) ||
		slices.ContainsFunc(l.tasks, func(t task) bool { return slices.ContainsFunc(held, t.isIn) })
}

// hasBoxIn finds a renamed lesson that has no exercises.
func (l lesson) hasBoxIn(copies []submission) bool {
	asks := func(cell *notebook.Cell) bool {
		return slices.ContainsFunc(l.boxCells, func(asking *notebook.Cell) bool { return cell.Source == asking.Source })
	}
	return slices.ContainsFunc(copies, func(s submission) bool {
		return original.StampOf(s.Notebook).Lesson == l.name || slices.ContainsFunc(s.Cells, asks)
	})
}

// isIn reports whether a notebook is a copy of the lesson.
func (l lesson) isIn(s submission) bool {
	return l.isOwedBy(s.path, s.Cells) || l.hasBoxIn([]submission{s})
}

// namedAfter reports whether a file's name holds a lesson's, in any case. "hw10" does not hold "hw1".
func namedAfter(path, lesson string) bool {
	pattern := `(?i)` + regexp.QuoteMeta(strings.ToValidUTF8(lesson, "")) + `(\D|$)`
	return regexp.MustCompile(pattern).MatchString(original.Name(path))
}
