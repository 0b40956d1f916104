package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"syscall"
	"time"
)

// An explanation is an error that the learner reads as it stands, under the cell.
type explanation string

func (s explanation) Error() string { return string(s) }

const interrupted explanation = "This cell was interrupted; what earlier cells declared is still there."

const overflowed explanation = "This cell ran out of stack: look for a function that calls itself and never stops."

var errCellFailed = errors.New("the cell failed, and the learner has been told why")

// runCell runs the compiled cell. If it fails, something on stderr says why, since its exit status is not shown.
func runCell(args []string) error {
	_ = os.WriteFile(markFile(), nil, 0o600) // Without it the cell still runs, and no initialiser is named.
	input, err := cellInput()
	if err != nil {
		return err
	}
	place, err := guard(cellProgram(), args, input)
	if triedToRead(input) {
		fmt.Fprintln(os.Stderr, noKeyboard)
	}
	initialiser := unfinishedInitialiser()
	if err == nil && initialiser == "" {
		return nil
	}
	var report string
	switch {
	case err == nil:
		report = string(exited(0)) + "\n"
	case !errors.Is(err, errCellFailed):
		report = err.Error() + "\n"
	}
	switch {
	case initialiser != "":
		report += string(initialiser) + "\n"
	case place != "":
		report += "It was at " + place + "\n"
	}
	fmt.Fprint(os.Stderr, report)
	return errCellFailed
}

func exited(status int) explanation {
	return explanation(fmt.Sprintf("This cell was ended by a call of os.Exit(%d).", status))
}

// ending returns why a cell's process ended by itself, or nil if it succeeded.
func ending(state *os.ProcessState, saidWhy bool) error {
	status, _ := state.Sys().(syscall.WaitStatus)
	switch {
	case state.Success():
		return nil
	case status.Signal() == syscall.SIGINT:
		return interrupted
	case status.Signaled():
		return explanation(fmt.Sprintf("This cell was ended by a signal (%v).", status.Signal()))
	case saidWhy:
		return errCellFailed
	}
	return exited(state.ExitCode())
}

// guard runs a program, and stops it with a sentence and its place if it runs away
// with memory, time or output. It watches from outside, so it also covers
// top-level initialisers, and costs a cell nothing to link.
func guard(program string, args []string, input *os.File) (place string, err error) {
	limits, err := readLimits()
	if err != nil {
		return "", err
	}
	out := &relay{stdout: os.Stdout, stderr: os.Stderr, room: limits.output, flooded: make(chan struct{})}
	cmd := exec.Command(program, args...)
	printed, err := newTap(writerFunc(out.writeStdout))
	if err != nil {
		return "", err
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = input, printed.cellEnd, writerFunc(out.writeStderr)
	cmd.WaitDelay = time.Second // for a child of the cell that holds stderr open
	closeDisplay, err := connectDisplay(cmd, printed)
	if err != nil {
		return "", err
	}
	defer closeDisplay()
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	if err := cmd.Start(); err != nil {
		return "", err
	}
	done := make(chan struct{})
	go func() {
		_ = cmd.Wait() // ProcessState tells how it ended.
		printed.finish()
		out.flush()
		close(done)
	}()

	deadline, poll := time.After(limits.time), time.Tick(memoryPoll)
	var reason explanation
	for reason == "" {
		select {
		case <-done:
			if out.full() {
				return "", limits.tooMuchOutput()
			}
			if out.overflowed {
				return firstPlace(out.traceback), overflowed
			}
			// A test reports its failures on stdout.
			_, notTest := os.Stat(filepath.Join(cellDir, "main_test.go"))
			return "", ending(cmd.ProcessState, out.complained || notTest == nil)
		case <-interrupts:
			_ = cmd.Process.Signal(os.Interrupt) // it may have just ended
			// The cell may have a handler; GoNB would kill the guard, not the cell, after 5 s.
			time.AfterFunc(3*time.Second, func() { _ = cmd.Process.Kill() })
		case <-deadline:
			reason = limits.tooLong()
		case <-out.flooded:
			reason = limits.tooMuchOutput()
		case <-poll:
			if resident(cmd.Process.Pid) > limits.memory {
				reason = limits.tooMuchMemory()
			}
		}
	}

	// SIGQUIT makes a Go program say where it is, and exit.
	out.divert()
	_ = cmd.Process.Signal(syscall.SIGQUIT)
	time.AfterFunc(500*time.Millisecond, func() { _ = cmd.Process.Kill() })
	<-done
	return firstPlace(out.traceback), reason
}

// firstPlace finds a position in GoNB's main.go, which GoNB turns into a cell and line.
// An empty loop is said to be on line 1, which is in no cell.
func firstPlace(traceback []byte) string {
	inMain := regexp.MustCompile(regexp.QuoteMeta(cellDir) + `/main\.go:(\d\d+|[2-9])`)
	return string(inMain.Find(traceback))
}
