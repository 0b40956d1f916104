// Package setup is the `pathlab setup` command.
package setup

import (
	"context"
	"encoding/json"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/env/proc"
	"github.com/pathlab-go/pathlab/internal/env/setup"
)

// Main sets the course up. It also builds Go for the browser, so that everything works offline afterwards.
func Main(ctx context.Context, env cli.Env, args []string) error {
	flags := cli.Flags("setup [flags]")
	dir := cli.DirFlag(flags)
	asJSON := flags.Bool("json", false, "print the kernelspec's folder and Jupyter's Python as JSON")
	beside := flags.Int("beside", 0, "the process `id` of a running Jupyter: leave its settings alone, and end with it")
	rest, err := cli.Parse(env, flags, args)
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return cli.BadInput("setup takes no arguments, and got %q: name a folder with --dir", rest[0])
	}
	in, err := setup.Ensure(ctx, env.Course, *dir, env.Stderr)
	if err != nil {
		return err
	}
	if *beside > 0 {
		in.Finish(proc.While(ctx, *beside))
		return nil
	}
	if err := in.PrepareServer(ctx); err != nil {
		return err
	}
	in.Finish(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if *asJSON {
		places := map[string]string{"kernel_dir": in.Jupyter.KernelDir, "python": in.Jupyter.Python}
		return json.NewEncoder(env.Stdout).Encode(places)
	}
	cli.Printf(env.Stdout, "The course in %s is ready.\n", in.Dir)
	return nil
}
