package setup

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/pathlab-go/pathlab/internal/env/browsergo"
	"github.com/pathlab-go/pathlab/internal/files"
)

const browserGoStamp = "browser-go"

// Finish builds what [Ensure] leaves out. The course works without it, so a failure is only reported.
func (in *Install) Finish(ctx context.Context) {
	err := in.EnsureBrowserGo(ctx)
	if err != nil && ctx.Err() == nil {
		in.say(fmt.Sprint("Figures will show your own code's search, but cannot run it again: ", err))
	}
}

// Finished reports whether [Install.Finish] has nothing to do.
func (in *Install) Finished() bool { return files.Done(in.stamp(browserGoStamp), in.version) }

// EnsureBrowserGo builds, at low priority, the toolchain that makes a figure with a learner's own code live.
// Open pages pick it up.
func (in *Install) EnsureBrowserGo(ctx context.Context) error {
	const doing = "Compiling the course for the browser, so that figures can run your own code"
	return in.once(ctx, browserGoStamp, doing, func() error {
		builder := browsergo.Builder{Go: in.Tools.Go, Dir: in.Dir, Progress: in.say, Background: true}
		return builder.Install(ctx, in.browserGoDir())
	})
}

func (in *Install) browserGoDir() string { return filepath.Join(in.Jupyter.KernelDir, "go") }
