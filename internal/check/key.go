package check

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/course"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// A key is every task that can be graded, in the order of the lessons.
type key []task

// readKey finds the tasks of the shipped lessons, and of a teacher's originals at path unless that is "".
func readKey(shipped course.Content, path string) (k key, err error) {
	for _, name := range shipped.Lessons().Names() {
		nb, err := notebook.Parse(shipped[name])
		if err == nil {
			err = k.add(name, nb)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if path == "" {
		return k, nil
	}
	paths, err := notebooksIn(path)
	for _, path := range paths {
		nb, err := notebook.Read(path)
		if err != nil {
			return nil, err
		}
		if err := k.add(path, nb); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return k, err
}

func lessonName(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// add reads a lesson's tasks. They replace those of the same lesson or id.
func (k *key) add(path string, nb *notebook.Notebook) error {
	var tasks key
	code := codeCells(nb)
	for i, cell := range nb.Cells {
		if !cell.IsExercise() {
			continue
		}
		t, err := readTask(cell.ExerciseID(), code, i+1)
		if err == nil && tasks.has(t.id) {
			err = fmt.Errorf("another exercise is already called %q", t.id)
		}
		if err != nil {
			return fmt.Errorf("cell %d: %w", i+1, err)
		}
		t.lesson = lessonName(path)
		tasks = append(tasks, t)
	}
	*k = append(slices.DeleteFunc(*k, func(t task) bool { return t.lesson == lessonName(path) || tasks.has(t.id) }), tasks...)
	return nil
}

func (k key) has(id string) bool {
	return slices.ContainsFunc(k, func(t task) bool { return t.id == id })
}

// tasksFor returns the tasks that a notebook owes: all those of each lesson that
// it is named after or holds an exercise of. Deleting a cell therefore drops no task.
func (k key) tasksFor(path string, nb *notebook.Notebook) key {
	owed := map[string]bool{}
	for _, t := range k {
		if namedAfter(path, t.lesson) || nb != nil && slices.ContainsFunc(nb.Cells, t.isIn) {
			owed[t.lesson] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(k), func(t task) bool { return !owed[t.lesson] })
}

// namedAfter reports whether a file's name holds a lesson's, in any case. "hw10" does not hold "hw1".
func namedAfter(path, lesson string) bool {
	return regexp.MustCompile(`(?i)` + regexp.QuoteMeta(strings.ToValidUTF8(lesson, "")) + `(\D|$)`).MatchString(lessonName(path))
}
