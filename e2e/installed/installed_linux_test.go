package installed

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/pathlab-go/pathlab/internal/env/jupyter"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/notebook"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

// A user has the binary and nothing of the clone, a folder with an awkward
// name, Go settings that would break every build, and a Go 1.25 that switches toolchain.
type user struct {
	binary, dir string
	env         []string
	mark        labtest.Marker
}

func newUser(t *testing.T) *user {
	in := labtest.Install(t)
	top := filepath.Join(t.TempDir(), "Zoë's $HOME, term 2")
	home := filepath.Join(top, "cache")
	u := &user{binary: labtest.Binary(t, labtest.Lesson(t)), dir: filepath.Join(top, "work"), mark: labtest.Mark(t)}
	u.env = []string{
		u.mark.Env, "PATHLAB_HOME=" + home, "PATHLAB_PYTHON=" + in.Jupyter.Python, "PATHLAB_DIR=",
		"GOFLAGS=-mod=vendor", "GOWORK=" + filepath.Join(top, "go.work"), "GO111MODULE=off", "GOOS=windows",
		"JUPYTER_CONFIG_DIR=" + filepath.Join(top, "jupyter"), "JUPYTER_DATA_DIR=" + filepath.Join(top, "jupyter"),
		"PATH=" + filepath.Join(labtest.Root(), "internal/env/gotool/testdata/switching") + ":" + os.Getenv("PATH"),
		"NEWER_GO=" + in.Tools.Go.Path, "GOTOOLCHAIN=auto",
	}
	must(t, os.MkdirAll(home, 0o755), os.Mkdir(u.dir, 0o755))
	// The browser's packages are slow to compress, so they are borrowed.
	packed := filepath.Join(in.Jupyter.Dir, "..", "..", "browser-go")
	must(t, os.MkdirAll(packed, 0o755), os.Symlink(packed, filepath.Join(home, "browser-go")))
	return u
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func (u *user) command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), u.binary, args...)
	cmd.Dir, cmd.Env = u.dir, append(os.Environ(), u.env...)
	return cmd
}

// run returns all that the command printed, and fails unless it exits with the status.
func (u *user) run(t *testing.T, status int, args ...string) string {
	t.Helper()
	cmd := u.command(t, args...)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		t.Fatalf("pathlab %q: %v, want status %d\n%s", args, err, status, output)
	}
	return string(output)
}

// startUntil starts a command, and returns once it prints something that matches.
func (u *user) startUntil(t *testing.T, pattern string, args ...string) (*exec.Cmd, string) {
	t.Helper()
	cmd := u.command(t, args...)
	output, err := cmd.StdoutPipe()
	cmd.Stderr = cmd.Stdout
	must(t, err, cmd.Start())
	wanted, lines, seen := regexp.MustCompile(pattern), bufio.NewScanner(output), ""
	for lines.Scan() {
		if match := wanted.FindString(lines.Text()); match != "" {
			return cmd, match
		}
		seen += lines.Text() + "\n"
	}
	t.Fatalf("pathlab %q ended (%v) without printing %s:\n%s", args, cmd.Wait(), pattern, seen)
	return nil, ""
}

// profile returns what `setup --json` says.
func (u *user) profile(t *testing.T) jupyter.Profile {
	t.Helper()
	var found map[string]string
	printed, err := u.command(t, "setup", "--json").Output()
	must(t, err, json.Unmarshal(printed, &found))
	return jupyter.Profile{Python: found["python"], KernelDir: found["kernel_dir"]}
}

func (u *user) path(name string) string { return filepath.Join(u.dir, name) }

func (u *user) read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(u.path(name))
	must(t, err)
	return data
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%.2000s", want, text)
		}
	}
}

func TestInstalledBinary(t *testing.T) {
	u := newUser(t)
	if !t.Run("set-up killed, then run twice at once", u.testSetup) {
		return
	}
	// From here on everything must work offline.
	u.env = append(u.env, "GOPROXY=off")
	t.Run("run --write", u.testWrite)
	t.Run("run --write cannot write", u.testFailedWrite)
	t.Run("check and export", u.testCheckAndExport)
	t.Run("edited packages", u.testEditedPackages)
	t.Run("an edited file that is out of date", u.testOutOfDateFile)
	t.Run("start and Ctrl-C", u.testStart)
	t.Run("killed outright", u.testKilled)
	t.Run("upgrade", u.testUpgrade)
	if theirs := u.path("../jupyter"); files.Exists(theirs) {
		t.Errorf("the user's own Jupyter folder, %s, was written to", theirs)
	}
}

