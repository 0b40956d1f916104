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

// compile builds the course's packages whenever their source has changed: for
// the browser, and into Go's cache so that the first cell is quick and offline.
func (in *Install) compile(ctx context.Context) error {
	onDisk, err := course.Load(os.DirFS(in.Dir))
	if err != nil {
		return err
	}
	// The JavaScript comes from this binary, and the rest from the folder.
	have, shipped := onDisk.Code().Fingerprint(), in.Shipped.Code().Fingerprint()
	in.version = fmt.Sprintln(have, shipped, in.Tools.Go)
	say := in.Tools.Progress
	waiting := func() { say("Waiting for another pathlab that is compiling the course") }
	err = files.Once(ctx, filepath.Join(in.Jupyter.Dir, "share", "compiled"), in.version, waiting, func() error {
		say("Compiling the course")
		if err := errors.Join(os.RemoveAll(in.browserGoStamp()), browsergo.Withdraw(in.browserGoDir())); err != nil {
			return err
		}
		if err := web.InstallExtension(in.Jupyter.Path()); err != nil {
			return err
		}
		if err := web.Install(ctx, in.Tools.Go.Command, in.Dir, in.Jupyter.KernelDir); err != nil {
			return err
		}
		return in.Warm(ctx)
	})
	switch {
	case err == nil || ctx.Err() != nil:
		return ctx.Err()
	case have != shipped:
		// A learner who has broken pathkit needs JupyterLab to mend it.
		say(fmt.Sprintf("The course's packages, as changed in %s, do not compile (%s): mend them, or put a file back with `pathlab restore FILE`",
			in.Dir, proc.LastLines(err.Error(), 1)))
		for line := range strings.Lines(course.OutOfDate(in.Dir)) {
			say(strings.TrimSuffix(line, ".\n"))
		}
		return nil
	}
	return fmt.Errorf("cannot compile the course (%s): the first set-up needs the network, so check it and run the command again", proc.LastLines(err.Error(), 2))
}

// Warm compiles the course's packages into Go's cache, which forgets them after five days unused.
func (in *Install) Warm(ctx context.Context) error {
	return in.Tools.Go.Run(ctx, in.Dir, "build", "./pathkit/...", "./charts/...", "./exercise/...")
}
