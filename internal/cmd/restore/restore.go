// Package restore is the `pathlab restore` command.
package restore

import (
	"context"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/env/course"
)

// Main puts back the shipped version of each named lesson or file, keeping the learner's beside it.
func Main(ctx context.Context, env cli.Env, args []string) error {
	flags := cli.Flags("restore [flags] LESSON...")
	dirFlag := cli.DirFlag(flags)
	names, err := cli.Parse(env, flags, args)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return cli.BadInput("name the lesson to restore, as in `pathlab restore 01`")
	}
	dir, err := course.Locate(*dirFlag)
	if err != nil {
		return err
	}
	shipped, err := course.Load(env.Course)
	if err != nil {
		return err
	}
	// A mistyped name stops the command before it has changed anything.
	for i, query := range names {
		names[i], err = shipped.Find(query)
		if err != nil {
			return err
		}
	}
	for _, name := range names {
		kept, err := course.Restore(ctx, shipped, dir, name)
		switch {
		case err != nil:
			return err
		case kept == "":
			cli.Printf(env.Stdout, "%s is as shipped.\n", name)
		default:
			cli.Printf(env.Stdout, "Restored %s; your version is %s.\n", name, kept)
		}
	}
	return nil
}