func (u *user) testSetup(t *testing.T) {
	killed, _ := u.startUntil(t, "Building the kernel's launcher", "setup")
	must(t, killed.Process.Kill())
	_ = killed.Wait() // it was killed
	u.mark.WaitUntilNone()

	other := u.command(t, "setup")
	must(t, other.Start())
	found := u.profile(t)
	must(t, other.Wait())
	spec, err := os.ReadFile(filepath.Join(found.KernelDir, "kernel.json"))
	if err != nil || bytes.Contains(spec, []byte(u.binary)) || bytes.Contains(spec, []byte(labtest.Root()+`"`)) {
		t.Errorf("the kernelspec must need neither the binary nor the clone: %v\n%s", err, spec)
	}
	manifest, err := os.ReadFile(filepath.Join(found.KernelDir, "go", "manifest.json"))
	must(t, err)
	contains(t, string(manifest), `"compile"`, "pathlab/exercise")
	if again := u.run(t, 0, "setup"); strings.Count(again, "\n") != 1 {
		t.Errorf("a finished set-up did more:\n%s", again)
	}
}

func (u *user) testWrite(t *testing.T) {
	must(t, notebook.New(
		notebook.CodeCell(labtest.ChartCell+"\nfor i := range 20000 { fmt.Println(i) }"),
		notebook.CodeCell("%%\nunused := 1", notebook.TagRaises),
		notebook.CodeCell("//go:noinline\nfunc at(s []int) int { return s[len(s)] }\n%%\nat(make([]int, 1e6))", notebook.TagRaises),
	).Write(u.path("good.ipynb")))
	u.run(t, 0, "run", "good.ipynb", "--write")
	first := u.read(t, "good.ipynb")
	contains(t, string(first), "<pathlab-figure", `"19999\n"`, "declared and not used", "index out of range")

	must(t, notebook.New(notebook.MarkdownCell("# Bad"), notebook.CodeCell("%%\n\nmissing()")).Write(u.path("bad.ipynb")))
	bad := u.read(t, "bad.ipynb")
	contains(t, u.run(t, 1, "run", "--write", "bad.ipynb", "good.ipynb"), "pathlab: bad.ipynb: cell 2: line 3: undefined: missing\n", "ok    good.ipynb")
	if second := u.read(t, "good.ipynb"); !bytes.Equal(second, first) {
		same := 0
		for same < min(len(first), len(second)) && first[same] == second[same] {
			same++
		}
		t.Errorf("the second run wrote %.200q where the first wrote %.200q", second[same:], first[same:])
	}
	if !bytes.Equal(u.read(t, "bad.ipynb"), bad) {
		t.Error("a notebook that failed was written")
	}
	contains(t, u.run(t, 2, "run", "good.ipynb", "absent.ipynb"), "cannot read absent.ipynb")
}

func (u *user) testFailedWrite(t *testing.T) {
	const waits = "%%\nos.WriteFile(\"running\", nil, 0o600)\nfor _, err := os.Stat(\"running\"); err == nil; _, err = os.Stat(\"running\") { time.Sleep(time.Millisecond) }"
	must(t, notebook.New(notebook.CodeCell(waits)).Write(u.path("full.ipynb")))
	before := u.read(t, "full.ipynb")
	var stderr strings.Builder
	cmd := u.command(t, "run", "--write", "full.ipynb")
	cmd.Stderr = &stderr
	must(t, cmd.Start())
	labtest.WaitForFile(t, u.path("running"))
	// A limit on file size fails a write part of the way through, as a full disk does.
	must(t, unix.Prlimit(cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 100, Max: 100}, nil), os.Remove(u.path("running")))
	if err := cmd.Wait(); err == nil || !bytes.Equal(u.read(t, "full.ipynb"), before) {
		t.Errorf("got %v, and the notebook is now\n%s", err, u.read(t, "full.ipynb"))
	}
	contains(t, stderr.String(), "cannot write full.ipynb, so it is left as it was")
}

const firstLessonFile = "pathlab-course/notebooks/00-start-here.ipynb"

func (u *user) testCheckAndExport(t *testing.T) {
	printed, err := u.command(t, "check", "--json", "--solutions", firstLessonFile).Output()
	var grade struct{ Solved, Total int }
	if err := errors.Join(err, json.Unmarshal(printed, &grade)); err != nil || grade.Total == 0 || grade.Solved != grade.Total {
		t.Errorf("check printed %s, %v", printed, err)
	}
	u.run(t, 0, "export", "--out", "site", firstLessonFile)
	contains(t, string(u.read(t, "site/00-start-here.html")), "<pathlab-figure")
}

func (u *user) testEditedPackages(t *testing.T) {
	k := labtest.KernelOf(t, u.profile(t), u.env...)
	const file = "pathlab-course/pathkit/mapfile/doc.go"
	original := u.read(t, file)
	for _, value := range []string{"1", "2"} {
		must(t, files.Write(u.path(file), fmt.Appendf(slices.Clip(original), "\nconst Mine = %s\n", value)))
		if got := k.Run("%%\nfmt.Print(mapfile.Mine)").Stream("stdout"); got != value {
			t.Errorf("a running kernel printed %q after an edit to %s", got, value)
		}
	}
	k.Close()

	must(t, files.Write(u.path(file), []byte("broken")))
	contains(t, u.run(t, 0, "setup"), "do not compile", "doc.go", "pathlab restore")
	contains(t, u.run(t, 0, "restore", file), "doc.go.mine")
	if !bytes.Equal(u.read(t, file), original) || string(u.read(t, file+".mine")) != "broken" {
		t.Error("restore lost one of the two versions")
	}
}

