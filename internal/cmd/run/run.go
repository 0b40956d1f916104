// Package run is the `pathlab run` command.
package run

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/env/headless"
	"github.com/pathlab-go/pathlab/internal/env/jupyter"
	"github.com/pathlab-go/pathlab/internal/env/setup"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// Main runs each named notebook in a kernel of its own, going on past one that fails.
func Main(ctx context.Context, env cli.Env, args []string) error {
	flags := cli.Flags("run [flags] NOTEBOOK...")
	dir := cli.DirFlag(flags)
	write := flags.Bool("write", false, "save the outputs in each notebook that runs to its end")
	var options headless.Options
	flags.BoolVar(&options.Solutions, "solutions", false, "run each exercise's model answer in its place")
	flags.DurationVar(&options.CellTimeout, "timeout", 5*time.Minute, "stop a cell after this `time`")
	paths, err := cli.Parse(env, flags, args)
	switch {
	case err != nil:
		return err
	case len(paths) == 0:
		return cli.BadInput("name the notebooks to run, as in `pathlab run pathlab-course/notebooks/*.ipynb`")
	case options.CellTimeout <= 0:
		return cli.BadInput("--timeout is %v, and must be a time such as 30s", options.CellTimeout)
	}
	// The kernel's own limit must not come first.
	options.Env = []string{fmt.Sprintf("PATHLAB_CELL_SECONDS=%d", int(options.CellTimeout.Seconds())+2)}

	// Set-up comes first, since it may be what unpacks the notebooks.
	in, err := setup.Ensure(ctx, env.Course, *dir, env.Stderr)
	if err != nil {
		return err
	}
	for _, path := range paths {
		if _, err := notebook.Read(path); err != nil {
			return cli.WithStatus(cli.StatusBadInput, err)
		}
	}
	var failures []error
	for _, path := range paths {
		started := time.Now()
		cells, err := runFile(ctx, in.Jupyter, path, options, *write)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			failures = append(failures, err)
			cli.Printf(env.Stdout, "FAIL  %v\n", err)
		default:
			cli.Printf(env.Stdout, "ok    %s (%d cells, %.1f s)\n", path, cells, time.Since(started).Seconds())
		}
	}
	switch len(failures) {
	case 0:
		return nil
	case 1:
		return failures[0]
	}
	return fmt.Errorf("%d of %d notebooks failed, the first at %w", len(failures), len(paths), failures[0])
}

func runFile(
	ctx context.Context, profile jupyter.Profile, path string, options headless.Options, write bool,
) (cells int, err error) {
	nb, err := notebook.Read(path)
	if err != nil {
		return 0, err
	}
	before, err := nb.Bytes()
	if err != nil {
		return 0, err
	}
	options.Dir = filepath.Dir(path)
	results, err := headless.Run(ctx, profile, nb, options)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", path, err)
	}
	if !write {
		return len(results), nil
	}
	if changedSince(path, before) {
		return 0, fmt.Errorf("%s was changed while it ran, so its outputs were not saved: run it again", path)
	}
	return len(results), nb.Write(path)
}

func changedSince(path string, before []byte) bool {
	nb, err := notebook.Read(path)
	if err != nil {
		return true
	}
	now, err := nb.Bytes()
	return err != nil || string(now) != string(before)
}
