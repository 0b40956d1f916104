package charts

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Every cell is linked anew, and linking is most of the wait between an edit and its picture.
func TestACellLinksNothingHeavy(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-ldflags=-s -dumpdep", "-o", filepath.Join(t.TempDir(), "cell"), "./testdata/cell").CombinedOutput()
	linked := string(out)
	if err != nil || !strings.Contains(linked, "charts.Heat") {
		t.Fatalf("%v: %.2000s", err, linked)
	}
	for symbol, harm := range map[string]string{
		"<ReflectMethod>":      "looks methods up by reflection, so the linker keeps them all",
		"net/http.":            "imports net/http",
		"gonb/gonbui.":         "imports gonbui",
		"go/ast.":              "imports go/ast",
		"internal/web.echarts": "holds a copy of ECharts",
	} {
		if strings.Contains(linked, symbol) {
			t.Errorf("a cell %s", harm)
		}
	}
}
