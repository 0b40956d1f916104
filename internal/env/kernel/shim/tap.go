package main

import (
	"errors"
	"io"
	"os"
	"sync"
	"syscall"
	"time"
)

// A tap copies what a cell prints from a pipe. Unlike the copying that os/exec does, it can be made
// to catch up, so that a figure does not overtake the text that was printed before it.
type tap struct {
	cellEnd, ownEnd *os.File
	raw             syscall.RawConn
	to              io.Writer
	ended           chan struct{}

	mu     sync.Mutex
	buffer [64 << 10]byte // all that a pipe holds
}

func newTap(to io.Writer) (*tap, error) {
	ownEnd, cellEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	raw, err := ownEnd.SyscallConn()
	if err != nil {
		return nil, err
	}
	t := &tap{cellEnd: cellEnd, ownEnd: ownEnd, raw: raw, to: to, ended: make(chan struct{})}
	go t.run()
	return t, nil
}

func (t *tap) run() {
	defer close(t.ended)
	var failure error
	copied := func(fd uintptr) bool {
		failure = t.copyWaiting(fd)
		return !errors.Is(failure, syscall.EAGAIN)
	}
	for failure == nil {
		if t.raw.Read(copied) != nil {
			return
		}
	}
}

// copyWaiting does not wait: it returns EAGAIN if the pipe is empty.
func (t *tap) copyWaiting(fd uintptr) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	n, err := syscall.Read(int(fd), t.buffer[:])
	if err != nil {
		return err
	}
	if n == 0 {
		return io.EOF
	}
	_, err = t.to.Write(t.buffer[:n])
	return err
}

// catchUp returns when all that has been printed so far is copied.
func (t *tap) catchUp() {
	_ = t.raw.Control(func(fd uintptr) { _ = t.copyWaiting(fd) }) // Any lasting failure also ends run.
}

// finish is for when the cell has ended. A child of the cell's may hold the pipe open, and gets a second.
func (t *tap) finish() {
	_, _ = t.cellEnd.Close(), t.ownEnd.SetReadDeadline(time.Now().Add(time.Second))
	<-t.ended
	_ = t.ownEnd.Close()
}
