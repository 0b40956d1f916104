package kernel_test

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/pathlab-go/pathlab/internal/env/headless"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/testkit/labtest"
)

func prints(t *testing.T, k *labtest.Kernel, source, want string) {
	t.Helper()
	if got := strings.TrimSpace(k.Run(source).Stream("stdout")); got != want {
		t.Errorf("got %q, want %q, from:\n%s", got, want, source)
	}
}

func fails(t *testing.T, k *labtest.Kernel, source, want string) {
	t.Helper()
	if got := k.Try(source).Problem(); !strings.Contains(got, want) {
		t.Errorf("the problem is %q, want %q in it, from:\n%s", got, want, source)
	}
}

func TestCoursePackagesNeedNoImportAndNoNetwork(t *testing.T) {
	var requests atomic.Int32
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.NotFound(w, r)
	}))
	defer proxy.Close()
	k := labtest.NewKernel(t, "GOPROXY="+proxy.URL, "HTTPS_PROXY="+proxy.URL)

	k.Run(labtest.ChartCell)
	k.Run("%reset")
	k.Run(labtest.ChartCell)
	prints(t, k, "%%\nfmt.Println(utf8.RuneLen('é'), reflect.TypeFor[mapfile.Scenario]().PkgPath())", "2 github.com/pathlab-go/pathlab/pathkit/mapfile")
	fails(t, k, "%%\nexercise.Nothing()", "undefined: exercise.Nothing")
	fails(t, k, `import "github.com/pathlab-go/pathlab/chart"`+"\n%%\nchart.Play()", "the course has no package")
	if n := requests.Load(); n != 0 {
		t.Errorf("the cells made %d requests", n)
	}

	fails(t, k, `import "example.com/absent"`+"\n%%\nabsent.F()", "cannot download example.com/absent")
	if requests.Load() == 0 {
		t.Error("the proxy was not asked for a missing module, so this test would not see a request")
	}
}

func TestOtherImportsAreFetched(t *testing.T) {
	proxy := labtest.ModuleProxy(t, "example.com/go-answer", map[string]string{
		"go.mod":    "module example.com/go-answer\n",
		"answer.go": "package answer\n\nconst Value = 42\n",
	})
	k := labtest.NewKernel(t, proxy...)
	prints(t, k, `import "example.com/go-answer"`+"\n%%\nfmt.Println(answer.Value, pathkit.Wall)", "42 35")
	prints(t, k, "%%\nfmt.Println(answer.Value + 1)", "43")
}

func TestErrorsGiveCellAndLine(t *testing.T) {
	k := labtest.NewKernel(t)
	k.Run("// at can panic.\nfunc at(s []int, i int) int {\n\treturn s[i]\n}")
	fails(t, k, "%%\nfmt.Println(1)\nunused := 2", "line 3: declared and not used: unused")
	fails(t, k, "%%\nfmt.Println(1\nfmt.Println(2)", "line 2: missing ','")
	crash := k.Try("%%\nat(nil, 1)").Stream("stderr")
	for _, want := range []string{"index out of range", "Cell [1] Line 3", "Cell [4] Line 2"} {
		if !strings.Contains(crash, want) {
			t.Errorf("%q is not in:\n%s", want, crash)
		}
	}
}

func TestGoNBsOtherWaysToBuildStillWork(t *testing.T) {
	k := labtest.NewKernel(t)
	prints(t, k, "var who = \"nobody\"\n%% one two\nfmt.Println(who, flag.Args())", "nobody [one two]")
	k.Run(`%goflags "-ldflags=-X main.who=ada"`)
	prints(t, k, "%%\nfmt.Println(who)", "ada")
	k.Run(`%goflags ""`)
	fails(t, k, `import "github.com/pathlab-go/pathlab/internal/figure/svg"`+"\n%%\n_ = svg.Escape", "internal package")
	if got := k.Run("func TestIt(t *testing.T) {}\n%test").Stream("stdout"); !strings.Contains(got, "--- PASS: TestIt") {
		t.Errorf("%%test printed %q", got)
	}
	if got := k.Run("!go version").Stream("stdout"); !strings.HasPrefix(got, "go version go") {
		t.Errorf("!go version printed %q", got)
	}
}

