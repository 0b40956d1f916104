// Package solve is the `pathlab solve` command. docs/files.md is its manual.
package solve

import (
	"bufio"
	"context"
	"errors"
	"time"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/pathkit"
)

// Main runs the command.
func Main(ctx context.Context, env cli.Env, args []string) error {
	r, err := parseRequest(env, args)
	if err != nil {
		return err
	}
	// Neither a read nor a search can be cancelled, so an interrupt leaves them behind.
	done := make(chan error, 1)
	go func() {
		out := bufio.NewWriter(env.Stdout)
		err := r.answer(ctx, &report{out: out, json: r.json}, env)
		done <- errors.Join(err, out.Flush())
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case <-done: // A run of scenarios has stopped at the end of a line.
	case <-time.After(200 * time.Millisecond):
	}
	return ctx.Err()
}

func (r *request) answer(ctx context.Context, out *report, env cli.Env) error {
	grid, graph, err := r.read()
	if err != nil {
		return badInput(err)
	}
	if graph != nil {
		graph, err = r.setUpGraph(graph)
		if err != nil {
			return badInput(err)
		}
		return solveOne(out, r, graph)
	}
	grid, err = r.setUpGrid(grid)
	if err != nil {
		return badInput(err)
	}
	if r.scenarios != "" {
		return solveScenarios(ctx, out, newProgress(env, r.json), r, grid)
	}
	return solveOne(out, r, grid)
}

func badInput(err error) error { return cli.WithStatus(cli.StatusBadInput, err) }

// An answer is a result, and how long its search took.
type answer[N any] struct {
	pathkit.Result[N]
	Took time.Duration
}

// prepare does the work that searches of a map share, so that none of them is charged for it.
func prepare[N comparable](r *request, m pathkit.Map[N]) (time.Duration, error) {
	began := time.Now()
	if err := pathkit.Prepare(m, r.algorithm); err != nil {
		return 0, cli.BadInput("%s: %w", r.file, err)
	}
	return time.Since(began), nil
}

func search[N comparable](m pathkit.Map[N], a pathkit.Algorithm) (answer[N], error) {
	began := time.Now()
	result, err := pathkit.Solve(m, a)
	return answer[N]{result, time.Since(began)}, err
}

func solveOne[N comparable](out *report, r *request, m pathkit.Map[N]) error {
	preparation, err := prepare(r, m)
	if err != nil {
		return err
	}
	a, err := search(m, r.algorithm)
	if err != nil {
		return cli.BadInput("%s: %w", r.file, err)
	}
	if out.json {
		graph, _ := any(m).(*pathkit.Graph)
		return writeJSON(out, a, graph)
	}
	out.printf("Read %s: %s\n", r.file, understood(m))
	describe(out, r.algorithm, m, a, preparation)
	return nil
}
