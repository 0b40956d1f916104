package exercise

import (
	"bytes"
	"io"
	"log"
	"os"
	"runtime/debug"
	"strings"
	"sync"
)

// As much of what a learner prints as is kept for one case.
const (
	mostPrintedLines = 200
	mostPrintedBytes = 16 << 10
)

// An output takes in what a learner's code prints with fmt, log or println, and keeps the beginning.
// What is written to os.Stderr still gets out, since it may be the last words of the program.
type output struct {
	// release lets prints through again.
	release func()

	mu   sync.Mutex
	kept []byte
	more bool
}

func capture() *output {
	o := &output{release: func() {}}
	reader, writer, err := os.Pipe()
	if err != nil {
		return o // The check is noisy, but still right.
	}
	drained := make(chan struct{})
	go func() {
		_, _ = io.Copy(o, reader) // It ends when the writer is closed.
		_ = reader.Close()
		close(drained)
	}()
	restore := redirect(writer)
	logger := log.Writer()
	log.SetOutput(logOutput{writer})
	o.release = func() {
		log.SetOutput(logger)
		restore()
		_ = writer.Close() // A pipe holds nothing back.
		<-drained
	}
	return o
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	room := min(len(p), mostPrintedBytes-len(o.kept))
	o.kept, o.more = append(o.kept, p[:room]...), o.more || room < len(p)
	return len(p), nil
}

func (o *output) text() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	text := strings.TrimSuffix(strings.ToValidUTF8(string(o.kept), "\uFFFD"), "\n")
	lines := strings.Split(text, "\n")
	if o.more || len(lines) > mostPrintedLines {
		return strings.Join(lines[:min(len(lines), mostPrintedLines)], "\n") + "\n… and more, which is left out."
	}
	return text
}

// logOutput lets the message of log.Fatal out, as the program will not live to show it.
type logOutput struct{ pipe io.Writer }

func (l logOutput) Write(p []byte) (int, error) {
	if bytes.Contains(debug.Stack(), []byte("\nlog.Fatal")) {
		return os.Stderr.Write(p)
	}
	return l.pipe.Write(p)
}
