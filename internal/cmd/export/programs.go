package export

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/env/browsergo"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/env/module"
	"github.com/pathlab-go/pathlab/internal/web"
)

// What the pages share. The editor and Go wait until someone edits a cell.
const (
	stylesFile   = "pathlab/site.css"
	frontFile    = "pathlab/front.css"
	mathFile     = "pathlab/math.js"
	scriptFile   = "pathlab/site.js"
	runtimeFile  = "pathlab/runtime.js"
	editorFile   = "pathlab/editor.js"
	goFolder     = "pathlab/go/"
	goLoaderFile = goFolder + "go.js"
)

// addPrograms adds as much as the pages need of their scripts, the figures' runtime and the Go toolchain.
func (s site) addPrograms(ctx context.Context, shipped fs.FS, pages []*page, tell func(string)) error {
	runs := slices.ContainsFunc(pages, (*page).runsCode)
	hasCode := slices.ContainsFunc(pages, func(p *page) bool { return p.HasCode })
	hasFormula := slices.ContainsFunc(pages, func(p *page) bool { return p.HasFormula })
	needsRuntime := runs || slices.ContainsFunc(pages, func(p *page) bool { return p.Live })
	for name, needed := range map[string]bool{
		scriptFile: hasCode, editorFile: runs, mathFile: hasFormula, "pathlab/fonts/*": hasFormula,
		"pathlab/LICENSES.txt": needsRuntime || hasFormula,
	} {
		if !needed {
			continue
		}
		if err := s.addBundled(shipped, strings.TrimPrefix(name, "pathlab/")); err != nil {
			return err
		}
	}
	if !needsRuntime {
		return nil
	}
	content, err := course.Load(shipped)
	if err != nil {
		return err
	}
	dir, goTool, err := module.Unpack(ctx, content.Code())
	if err != nil {
		return err
	}
	runtime, err := web.Build(ctx, goTool.Command, dir)
	s[runtimeFile] = []byte(runtime)
	if err != nil || !runs {
		return err
	}
	toolchain, err := browsergo.Builder{Go: goTool, Dir: dir, Progress: tell}.Files(ctx)
	if err != nil {
		return fmt.Errorf("%w; --no-run exports pages that are only read", err)
	}
	for name, content := range toolchain {
		s[goFolder+name] = content
	}
	return nil
}

// addBundled adds the files of internal/web/dist that match a pattern. They are read
// from the course, because package web is compiled into every cell and must stay small.
func (s site) addBundled(shipped fs.FS, pattern string) error {
	const dist = "internal/web/dist/"
	names, _ := fs.Glob(shipped, dist+pattern) // The patterns are sound.
	if len(names) == 0 {
		return fmt.Errorf("the course lacks %s", dist+pattern)
	}
	for _, name := range names {
		content, err := fs.ReadFile(shipped, name)
		if err != nil {
			return err
		}
		s["pathlab/"+strings.TrimPrefix(name, dist)] = content
	}
	return nil
}