func TestRunawayCellsAreStoppedAndTheKernelLives(t *testing.T) {
	k := labtest.NewKernel(t, "PATHLAB_CELL_MEMORY_MB=100")
	k.Run("var kept = 42")
	fails(t, k, "%%\nvar all [][]byte\nfor { all = append(all, bytes.Repeat([]byte{1}, 1<<20)) }", "it used more than 100 MB")
	fails(t, k, "func down(n int) int { return down(n+1) + 1 }\n%%\ndown(0)", "it used more than 100 MB")
	fails(t, k, "%%\nfor { fmt.Println(\"again and again and again\") }", "it printed more than 2 MB")
	fails(t, k, "%env PATHLAB_CELL_SECONDS 1\n%%\nselect { case <-time.After(time.Hour): }", "line 3: This cell was stopped because it ran for 1 s")
	fails(t, k, "%env PATHLAB_CELL_SECONDS soon\n%%\nprintln()", `PATHLAB_CELL_SECONDS is "soon"`)
	k.Run("%env PATHLAB_CELL_SECONDS 300")

	started := filepath.Join(t.TempDir(), "started")
	go func() {
		labtest.WaitForFile(t, started)
		_ = k.Interrupt() // if it fails, so does the cell below
	}()
	fails(t, k, "%%\nos.WriteFile("+strconv.Quote(started)+", nil, 0o600)\nfor {}", "This cell was interrupted")
	prints(t, k, "%%\nfmt.Println(kept)", "42")
}

func TestAKilledKernelLeavesNothingBehind(t *testing.T) {
	mark := labtest.Mark(t)
	k := labtest.NewKernel(t, mark.Env)
	kernel, temp, _ := strings.Cut(strings.TrimSpace(k.Run("!echo $PPID $TMPDIR").Stream("stdout")), " ")
	pid, err := strconv.Atoi(kernel)
	if err != nil || !files.Exists(temp) {
		t.Fatalf("the kernel is %q, in %q", kernel, temp)
	}
	go func() {
		labtest.WaitForFile(t, filepath.Join(temp, "started"))
		_ = syscall.Kill(pid, syscall.SIGKILL) // if it fails, so does the check below
	}()
	_, err = k.Execute(t.Context(), "%%\nos.WriteFile(os.TempDir()+\"/started\", nil, 0o600)\nfor {}")
	if !errors.Is(err, headless.ErrKernelDied) {
		t.Fatalf("got %v, want the kernel's death", err)
	}
	k.Close()
	mark.WaitUntilNone()
	if files.Exists(temp) {
		t.Errorf("%s is still there", temp)
	}
}

// The completer's own tests have the cases. These need a kernel: its module, its history and GoNB's help.
func TestCompletionAndHelpFollowTheKernel(t *testing.T) {
	mark := labtest.Mark(t)
	proxy := labtest.ModuleProxy(t, "example.com/greet", map[string]string{
		"go.mod":   "module example.com/greet\n",
		"greet.go": "package greet\n\n// Hello is polite.\nfunc Hello() {}\n",
	})
	k := labtest.NewKernel(t, append(proxy, mark.Env)...)
	offers := func(before string, want ...string) {
		t.Helper()
		matches, err := k.Complete(t.Context(), before, "")
		if err != nil || !slices.Equal(matches, want) {
			t.Errorf("after %q, Tab offers %q, %v; want %q", before, matches, err, want)
		}
	}
	offers("%%\npathkit.Roo", "Rooms")
	k.Run("import \"example.com/greet\"\nvar zebra, zenith = greet.Hello, 2")
	k.Try("%rm zenith\nvar zero int = \"broken\"")
	offers("%%\nze", "zebra")
	offers("%%\ngreet.", "Hello")
	for before, want := range map[string]string{"%%\ngreet.Hello(": "Hello is polite.", "%res": "%reset"} {
		help, err := k.Help(t.Context(), before, "")
		if err != nil || !strings.Contains(help, want) {
			t.Errorf("after %q, help is %q, %v", before, help, err)
		}
	}
	k.Close()
	mark.WaitUntilNone()
}

func TestAKernelStartsWhereTheTemporaryFolderIsTooLongForSockets(t *testing.T) {
	long := filepath.Join(t.TempDir(), strings.Repeat("long", 30))
	profile := labtest.Install(t).Jupyter
	spec, err := os.ReadFile(filepath.Join(profile.KernelDir, "kernel.json"))
	// Only the kernel is given the folder, since Jupyter has sockets of its own.
	spec = bytes.Replace(spec, []byte(`"env": {`), fmt.Appendf(nil, `"env": {"TMPDIR": %q,`, long), 1)
	profile.KernelDir = filepath.Join(t.TempDir(), "pathlab")
	err = errors.Join(err, os.Mkdir(long, 0o700), files.Write(filepath.Join(profile.KernelDir, "kernel.json"), spec))
	if err != nil {
		t.Fatal(err)
	}
	mark := labtest.Mark(t)
	k := labtest.KernelOf(t, profile, mark.Env)
	prints(t, k, "%%\nfmt.Println(filepath.Dir(os.TempDir()))", long)
	k.Close()
	mark.WaitUntilNone()
}
