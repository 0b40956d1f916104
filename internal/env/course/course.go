// Package course unpacks the shipped course into a learner's folder, and keeps
// it up to date without ever overwriting what the learner changed.
package course

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/files"
)

const (
	// Module is the path of the course's Go module.
	Module = cells.Module
	// Notebooks is the folder of lessons within a course.
	Notebooks = "notebooks"
	// FirstLesson is the notebook that the course opens on.
	FirstLesson = Notebooks + "/00-start-here.ipynb"

	defaultDir = "pathlab-course"
)

// Content maps the slash-separated name of each of a course's files to its bytes.
type Content map[string][]byte

var roots = []string{
	"go.mod", "go.sum", "LICENSE", "pathkit", "charts", "exercise", Notebooks,
	"internal/atomicfile", "internal/catalog", "internal/cells", "internal/events", "internal/figure",
	"internal/home", "internal/syntax", "internal/web",
}

// Load reads the files of fsys that belong to a course, leaving out tests and authors' tools.
func Load(fsys fs.FS) (Content, error) {
	content := Content{}
	for _, root := range roots {
		if _, err := fs.Stat(fsys, root); err != nil {
			continue
		}
		err := fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case !belongs(name) && entry.IsDir():
				err = fs.SkipDir
			case belongs(name) && entry.Type().IsRegular():
				content[name], err = fs.ReadFile(fsys, name)
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("cannot read the course: %w", err)
		}
	}
	return content, nil
}

func belongs(name string) bool {
	dir, base := path.Split(name)
	switch {
	case base[0] == '.', base[0] == '_', base == "testdata", base == "node_modules",
		strings.HasSuffix(base, "_test.go"):
		return false
	case dir == "internal/web/":
		return base == "dist" || path.Ext(base) == ".go"
	case dir == Notebooks+"/":
		return base == "data" || path.Ext(base) == ".ipynb"
	}
	return true
}

// Names returns the files' names in order.
func (c Content) Names() []string { return slices.Sorted(maps.Keys(c)) }

// Lessons returns the notebooks alone.
func (c Content) Lessons() Content {
	return c.filter(func(name string) bool { return path.Ext(name) == ".ipynb" })
}

// Code returns everything but the notebooks and their data.
func (c Content) Code() Content {
	return c.filter(func(name string) bool { return !strings.HasPrefix(name, Notebooks+"/") })
}

func (c Content) filter(keep func(name string) bool) Content {
	kept := maps.Clone(c)
	maps.DeleteFunc(kept, func(name string, _ []byte) bool { return !keep(name) })
	return kept
}

// Fingerprint changes whenever a file does.
func (c Content) Fingerprint() string {
	var list []byte
	for _, name := range c.Names() {
		list = fmt.Appendln(list, name, files.Hash(c[name]))
	}
	return files.Hash(list)
}

// Locate returns the absolute path of the course folder: dir if it is given,
// else $PATHLAB_DIR, else the unpacked course that the working directory is in,
// else ./pathlab-course.
func Locate(dir string) (string, error) {
	dir = cmp.Or(dir, os.Getenv("PATHLAB_DIR"))
	if dir != "" {
		return filepath.Abs(dir)
	}
	here, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for dir := here; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if files.Exists(filepath.Join(dir, manifestFile)) {
			return dir, nil
		}
	}
	return filepath.Join(here, defaultDir), nil
}

// isClone reports whether dir is a clone of pathlab's repository, which is used as it stands.
func isClone(dir string) bool {
	return moduleIn(dir) == Module && files.Exists(filepath.Join(dir, "embed.go"))
}

// moduleIn returns the path of the Go module in dir, or "".
func moduleIn(dir string) string {
	data, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
	return modfile.ModulePath(data)
}
