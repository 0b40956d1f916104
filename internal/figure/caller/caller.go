// Package caller finds the learner's line among the calls in progress.
package caller

import (
	"fmt"
	"runtime"
	"strings"
)

// InCell returns the file and line of the innermost call in package main, as all cells are, or else "".
// pc tells two calls on one line apart. While a panic is being handled, the calls that led to it count.
func InCell() (place string, pc uintptr) {
	calls := make([]uintptr, 64)
	frames := runtime.CallersFrames(calls[:runtime.Callers(1, calls)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if strings.HasPrefix(frame.Function, "main.") {
			return fmt.Sprintf("%s:%d", frame.File, frame.Line), frame.PC
		}
	}
	return "", 0
}
