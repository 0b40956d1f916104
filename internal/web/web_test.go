package web

import (
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestInstalledRuntimeIsSmallAndServesScript(t *testing.T) {
	dest := filepath.Join(t.TempDir(), "kernel")
	// A user's own settings must not reach the build.
	t.Setenv("GOFLAGS", "-mod=vendor")
	t.Setenv("GOWORK", "/nowhere")
	if err := Install(t.Context(), goOnPath, "../..", dest); err != nil {
		t.Fatal(err)
	}
	parts, err := readParts(dest)
	if err != nil {
		t.Fatal(err)
	}
	size := len(Gzip([]byte(bundle), gzip.BestCompression))
	for _, content := range parts {
		size += len(content)
	}
	if t.Logf("the runtime is %d bytes gzipped", size); size >= 2_000_000 {
		t.Error("that is over 2 MB")
	}

	t.Setenv("PATHLAB_RUNTIME", dest)
	t.Setenv("PATH", "") // So that it cannot be built again.
	script, err := Script(t.Context())
	if err != nil || strings.Count(strings.ToLower(script), "</script") != 1 || len(script) < size {
		t.Errorf("Script gave %d bytes and the error %v", len(script), err)
	}
}

func TestAChangedPartGetsANewAddress(t *testing.T) {
	address := func(engine string) string {
		dest := t.TempDir()
		if err := (files{engineFile: []byte(engine)}).install(dest); err != nil {
			t.Fatal(err)
		}
		entry, err := os.ReadFile(filepath.Join(dest, entryFile))
		if err != nil {
			t.Fatal(err)
		}
		table, _, _ := strings.Cut(string(entry), "\n")
		return table
	}
	if old := address("old"); old == address("new") || old != address("old") {
		t.Errorf("the table of parts does not follow their content: %s", old)
	}
}

func TestAnotherModuleSavesALiveFigure(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := (files{
		"go.mod":  []byte("module other\ngo 1.26.0\n"),
		"go.work": []byte("go 1.26.0\nuse .\nuse " + strconv.Quote(root) + "\n"),
		"main.go": []byte(`package main
			import "github.com/pathlab-go/pathlab/charts"
			func main() { charts.Must(0, charts.Table([]string{"a"}, nil).Save("a.html")) }`),
	}).write(dir); err != nil {
		t.Fatal(err)
	}
	run := exec.CommandContext(t.Context(), "go", "run", ".")
	run.Dir = dir
	run.Env = append(run.Environ(), "PATHLAB_RUNTIME=", "GOWORK=auto", "GOFLAGS=-buildvcs=false")
	if out, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if page, err := os.ReadFile(filepath.Join(dir, "a.html")); err != nil || !strings.Contains(string(page), engineFile+`":"base64,H4sI`) {
		t.Errorf("the page lacks the engine (error: %v)", err)
	}
}
