package check

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check/harness"
	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/files"
)

// The checks watch memory themselves. This is for what runs before them, such as a variable's initialiser.
const dataLimitKB = 3 << 20

var crash = regexp.MustCompile(`(?m)^(panic|fatal error): .*`)

// wallClockLimit is the time on the clock after which a program that has slipped its limit is ended.
func wallClockLimit(limit time.Duration) time.Duration {
	return 5*time.Minute + 20*min(limit, 24*time.Hour)
}

// run gives the outcome of a program in a setting. For one that was not built, that is the compiler's verdict.
func (b *builder) run(ctx context.Context, p program, in setting) (o outcome, err error) {
	if p.failure.Status != "" {
		return p.failure, nil
	}
	if in.dir == "" {
		in.dir, err = folderHolding(in.files, p.dir)
		defer func() { _ = os.RemoveAll(in.dir) }() // It is only a temporary folder.
		if err != nil {
			return o, fmt.Errorf("cannot write in %s: %w", os.TempDir(), files.Cause(err))
		}
	}
	limited, cancel := context.WithTimeout(ctx, wallClockLimit(b.runLimit))
	defer cancel()
	script := fmt.Sprintf(`ulimit -d %d 2>/dev/null; exec "$0" 3>&1 >/dev/null`, dataLimitKB)
	cmd := proc.Command(limited, "/bin/sh", "-c", script, p.path())
	var report, stderr prefixWriter
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.Dir, cmd.Stdout, cmd.Stderr = in.dir, &report, &stderr
	// An answer that is checked from inside a notebook must not draw in it.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(pair string) bool { return strings.HasPrefix(pair, "GONB_") })
	// Go's collector uses every idle core, which would make processor time depend on the machine.
	cmd.Env = append(cmd.Env, harness.LimitVariable+"="+b.runLimit.String(), "GOMAXPROCS=2",
		exercise.StudentVariable+"="+in.student)
	if err := cmd.Start(); err != nil {
		return o, fmt.Errorf("cannot start a program: %w", err)
	}
	_ = cmd.Wait()   // What counts is whether there is a verdict.
	_ = cmd.Cancel() // This ends anything that it started.

	o.stopped = strings.HasSuffix(string(report), harness.OutOfTime) || limited.Err() != nil
	o.read(string(report), p.password)
	if o.Status != "" {
		o.Place = placeInCell(o.Place)
		return o, ctx.Err()
	}
	o.Verdict = exercise.Verdict{Status: failed, Message: string(crash.Find(stderr))}
	switch {
	case o.stopped:
		o.Message = fmt.Sprintf("it was stopped after %v", b.runLimit)
	case o.Message == "":
		ending := fmt.Sprintf("(%v) %s", cmd.ProcessState, stderr)
		o.Message = summary("it ended the program before the check had finished " + ending)
	}
	return o, ctx.Err()
}

// folderHolding makes a new folder inside another, and writes the files in it.
func folderHolding(contents map[string][]byte, parent string) (dir string, err error) {
	dir, err = os.MkdirTemp(parent, "folder-")
	if err != nil {
		return "", err
	}
	for name, content := range contents {
		path := filepath.Join(dir, name)
		err = cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600))
	}
	return dir, err
}

// read takes the best verdict in a report, if it has any: a cell's own statements may call the check several times.
func (o *outcome) read(report, password string) {
	isBest := false
	for _, encoded := range strings.Split(report, password)[1:] {
		var item struct {
			exercise.Verdict
			Enclosure *harness.Enclosure
		}
		switch err := json.NewDecoder(strings.NewReader(encoded)).Decode(&item); {
		case err != nil:
		case item.Enclosure != nil:
			o.enclosures = append(o.enclosures, *item.Enclosure)
			if isBest {
				o.enclosed = *item.Enclosure
			}
		default:
			isBest = o.Status == "" || mark{Verdict: item.Verdict}.rank() > mark{Verdict: o.Verdict}.rank()
			if isBest {
				o.Verdict = item.Verdict
			}
		}
	}
}

// placeInCell returns "" for a place that is in no cell.
func placeInCell(place string) string {
	place = cells.InCells(place)
	at := strings.LastIndex(place, "cell ")
	if at < 0 {
		return ""
	}
	return place[at:]
}

// A prefixWriter keeps the first of what is written to it.
type prefixWriter []byte

func (o *prefixWriter) Write(p []byte) (int, error) {
	*o = append(*o, p[:min(len(p), 16<<20-len(*o))]...)
	return len(p), nil
}
