// Package module puts the course's packages, as shipped, where the go command can build them.
// So `pathlab check`, `assign` and `export` need Go, but no set-up and no clone.
package module

import (
	"context"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"

	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/env/gotool"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/home"
)

// Unpack returns a folder that holds the code, and the toolchain for it. The folder is
// named after the code, so that a later run has nothing to write and Go's build cache applies.
func Unpack(ctx context.Context, code course.Content) (dir string, tool gotool.Go, err error) {
	root, err := home.Dir()
	if err != nil {
		root = filepath.Join(os.TempDir(), "pathlab") // A machine without a cache folder has a temporary one.
	}
	dir = filepath.Join(root, "modules", code.Fingerprint()[:12])
	for name, content := range code {
		if err := files.Write(filepath.Join(dir, name), content); err != nil {
			return "", tool, err
		}
	}
	mod, err := modfile.ParseLax("go.mod", code["go.mod"], nil)
	if err != nil {
		return "", tool, err
	}
	tool, err = gotool.Find(ctx, dir, mod.Go.Version)
	return dir, tool, err
}
