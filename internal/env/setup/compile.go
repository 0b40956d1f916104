package setup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pathlab-go/pathlab/internal/env/browsergo"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/web"
)

// once does work for each version of the course, unless the stamp of that name says that it is done.
// doing begins a sentence.
func (in *Install) once(ctx context.Context, stamp, doing string, work func() error) error {
	waiting := func() { in.say("Waiting for another pathlab that is " + strings.ToLower(doing[:1]) + doing[1:]) }
	return files.Once(ctx, in.stamp(stamp), in.version, waiting, func() error {
		in.say(doing)
		return work()
	})
}

func (in *Install) stamp(name string) string { return filepath.Join(in.Jupyter.Dir, "share", name) }

// buildRuntime builds what makes figures live.
func (in *Install) buildRuntime(ctx context.Context) error {
	return in.explain(ctx, in.once(ctx, "compiled", "Building the browser runtime", func() error {
		err := errors.Join(os.RemoveAll(in.stamp(browserGoStamp)), browsergo.Withdraw(in.browserGoDir()),
			web.InstallExtension(in.Jupyter.Path()))
		if err != nil {
			return err
		}
		return web.Install(ctx, in.Tools.Go.Command, in.Dir, in.Jupyter.KernelDir)
	}))
}

// Warm compiles the course's packages into Go's cache, so that the first cell is quick and offline.
// The cache forgets them after five days unused.
func (in *Install) Warm(ctx context.Context) error { return in.explain(ctx, in.compile(ctx)) }

func (in *Install) compile(ctx context.Context) error {
	return in.Tools.Go.ForCells().Run(ctx, in.Dir, "build", "./pathkit/...", "./charts/...", "./exercise/...")
}

// explain takes the result of compiling the course. If the learner has changed its packages, a failure is
// only reported, once, since they need JupyterLab to mend them.
func (in *Install) explain(ctx context.Context, err error) error {
	switch {
	case err == nil || ctx.Err() != nil || in.reported:
		return ctx.Err()
	case !in.edited:
		return fmt.Errorf("cannot compile the course (%s): "+
			"the first set-up needs the network, so check it and run the command again", proc.LastLines(err.Error(), 2))
	}
	in.reported = true
	in.say(fmt.Sprintf("The course's packages, as changed in %s, do not compile (%s): "+
		"mend them, or put a file back with `pathlab restore FILE`", in.Dir, proc.LastLines(err.Error(), 1)))
	for line := range strings.Lines(course.OutOfDate(in.Dir)) {
		in.say(strings.TrimSuffix(line, ".\n"))
	}
	return nil
}