func (u *user) testOutOfDateFile(t *testing.T) {
	const file, manifest = "pathlab-course/pathkit/loop.go", "pathlab-course/.pathlab/manifest.json"
	const advice = "pathkit/loop.go is out of date"
	// The folder now seems to come from a pathlab that shipped another loop.go.
	older := bytes.Replace(u.read(t, manifest), []byte(`"pathkit/loop.go": "`), []byte(`"pathkit/loop.go": "0`), 1)
	must(t, files.Write(u.path(manifest), older),
		notebook.New(notebook.CodeCell("%%\nfmt.Print(pathkit.BFS())")).Write(u.path("solve.ipynb")))
	for _, source := range []string{"package pathkit\n", `package pathkit; import _ "github.com/pathlab-go/pathlab/internal/draw"`} {
		must(t, files.Write(u.path(file), []byte(source)))
		contains(t, u.run(t, 1, "run", "solve.ipynb"), "\n"+advice, "cell 1: "+advice, "`pathlab restore pathkit/loop.go`")
	}
	contains(t, u.run(t, 0, "restore", file), "loop.go.mine")
	u.run(t, 0, "run", "solve.ipynb")
}

// open starts the course, and a kernel in it.
func (u *user) open(t *testing.T) (*exec.Cmd, *url.URL) {
	cmd, address := u.startUntil(t, `http://\S+`, "--no-browser")
	page, err := url.Parse(address)
	must(t, err)
	if status, body := request(t, http.MethodPost, page, "/api/kernels"); status != http.StatusCreated {
		t.Fatalf("starting a kernel: %d %s", status, body)
	}
	return cmd, page
}

func request(t *testing.T, method string, server *url.URL, path string) (int, string) {
	t.Helper()
	target := *server
	target.Path = path
	req, err := http.NewRequest(method, target.String(), nil)
	must(t, err)
	response, err := (&http.Client{Timeout: time.Minute}).Do(req)
	must(t, err)
	body, err := io.ReadAll(response.Body)
	must(t, err, response.Body.Close())
	return response.StatusCode, string(body)
}

func (u *user) testStart(t *testing.T) {
	// If this fails, something else has taken the port, which serves as well.
	if taken, err := net.Listen("tcp", "127.0.0.1:8888"); err == nil {
		defer func() { must(t, taken.Close()) }()
	}
	contains(t, u.run(t, 2, "--port", "8888"), "port 8888 is taken: choose another")
	must(t, files.Write(u.path("pathlab-course/stranger.ipynb"), u.read(t, "good.ipynb")))

	cmd, page := u.open(t)
	if page.Hostname() != "127.0.0.1" || page.Port() == "8888" || page.Path != "/lab/tree/notebooks/00-start-here.ipynb" {
		t.Errorf("the course is at %s", page)
	}
	const lesson = "/api/contents/notebooks/00-start-here.ipynb"
	if _, body := request(t, http.MethodGet, page, lesson); !strings.Contains(body, `"trusted": true`) || strings.Contains(body, `"trusted": false`) {
		t.Error("a shipped lesson is not trusted")
	}
	if _, body := request(t, http.MethodGet, page, "/api/contents/stranger.ipynb"); !strings.Contains(body, `"trusted": false`) {
		t.Error("a notebook from elsewhere is trusted")
	}
	page.RawQuery = ""
	if status, _ := request(t, http.MethodGet, page, lesson); status != http.StatusForbidden {
		t.Errorf("without the token: status %d", status)
	}
	must(t, cmd.Process.Signal(syscall.SIGINT), cmd.Wait())
	u.mark.WaitUntilNone()
}

func (u *user) testKilled(t *testing.T) {
	cmd, _ := u.open(t)
	must(t, cmd.Process.Kill())
	_ = cmd.Wait() // it was killed
	u.mark.WaitUntilNone()
}

func (u *user) testUpgrade(t *testing.T) {
	first := u.binary
	u.binary = labtest.Binary(t, notebook.New(notebook.MarkdownCell("# Second edition")))
	u.run(t, 0, "setup")
	contains(t, string(u.read(t, firstLessonFile)), "Second edition")

	must(t, notebook.New(notebook.MarkdownCell("# My notes")).Write(u.path(firstLessonFile)))
	u.binary = first
	contains(t, u.run(t, 0, "setup"), "its new version is notebooks/00-start-here.new.ipynb")
	contains(t, string(u.read(t, firstLessonFile)), "My notes")
}
