//go:build unix

package exercise

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// A machine that is busy is, to a program, one that stops it for a while.
func TestAMarkDoesNotDependOnTheWallClock(t *testing.T) {
	if os.Getenv("PATHLAB_TEST_PAUSED") != "" {
		pause := fmt.Sprintf("kill -STOP %d; sleep %.0f; kill -CONT %[1]d", os.Getpid(), (cpuLimit + 2*time.Second).Seconds())
		v := Cases("", Case{Got: func() any {
			err := exec.Command("sh", "-c", pause).Run()
			time.Sleep(20 * pollInterval) // The guard looks again before the answer is in.
			return err == nil
		}, Want: true})
		if v.Status != Solved {
			t.Fatal(v)
		}
		return
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	cmd.Env = append(os.Environ(), "PATHLAB_TEST_PAUSED=1")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestPrintsAreKeptUpToALimit(t *testing.T) {
	var g guard
	g.attempt(func() *Verdict {
		fmt.Println("by fmt")
		println("by println")
		log.Print("by log")
		for i := range 100_000 {
			fmt.Println(i)
		}
		return nil
	})
	lines := strings.Split(g.printed, "\n")
	if len(lines) != mostPrintedLines+1 || lines[0] != "by fmt" || lines[1] != "by println" ||
		!strings.HasSuffix(lines[2], "by log") {
		t.Errorf("kept %d lines, beginning %q", len(lines), lines[:min(3, len(lines))])
	}
}
