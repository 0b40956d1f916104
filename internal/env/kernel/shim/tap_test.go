package main

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestATapCatchesUpWithAllThatWasPrinted(t *testing.T) {
	var copied atomic.Int64
	tap, err := newTap(writerFunc(func(p []byte) (int, error) {
		time.Sleep(time.Millisecond)
		copied.Add(int64(len(p)))
		return len(p), nil
	}))
	if err != nil {
		t.Fatal(err)
	}
	defer tap.finish()
	var printed int64
	for _, size := range []int{1, 1, 5000, 200_000, 1} {
		if _, err := tap.cellEnd.WriteString(strings.Repeat("x", size)); err != nil {
			t.Fatal(err)
		}
		printed += int64(size)
		tap.catchUp()
		if copied.Load() != printed {
			t.Fatalf("%d bytes of %d were copied", copied.Load(), printed)
		}
	}
}
