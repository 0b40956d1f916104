//go:build unix

package exercise

import (
	"os"
	"runtime/debug"
	"time"

	"golang.org/x/sys/unix"
)

// cpuTime is the processor time that this process has used.
func cpuTime() time.Duration {
	var used unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &used) // It fails only for bad arguments.
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// redirect sends file descriptors 1 and 2 to a pipe, since println does not go by os.Stderr.
// That variable, and the report of a crash, keep their way out.
func redirect(pipe *os.File) (restore func()) {
	var saved [3]*os.File // by descriptor
	for fd := 1; fd <= 2; fd++ {
		copied, err := unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, 0)
		if err != nil {
			return func() {} // The check is noisy, but still right.
		}
		saved[fd] = os.NewFile(uintptr(copied), "")
	}
	stderr := os.Stderr
	os.Stderr = saved[2]
	// With open descriptors none of these calls can fail.
	_ = debug.SetCrashOutput(saved[2], debug.CrashOptions{})
	for fd := 1; fd <= 2; fd++ {
		_ = unix.Dup2(int(pipe.Fd()), fd)
	}
	return func() {
		os.Stderr = stderr
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		for fd := 1; fd <= 2; fd++ {
			_ = unix.Dup2(int(saved[fd].Fd()), fd)
			_ = saved[fd].Close()
		}
	}
}
