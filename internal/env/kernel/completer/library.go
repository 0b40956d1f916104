package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells/complete"
)

// A listed is a package, as `go list` describes it.
type listed struct {
	ImportPath, Name, Dir, Export string
	GoFiles                       []string
}

// A library holds compiled packages by import path. As a file system, it is what package complete reads.
type library map[string]listed

func (l library) Open(name string) (fs.File, error) {
	return os.Open(l[strings.TrimSuffix(name, ".a")].Export)
}

// supply gets what a first look at the cell found lacking.
func (p *place) supply(lacks complete.Lacks) error {
	wanted := lacks.Missing
	for _, name := range lacks.Unknown {
		importPath, err := findPackage(name)
		if err != nil {
			return err
		}
		if importPath != "" {
			wanted = append(wanted, importPath)
			p.notebook = slices.Insert(p.notebook, p.index(), fmt.Sprintf("import %s %q", name, importPath))
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	// A cell's import path is never to be taken for a flag.
	packages, err := goList(append([]string{"-export", "-json=ImportPath,Dir,Export,GoFiles", "--"}, wanted...)...)
	for _, pkg := range packages {
		p.packages[pkg.ImportPath] = pkg
	}
	return err
}

// findPackage returns the path that goimports is likely to give a name, from the modules at hand, or "".
func findPackage(name string) (string, error) {
	packages, err := goList("-find", "-json=ImportPath,Name", ".../"+name)
	packages = slices.DeleteFunc(packages, func(pkg listed) bool {
		return pkg.Name != name || strings.Contains("/"+pkg.ImportPath, "/internal/")
	})
	if len(packages) == 0 {
		return "", err
	}
	byLength := func(a, b listed) int { return cmp.Compare(len(a.ImportPath), len(b.ImportPath)) }
	return slices.MinFunc(packages, byLength).ImportPath, nil
}

// goList downloads nothing: that is for a cell that is run. A package that cannot be had is listed without files.
func goList(args ...string) (packages []listed, err error) {
	cmd := exec.Command(cmp.Or(os.Getenv("PATHLAB_GO"), "go"), append([]string{"list", "-e"}, args...)...)
	cmd.Env = append(os.Environ(), "GOPROXY=off")
	var said bytes.Buffer
	cmd.Stderr = &said
	listing, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w: %s", err, &said)
	}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var pkg listed
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}
