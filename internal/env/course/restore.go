package course

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/files"
)

// Find returns the name of the shipped file that a learner means by query: its
// path from the course folder or from further up, or a lesson's number or the start of its name.
func (c Content) Find(query string) (string, error) {
	cleaned := path.Clean(filepath.ToSlash(query))
	for rest, more := cleaned, true; more; _, rest, more = strings.Cut(rest, "/") {
		if _, ok := c[rest]; ok {
			return rest, nil
		}
	}
	if len(cleaned) == 1 && unicode.IsDigit(rune(cleaned[0])) {
		cleaned = "0" + cleaned // Lesson 1 is 01, not 10 or 11.
	}
	var all, matches []string
	for _, name := range c.Lessons().Names() {
		all = append(all, strings.TrimSuffix(path.Base(name), ".ipynb"))
		if strings.HasPrefix(path.Base(name), cleaned) {
			matches = append(matches, name)
		}
	}
	switch len(matches) {
	case 0:
		return "", cli.BadInput("the course has no lesson or file %q: its lessons are %s",
			query, strings.Join(all, ", "))
	case 1:
		return matches[0], nil
	}
	return "", cli.BadInput("%q could be any of %s: give more of the name", query, strings.Join(matches, ", "))
}

// Restore puts the shipped version of the named file back in the course folder
// dir. If the learner's differs it is saved first, and kept is its new name.
func Restore(ctx context.Context, shipped Content, dir, name string) (kept string, err error) {
	if !files.Exists(filepath.Join(dir, manifestFile)) {
		return "", cli.BadInput("%s is not an unpacked course: name the course's folder with --dir", dir)
	}
	err = files.Locked(ctx, filepath.Join(dir, lockFile), nil, func() error {
		file := filepath.Join(dir, name)
		theirs, err := os.ReadFile(file)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return fmt.Errorf("cannot read %s: %w", file, files.Cause(err))
		case Hash(name, theirs) != Hash(name, shipped[name]):
			kept, err = putBeside(dir, name, "mine", theirs)
			if err != nil {
				return err
			}
		}
		if err := files.Write(file, shipped[name]); err != nil {
			return err
		}
		return noteOutOfDate(shipped, dir, nil)
	})
	return kept, err
}
