package headless

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/pathlab-go/pathlab/internal/env/jupyter"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// Options say how cells are run. The zero value runs a notebook as it stands,
// in the current directory, as far as the first cell that fails.
type Options struct {
	// Dir is the cells' working directory. In JupyterLab it is the notebook's folder.
	Dir string
	// Env holds NAME=value pairs to add to the cells' environment.
	Env []string
	// CellTimeout interrupts a cell that takes longer, building included. Without
	// it, the kernel's own limit applies: PATHLAB_CELL_SECONDS, 300 unless set.
	CellTimeout time.Duration
	// Solutions has [Run] run each exercise's model answer in its place. Sources are not changed.
	Solutions bool
}

// Run runs the notebook's code cells in a fresh kernel, and replaces their outputs. It stops with an error at the first
// that fails, or that is tagged raises-exception and does not. It returns a result for each cell that it ran.
func Run(ctx context.Context, profile jupyter.Profile, nb *notebook.Notebook, options Options) ([]Result, error) {
	sources, err := sourcesToRun(nb, options.Solutions)
	if err != nil {
		return nil, err
	}
	kernel, err := Start(ctx, profile, options)
	if err != nil {
		return nil, err
	}
	defer kernel.Close()

	for _, cell := range nb.Cells {
		cell.Outputs, cell.ExecutionCount = nil, 0
	}
	var results []Result
	for i, cell := range nb.Cells {
		if strings.TrimSpace(sources[i]) == "" {
			continue
		}
		result, err := kernel.Execute(ctx, sources[i])
		result.Index = i
		results = append(results, result)
		cell.Outputs, cell.ExecutionCount = result.Outputs, len(results)
		if ctx.Err() != nil {
			return results, ctx.Err()
		}
		if err := cmp.Or(err, judge(cell, result)); err != nil {
			return results, fmt.Errorf("cell %d: %w", i+1, err)
		}
	}
	return results, nil
}

// sourcesToRun returns the code for each cell, which is "" for one that is not code.
func sourcesToRun(nb *notebook.Notebook, solutions bool) ([]string, error) {
	sources := make([]string, len(nb.Cells))
	for i, cell := range nb.Cells {
		var err error
		switch {
		case solutions && cell.IsExercise():
			sources[i], err = nb.Solution(i)
		case cell.Type == notebook.Code:
			sources[i] = cell.Source
		}
		if err != nil {
			return nil, err
		}
	}
	return sources, nil
}

func judge(cell *notebook.Cell, result Result) error {
	switch expected := cell.HasTag(notebook.TagRaises); {
	case result.TimedOut, result.Failed && !expected:
		return errors.New(result.Problem())
	case !result.Failed && expected:
		return errors.New("it is tagged " + notebook.TagRaises + ", but did not fail")
	}
	return nil
}
