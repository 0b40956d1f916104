package solve

import (
	"context"
	"fmt"
	"time"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/pathkit"
	"github.com/pathlab-go/pathlab/pathkit/mapfile"
)

// A tally sums up a run of scenarios.
type tally struct {
	searched, settled int
	took              time.Duration
	blocked, missed   []string // what happened to each
}

func solveScenarios(ctx context.Context, out *report, bar *progress, r *request, grid *pathkit.Grid) error {
	scenarios, err := mapfile.ReadScenarios(r.scenarios)
	if err != nil {
		return badInput(err)
	}
	for _, s := range scenarios {
		if s.Width != grid.Width() || s.Height != grid.Height() {
			return cli.BadInput("%s, line %d: the scenario is for a map of %d × %d, but %s is %d × %d",
				r.scenarios, s.Line, s.Width, s.Height, r.file, grid.Width(), grid.Height())
		}
	}
	preparation, err := prepare(r, grid)
	if err != nil {
		return err
	}
	var t tally
	for i, s := range scenarios {
		bar.show(i, len(scenarios))
		err = ctx.Err()
		if err == nil {
			err = t.run(out, grid, r.algorithm, s)
		}
		if err != nil {
			break
		}
	}
	bar.clear()
	if err != nil {
		return err
	}
	compared := grid.Moves() == 8 // as the published lengths assume
	if !out.json {
		out.printf("Read %s: %s\n", r.file, understood(grid))
		t.describe(out, r.algorithm, preparation, compared)
	}
	if compared && optimal(r.algorithm) && len(t.missed) > 0 {
		return fmt.Errorf("%d of %d scenarios missed the published length, the first in %s, %s",
			len(t.missed), t.searched, r.scenarios, t.missed[0])
	}
	return nil
}

// run searches one scenario. Its error is a failure to write.
func (t *tally) run(out *report, grid *pathkit.Grid, algorithm pathkit.Algorithm, s mapfile.Scenario) error {
	a, err := search(grid.Between(s.Start, s.Goal), algorithm)
	if err != nil {
		t.blocked = append(t.blocked, fmt.Sprintf("line %d: %v", s.Line, err))
		if out.json {
			return out.encode(map[string]string{"error": err.Error()})
		}
		return nil
	}
	t.searched, t.settled, t.took = t.searched+1, t.settled+a.Settled, t.took+a.Took
	if !s.Matches(a.Result) {
		found := "no route"
		if a.Found {
			found = fmt.Sprintf("%.3f", a.Cost)
		}
		t.missed = append(t.missed, fmt.Sprintf("line %d: from %v to %v is published as %v, and the search found %s",
			s.Line, s.Start, s.Goal, s.Length, found))
	}
	if out.json {
		return writeJSON(out, a, nil)
	}
	return nil
}

func (t *tally) describe(out *report, algorithm pathkit.Algorithm, preparation time.Duration, compared bool) {
	list := func(lines []string) {
		const most = 5
		for _, line := range lines[:min(len(lines), most)] {
			out.printf("  %s\n", line)
		}
		if len(lines) > most {
			out.printf("  and %d more\n", len(lines)-most)
		}
	}
	if compared {
		out.printf("%v gave the published length in %d of %d scenarios.\n", algorithm, t.searched-len(t.missed), t.searched)
		list(t.missed)
	} else {
		out.printf("%v searched %d scenarios. Their published lengths are for 8-way moves, so none was compared.\n",
			algorithm, t.searched)
	}
	if len(t.blocked) > 0 {
		out.printf("%d more could not be searched:\n", len(t.blocked))
		list(t.blocked)
	}
	if t.searched > 0 {
		out.printf("On average a search settled %d cells and took %v; all took %v, after %v of preparation.\n",
			t.settled/t.searched, rounded(t.took/time.Duration(t.searched)), rounded(t.took), rounded(preparation))
	}
}
