package setup

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/pathlab-go/pathlab/internal/env/browsergo"
	"github.com/pathlab-go/pathlab/internal/files"
)

// Finish builds what [Ensure] leaves out. The course works without it, so a failure is only reported.
func (in *Install) Finish(ctx context.Context) {
	err := in.EnsureBrowserGo(ctx)
	if err != nil && ctx.Err() == nil {
		in.Tools.Progress(fmt.Sprint("Figures will show your own code's search, but cannot run it again: ", err))
	}
}

// Finished reports whether [Install.Finish] has nothing to do.
func (in *Install) Finished() bool { return files.Done(in.browserGoStamp(), in.version) }

// EnsureBrowserGo builds, at low priority, the toolchain that makes a figure with a learner's own code live.
// Open pages pick it up.
func (in *Install) EnsureBrowserGo(ctx context.Context) error {
	say := in.Tools.Progress
	waiting := func() { say("Waiting for another pathlab that is building Go for the browser") }
	return files.Once(ctx, in.browserGoStamp(), in.version, waiting, func() error {
		say("Compiling the course for the browser, so that figures can run your own code")
		builder := browsergo.Builder{Go: in.Tools.Go, Dir: in.Dir, Progress: say, Background: true}
		return builder.Install(ctx, in.browserGoDir())
	})
}

func (in *Install) browserGoDir() string { return filepath.Join(in.Jupyter.KernelDir, "go") }
func (in *Install) browserGoStamp() string {
	return filepath.Join(in.Jupyter.Dir, "share", "browser-go")
}
