package check

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/files"
)

// passwordGoesHere is replaced by a literal, and names no constant, since the learner's file could read that.
const passwordGoesHere = "pathlabPassword"

// A program is what came of compiling a trial.
type program struct {
	// dir is a temporary folder that holds it.
	dir, password string
	// failure has no status if the program was built.
	failure outcome
}

func (p program) path() string { return filepath.Join(p.dir, "answer") }

func (p program) remove() { _ = os.RemoveAll(p.dir) } // It is only a temporary folder.

// build compiles a trial. The caller removes the program, even after an error.
func (b *builder) build(ctx context.Context, t trial) (p program, err error) {
	// TMPDIR may be relative, and the compiler and the program each run in another folder.
	temporary, err := filepath.Abs(os.TempDir())
	if err == nil {
		p.dir, err = os.MkdirTemp(temporary, "pathlab-check-")
	}
	if err != nil {
		return p, fmt.Errorf("cannot make a temporary folder in %s: %w", os.TempDir(), files.Cause(err))
	}
	p.password = rand.Text()
	main := strings.ReplaceAll(t.main, passwordGoesHere, strconv.Quote(p.password))
	p.failure, err = b.compile(ctx, p.path(), t.answer, main)
	return p, err
}

var (
	// answersError finds a message that only the answer can cause: one about a line of
	// its program, or the linker's about one of its symbols. Any other is the machine's.
	answersError = regexp.MustCompile(`(?m)^\S*(cell-\d+|answer\.go|check\.go):\d+.*` +
		`|^# command-line-arguments\n(\S*:\d+.*|.*(\bmain[.:]|too much data).*)`)
	unreadPackage = regexp.MustCompile(`(?m)^\S+ could not import \S+ \((open|read|can't find)`)
	notInACell    = regexp.MustCompile(`^#.*\n|\S*(check|answer)\.go:\d+(:\d+)?: `)
)

// compile returns an outcome with no status if the program was built.
func (b *builder) compile(ctx context.Context, program, answer, main string) (outcome, error) {
	answerFile, mainFile := program+".go", filepath.Join(filepath.Dir(program), "check.go")
	for file, text := range map[string]string{answerFile: answer, mainFile: main} {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			return outcome{}, fmt.Errorf("cannot write in %s: %w", os.TempDir(), files.Cause(err))
		}
	}
	ctx, cancel := context.WithTimeout(ctx, wallClockLimit(b.buildLimit))
	defer cancel()
	script := fmt.Sprintf(`ulimit -t %.0f 2>/dev/null; exec "$@"`, b.buildLimit.Seconds())
	// Tables for a debugger are much of the linker's work, and a panic names its place without them.
	cmd := proc.Command(ctx, "/bin/sh", "-c", script, "sh",
		b.tool.Path, "build", "-o", program, "-ldflags=-s -w", answerFile, mainFile)
	cmd.Dir = b.module
	// A submission does not get to fetch anything.
	cmd.Env = append(append(os.Environ(), b.tool.Env()...), "GOPROXY=off")
	output, err := cmd.CombinedOutput()
	messages := asWritten.Replace(string(output))
	first := notInACell.ReplaceAllString(answersError.FindString(messages), "")
	switch {
	case err == nil:
		return outcome{}, os.Remove(mainFile) // It holds the password.
	case first != "" && !unreadPackage.MatchString(messages):
		verdict := exercise.Verdict{Status: notCompiled, Message: cells.InCells(first)}
		return outcome{Verdict: verdict, messages: messages}, nil
	case killedAtLimit(cmd, messages, b.buildLimit):
		message := fmt.Sprintf("the compiler was stopped after %v of processor time", b.buildLimit)
		return outcome{Verdict: exercise.Verdict{Status: notCompiled, Message: message}, stopped: true}, nil
	case messages != "":
		err = errors.New(summary(messages))
	}
	return outcome{}, fmt.Errorf("the compiler failed: %w", err)
}

// killedAtLimit allows for the system's two ways of counting processor time, which differ on a busy machine.
func killedAtLimit(cmd *exec.Cmd, messages string, limit time.Duration) bool {
	state := cmd.ProcessState
	return strings.Contains(messages, "signal: killed") && state.UserTime()+state.SystemTime() > limit/2
}

// summary returns the start of a program's complaint, as one line.
func summary(text string) string {
	return fmt.Sprintf("%.300s", strings.Join(strings.Fields(text), " "))
}
