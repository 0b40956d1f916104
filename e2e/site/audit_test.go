package site

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pathlab-go/pathlab/charts"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

// mostBesidesFigures bounds the script and styles that a reader loads on top of a page and the figures' runtime.
const mostBesidesFigures = 60_000

// mostPictures bounds the front page's pictures, in one theme.
const mostPictures = 250_000

type screen struct {
	name  string
	width int
}

var screens = []screen{{"phone", 390}, {"wide", 1280}}

// sampledPages are those that CI has time for.
var sampledPages = regexp.MustCompile(`^(index|00|05|09|glossary)`)

func TestCourseIsLightLiveAndAccessible(t *testing.T) {
	r, dir := newReader(t), t.TempDir()
	exportTo(t, dir, workflowArguments(t)...)
	host := serve(t, dir)
	pages, err := filepath.Glob(filepath.Join(dir, "*.html"))
	if err != nil || len(pages) < 2 {
		t.Fatalf("the site has the pages %v (%v)", pages, err)
	}
	for i, path := range pages {
		page := filepath.Base(path)
		if !*labtest.Everything && !sampledPages.MatchString(page) {
			continue
		}
		r.Open(host.url + page)
		r.waitUntilLive()
		if i > 0 { // One page is audited as it opens, and the others with all that waits for a guess.
			r.Eval(`deepAll(".pathlab-veil button").forEach(button => button.click())`, nil)
		}
		axeOn := screens[i%2 : i%2+1]
		if page == "index.html" || *labtest.Everything {
			axeOn = screens
		}
		r.auditWithAxeOn(strings.TrimSuffix(page, ".html"), axeOn)
		r.checkTraffic(page, host.traffic())
	}
	charts.Must(0, filepath.Walk(dir, func(path string, info os.FileInfo, err error) error {
		if err == nil && info.Size() > 25_000_000 {
			t.Errorf("%s takes %d bytes, which some hosts refuse", path, info.Size())
		}
		return err
	}))
	r.CheckClean()
}

// checkTraffic holds a reader who edits nothing to what docs/performance.md says that a page loads.
func (r reader) checkTraffic(page string, sent map[string]int) {
	r.t.Helper()
	if besides := sent["pathlab/site.js"] + sent["pathlab/site.css"]; besides > mostBesidesFigures {
		r.t.Errorf("%s: a reader loads %d bytes of script and styles", page, besides)
	}
	allowed := []string{page, "pathlab/site.", "pathlab/runtime.js"}
	if page == "index.html" {
		allowed = append(allowed, "pathlab/front.css", "pathlab/pictures/")
	}
	if r.Count(".formula") > 0 {
		allowed = append(allowed, "pathlab/math.js", "pathlab/fonts/")
	}
	pictures := 0
	for name, size := range sent {
		if !slices.ContainsFunc(allowed, func(start string) bool { return strings.HasPrefix(name, start) }) {
			r.t.Errorf("%s: a reader who edits nothing also loads %s", page, name)
		}
		if strings.HasPrefix(name, "pathlab/pictures/") {
			pictures += size
		}
	}
	if pictures > 2*mostPictures { // The audit has seen both themes.
		r.t.Errorf("%s: the pictures of both themes take %d bytes", page, pictures)
	}
}

// workflowArguments returns what the GitHub Pages workflow in the docs passes to export, besides its folder.
func workflowArguments(t *testing.T) []string {
	docs := string(charts.Must(os.ReadFile(filepath.Join(labtest.Root(), "docs", "site.md"))))
	runs := regexp.MustCompile(`(?m)^ +- run: (.*)`).FindAllStringSubmatch(docs, -1)
	uploaded := regexp.MustCompile(`upload-pages-artifact.*\n +with:\n +path: (.*)`).FindStringSubmatch(docs)
	if len(runs) != 1 || uploaded == nil || !strings.Contains(docs, "go-version-file: go.mod") {
		t.Fatalf("the workflow should take Go's version from go.mod, run one command and upload a folder: %q", runs)
	}
	rest, exports := strings.CutPrefix(runs[0][1]+" ", "go run . export --out "+uploaded[1]+" ")
	if !exports {
		t.Fatalf("the workflow uploads %s, but runs %s", uploaded[1], runs[0][1])
	}
	return strings.Fields(rest)
}

// audit looks at the page as it stands, on a wide light screen and on a dark phone.
// It must not scroll sideways or cut code off, and axe-core must find nothing serious.
func (r reader) audit(name string) {
	r.t.Helper()
	r.auditWithAxeOn(name, screens)
}

func (r reader) auditWithAxeOn(name string, axeOn []screen) {
	r.t.Helper()
	axe, err := os.ReadFile(filepath.Join(labtest.Root(), "internal/web/node_modules/axe-core/axe.min.js"))
	if err != nil {
		// The other checks go on, and the test is then marked as lacking this one.
		r.t.Cleanup(func() { labtest.Lacks(r.t, "the axe-core audit needs `npm ci` in internal/web") })
	}
	r.Eval(string(axe), nil)
	check := string(charts.Must(os.ReadFile("testdata/audit.js")))
	for _, screen := range screens {
		r.Viewport(screen.width, 900)
		r.Dark(screen.name == "phone")
		var findings []string
		r.Eval(fmt.Sprintf("%s(%t)", check, slices.Contains(axeOn, screen)), &findings)
		for _, finding := range findings {
			r.t.Errorf("%s, %s: %s", name, screen.name, finding)
		}
		r.shoot(name + "-" + screen.name)
	}
}
