package export

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"slices"

	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/web"
)

const indexFile = "index.html"

// largestFile is the most that every static host takes.
const largestFile = 25_000_000

var (
	//go:embed assets/site.css
	siteCSS string
	//go:embed assets/cells.css
	cellsCSS string
	//go:embed assets/veils.css
	veilsCSS string
	//go:embed assets/*.html
	templates embed.FS
)

// page is a notebook or a linked file as HTML, or the index.
type page struct {
	Title, Summary string
	Href           string
	Sections       []section
	Body           template.HTML
	Exercises      []string // their ids, with "" for one that has none
	Live           bool     // whether it has a figure
	HasCode        bool
	HasFormula     bool
	Runs           bool // whether the site has the toolchain
	Previous, Next *page
	Thumbnail      *picture

	// Only the index has these.
	Poster        *poster
	HasThumbnails bool

	file       string
	source     source
	notebook   *notebook.Notebook // what the page shows of it
	hasDrawing bool
	courseMap  []mapRow
	data       folderData
}

// section is a second-level heading.
type section struct{ Title, ID string }

func (p *page) runsCode() bool { return p.Runs && p.HasCode }

// readPages renders each notebook, and fills the library with what they link to.
func readPages(sources []source, runs bool, l *library) (pages []*page, err error) {
	for _, s := range sources {
		p, err := l.addNotebook(s)
		if err != nil {
			return nil, err
		}
		p.Runs, pages = runs, append(pages, p)
	}
	for _, p := range pages {
		if err := p.fill(l); err != nil {
			return nil, err
		}
	}
	return pages, nil
}

// linkInOrder gives each page its way to the one before and the one after.
func linkInOrder(groups []group) {
	var previous *page
	for _, g := range groups {
		for _, p := range g.Pages {
			if previous != nil {
				p.Previous, previous.Next = previous, p
			}
			previous = p
		}
	}
}

// settings is what a page's script is told: Settings in internal/web/src/site/types.d.ts.
type settings struct {
	Name     string     `json:"name,omitempty"`
	Notebook string     `json:"notebook,omitempty"`
	Runtime  string     `json:"runtime,omitempty"`
	Editor   string     `json:"editor,omitempty"`
	Go       string     `json:"go,omitempty"`
	Files    folderData `json:"files,omitempty"`
	Sandbox  string     `json:"sandbox,omitempty"`
}

// addPages adds the pages and the index. It comes last, since they name the other files by their content.
func (s site) addPages(pages []*page, l *library) error {
	layout, err := template.New("page.html").Funcs(template.FuncMap{"json": asJSON}).ParseFS(templates, "assets/*")
	if err != nil {
		return err
	}
	s[stylesFile] = []byte(web.PaletteCSS() + siteCSS + cellsCSS + veilsCSS)
	s[frontFile] = []byte(frontCSS)
	maps.Copy(s, l.downloads)
	shared := settings{Runtime: s.address(runtimeFile), Editor: s.address(editorFile), Go: s.address(goLoaderFile)}
	for _, p := range pages {
		if p.hasDrawing {
			shared.Sandbox = p.Href
		}
	}
	addresses := map[string]string{
		"Styles": s.address(stylesFile), "Front": s.address(frontFile),
		"Script": s.address(scriptFile), "Math": s.address(mathFile),
	}
	groups := groupPages(pages)
	linkInOrder(groups)
	index, err := s.frontPage(pages, l.warn)
	if err != nil {
		return err
	}
	for _, p := range slices.Concat(pages, l.documents, []*page{index}) {
		told := shared
		if p.HasCode {
			told.Name, told.Files = p.source.name, p.data
			told.Notebook, err = s.addNotebook(p)
			if err != nil {
				return err
			}
		}
		var html bytes.Buffer
		err := layout.Execute(&html, map[string]any{
			"Page": p, "Groups": groups, "IsIndex": p == index, "Settings": told, "Files": addresses,
		})
		if err != nil {
			return err
		}
		s[p.file] = html.Bytes()
	}
	return nil
}

func asJSON(value any) (string, error) {
	encoded, err := json.Marshal(value)
	return string(encoded), err
}

// address links to a file in a way that changes with its content, so that no cache holds on to an older export's.
// It is "" if the site has no such file.
func (s site) address(name string) string {
	if s[name] == nil {
		return ""
	}
	return name + "?v=" + shortHash(s[name])
}

func shortHash(content []byte) string { return files.Hash(content)[:16] }

// addNotebook adds the notebook that a download starts from. It is a script, which even a page from file:// may load.
func (s site) addNotebook(p *page) (name string, err error) {
	ipynb, err := p.notebook.Bytes()
	if err != nil {
		return "", fmt.Errorf("%s: %w", p.source.path, err)
	}
	name = "pathlab/notebooks/" + shortHash(ipynb) + ".js"
	s[name] = append([]byte("globalThis.pathlabNotebook = "), ipynb...)
	return name, nil
}

func (s site) warnOfLargeFiles(warn func(string)) {
	for _, name := range s.names() {
		if len(s[name]) > largestFile {
			warn(fmt.Sprintf("%s takes %d MB, and some hosts refuse over %d: clear the notebook's largest outputs",
				name, len(s[name])/1e6, largestFile/1_000_000))
		}
	}
}
