// Package setup gets a course ready to run: its folder, JupyterLab, the kernel
// and the browser runtime.
//
// Every step can be interrupted and run again, and run by two processes at once.
// When all are done, [Ensure] is quick and needs no network.
package setup

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/mod/modfile"
	"golang.org/x/sync/errgroup"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/env/gotool"
	"github.com/pathlab-go/pathlab/internal/env/jupyter"
	"github.com/pathlab-go/pathlab/internal/env/kernel"
	"github.com/pathlab-go/pathlab/internal/files"
	"github.com/pathlab-go/pathlab/internal/home"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// An Install is a course that is ready to run.
type Install struct {
	// Dir is the course folder.
	Dir string
	// Shipped is the course as it came, whatever the learner has changed in Dir.
	Shipped course.Content
	Jupyter jupyter.Profile
	Tools   *kernel.Tools

	home string // pathlab's own folder
	say  func(sentence string)
	// version changes with anything that the course is compiled from.
	version string
	// edited says that the learner has changed the course's packages, and reported that they have been told of a fault.
	edited, reported bool
}

// Ensure sets up whatever is missing for the course in dir, the value of --dir, and tells progress
// what it is doing. It leaves out what a first lesson can do without: see [Install.Finish].
func Ensure(ctx context.Context, shipped fs.FS, dir string, progress io.Writer) (*Install, error) {
	in, err := Plan(ctx, shipped, dir, progress)
	if err != nil {
		return nil, err
	}
	if err := in.Build(ctx, func(context.Context) error { return nil }); err != nil {
		return nil, err
	}
	if !in.reported {
		err = in.once(ctx, "warmed", "Compiling the course", func() error { return in.compile(ctx) })
	}
	return in, in.explain(ctx, err)
}

// Build sets up what an open notebook needs: Jupyter, the kernel and the browser runtime. They are made side by
// side, so that one uses the processors while another waits for the network, and they compile no package in common.
// As soon as there is a Jupyter, withJupyter is called. The first failure stops the rest.
func (in *Install) Build(ctx context.Context, withJupyter func(context.Context) error) error {
	steps, ctx := errgroup.WithContext(ctx)
	steps.Go(func() (err error) {
		in.Jupyter.Python, err = jupyter.Python(ctx, filepath.Join(in.home, "jupyter"), in.say)
		if err != nil {
			return err
		}
		return withJupyter(ctx)
	})
	steps.Go(func() error { return in.Tools.Build(ctx, in.Dir) })
	steps.Go(func() error { return in.buildRuntime(ctx) })
	if err := steps.Wait(); err != nil {
		return err
	}
	return in.Tools.WriteSpec(in.Jupyter.KernelDir, in.Dir)
}

// Plan is the first part of [Ensure]: it unpacks the course, and works out where everything else goes.
// [Install.Build] and [Install.Warm] do the rest.
func Plan(ctx context.Context, fsys fs.FS, dir string, progress io.Writer) (*Install, error) {
	var printing sync.Mutex
	say := func(sentence string) {
		printing.Lock()
		defer printing.Unlock()
		cli.Printf(progress, "%s\n", sentence)
	}
	root, err := home.Dir()
	if err != nil {
		return nil, err
	}
	shipped, err := course.Load(fsys)
	if err != nil {
		return nil, err
	}
	mod, err := modfile.ParseLax("go.mod", shipped["go.mod"], nil)
	if err != nil {
		return nil, err
	}
	dir, err = course.Locate(dir)
	if err != nil {
		return nil, err
	}
	if err := course.Unpack(ctx, shipped, dir, say); err != nil {
		return nil, err
	}
	// One folder under two names is one course, with one build cache.
	dir, err = filepath.EvalSymlinks(dir)
	if err != nil {
		return nil, err
	}
	toolchain, err := gotool.Find(ctx, dir, mod.Go.Version)
	if err != nil {
		return nil, err
	}
	tools, err := kernel.NewTools(filepath.Join(root, "tools"), toolchain, mod, say)
	if err != nil {
		return nil, err
	}
	onDisk, err := course.Load(os.DirFS(dir))
	if err != nil {
		return nil, err
	}
	// The JavaScript comes from this binary, and the rest from the folder.
	have, came := onDisk.Code().Fingerprint(), shipped.Code().Fingerprint()
	state := filepath.Join(root, "courses", files.Hash([]byte(dir))[:12])
	profile := jupyter.Profile{Dir: state, KernelDir: filepath.Join(state, "share", "kernels", notebook.KernelName)}
	return &Install{
		Dir: dir, Shipped: shipped, Jupyter: profile, Tools: tools,
		home: root, say: say, version: fmt.Sprintln(have, came, toolchain), edited: have != came,
	}, nil
}

// PrepareServer writes the settings that a Jupyter server needs, and trusts the shipped lessons.
func (in *Install) PrepareServer(ctx context.Context) error {
	if err := in.Jupyter.Configure(); err != nil {
		return err
	}
	return in.Jupyter.Trust(ctx, in.Shipped.Lessons())
}
