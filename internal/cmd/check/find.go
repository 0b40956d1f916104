package check

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/cmd/check/handin"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/files"
)

// notebooksToCheck lists the named notebooks or, with none named, the course's lessons and their copies.
func notebooksToCheck(
	ctx context.Context, env cli.Env, shipped course.Content, dirFlag string, named []string,
) (paths []string, err error) {
	dir, err := course.Locate(dirFlag)
	if err != nil {
		return nil, err
	}
	inCourse := func(path string) bool { return isInside(path, dir) }
	needsCourse := len(named) == 0 || slices.ContainsFunc(named, inCourse)
	if needsCourse && !files.Exists(filepath.Join(dir, course.Notebooks)) {
		say := func(sentence string) { cli.Printf(env.Stderr, "%s\n", sentence) }
		if err := course.Unpack(ctx, shipped, dir, say); err != nil {
			return nil, err
		}
	}
	if len(named) == 0 {
		here, _ := os.Getwd() // Without it, paths are just longer.
		if short, err := filepath.Rel(here, dir); err == nil && len(short) < len(dir) {
			dir = short
		}
		for _, name := range shipped.Lessons().Names() {
			lesson := filepath.Join(dir, name)
			paths = append(append(paths, lesson), copiesBeside(lesson)...)
		}
	}
	for _, path := range named {
		found, err := notebooksIn(path)
		if err != nil {
			return nil, cli.WithStatus(cli.StatusBadInput, err)
		}
		for _, path := range found {
			if !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths, nil
}

// notebooksIn lists a file, or the notebooks at any depth in a folder, hidden ones aside.
func notebooksIn(path string) (paths []string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, files.Cause(err))
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
		switch {
		case err != nil: // Listed, so that the report says it could not be read.
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !handedIn(name):
			return nil
		}
		paths = append(paths, filepath.Join(path, name))
		return nil
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("%s holds no notebooks", path)
	}
	return paths, err
}

// handedIn reports whether a file may be somebody's work. An archive is read only
// with a roster, but its row in the report keeps its owner from being overlooked.
func handedIn(name string) bool { return handin.IsNotebook(name) || handin.IsArchive(name) }

func isInside(path, dir string) bool {
	path, _ = filepath.Abs(path) // Without a working folder, nothing can be written at all.
	dir, _ = filepath.Abs(dir)
	return strings.HasPrefix(path+"/", dir+"/")
}

// An upgrade puts NAME.new.ipynb beside a lesson, and `pathlab restore` NAME.mine.ipynb. Later ones are numbered.
var copyEnding = regexp.MustCompile(`(\.(new|mine)(-\d+)?)+\.ipynb$`)

func originalOf(path string) string {
	return filepath.Clean(copyEnding.ReplaceAllString(path, ".ipynb"))
}

// withCopies groups each notebook with its copies, which are one person's work on one lesson. The original comes first.
func withCopies(paths []string) (groups [][]string) {
	places := map[string]int{}
	for _, path := range paths {
		original := originalOf(path)
		at, known := places[original]
		switch {
		case !known:
			places[original], groups = len(groups), append(groups, []string{path})
		case original == filepath.Clean(path):
			groups[at] = slices.Insert(groups[at], 0, path)
		default:
			groups[at] = append(groups[at], path)
		}
	}
	return groups
}

// copiesBeside lists the copies of a lesson that are in its folder.
func copiesBeside(path string) (copies []string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // If it cannot be read, nor can the lesson, and that is reported.
	for _, entry := range entries {
		if copyEnding.MatchString(entry.Name()) && originalOf(entry.Name()) == filepath.Base(path) {
			copies = append(copies, filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	return copies
}
