// Package check is the `pathlab check` command.
//
// It never runs a notebook's own check cells. For each exercise it takes the
// declarations that the answer needs from the notebook, and the call of the
// check from the lesson as shipped, and builds them against the packages in
// this binary as a program of their own. Where the notebook declares a name
// more than once, package cells lists the programs, and the best verdict counts.
package check

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/env/course"
)

const usualLimit = 20 * time.Second

// Main checks the exercises of the named notebooks and folders, or of the course.
func Main(ctx context.Context, env cli.Env, args []string) error {
	flags := cli.Flags("check [flags] [NOTEBOOK|FOLDER|ZIP...]")
	dir := cli.DirFlag(flags)
	asJSON := flags.Bool("json", false, "print the results as JSON")
	csvPath := flags.String("csv", "", "also save a row for each exercise in this `file`")
	var keyPaths []string
	flags.Func("key", "your original `notebook`, a folder of them, or a lesson's name; it may be given again",
		func(path string) error { keyPaths = append(keyPaths, path); return nil })
	solutions := flags.Bool("solutions", false, "check each exercise's model answer in its place")
	limit := flags.Duration("timeout", usualLimit, "stop an answer once it has computed or slept for this `time`")
	var class classFlags
	class.declare(flags)
	named, err := cli.Parse(env, flags, args)
	switch {
	case err != nil:
		return err
	case *limit <= 0:
		return cli.BadInput("--timeout is %v, and must be a time such as 30s", *limit)
	case *csvPath != "" && !strings.EqualFold(filepath.Ext(*csvPath), ".csv"):
		return cli.BadInput("--csv needs a file whose name ends in .csv, not %q", *csvPath)
	}
	byNotebook := *asJSON || *csvPath != "" || *solutions
	if err := cmp.Or(class.validate(named, byNotebook), mayReplaceCSV(*csvPath)); err != nil {
		return err
	}
	shipped, err := course.Load(env.Course)
	if err != nil {
		return err
	}
	own, err := ReadOriginals(shipped, keyPaths)
	if err != nil {
		return cli.WithStatus(cli.StatusBadInput, err)
	}
	if class.roster != "" {
		return class.run(ctx, env, shipped, own, named, *limit)
	}
	lessons, err := original.Shipped(shipped)
	if err != nil {
		return err
	}
	key, err := readKey(append(lessons, own...))
	if err != nil {
		return err
	}
	paths, err := notebooksToCheck(ctx, env, shipped, *dir, named)
	if err != nil {
		return err
	}
	b, err := newBuilder(ctx, shipped, *limit)
	if err != nil {
		return err
	}
	defer b.close()
	progress := env.Stdout
	if *asJSON {
		progress = io.Discard
	}
	all, err := gradeAll(ctx, b, key, paths, *solutions, progress)
	if err != nil {
		return err
	}
	if err := all.write(env.Stdout, *asJSON, *csvPath); err != nil {
		return err
	}
	for _, g := range all.Notebooks {
		for _, path := range named {
			if g.unread[path] != nil {
				return cli.WithStatus(cli.StatusBadInput, g.unread[path])
			}
		}
	}
	if *solutions && all.Solved < all.Total {
		return fmt.Errorf("%d of the %d model answers do not solve their exercise", all.Total-all.Solved, all.Total)
	}
	return nil
}
