package course

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/files"
)

// OutOfDate has a line for each file of the course's packages that an upgrade passed by because the
// learner had changed it, with the way to restore it. Such a file may not compile with the others.
func OutOfDate(dir string) string {
	text, _ := os.ReadFile(filepath.Join(dir, cells.OutOfDateFile)) // As a rule there is none.
	return string(text)
}

// noteOutOfDate adds files to those that are out of date, and drops any that are now as shipped.
func noteOutOfDate(shipped Content, dir string, more []string) error {
	before, after := OutOfDate(dir), ""
	for _, name := range shipped.Code().Names() {
		line := fmt.Sprintf("%s is out of date: you changed it, and then pathlab was upgraded. "+
			"Run `pathlab restore %[1]s` in the course folder, which keeps your version beside it, "+
			"and start pathlab again.\n", name)
		if !slices.Contains(more, name) && !strings.Contains(before, line) {
			continue
		}
		current, err := hashOf(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		if current != Hash(name, shipped[name]) {
			after += line
		}
	}
	file := filepath.Join(dir, cells.OutOfDateFile)
	if after != "" {
		return files.Write(file, []byte(after))
	}
	if err := os.Remove(file); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
