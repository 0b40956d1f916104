package check

import (
	"context"
	_ "embed"
	"fmt"
	"sync"
	"time"

	"github.com/pathlab-go/pathlab/exercise"
	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check/harness"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/env/gotool"
	"github.com/pathlab-go/pathlab/internal/env/module"
)

//go:embed harness/harness.go
var harnessSource []byte

// mainTemplate takes imports and declarations, the statements that lead up to a check, and the check's call.
const mainTemplate = `package main
import pathlabHarness "` + course.Module + `/harness"
%s
func main() {
%s
pathlabHarness.Report(` + passwordGoesHere + `, %s)
}
`

// A builder makes and runs the program of an answer. Its methods return an
// error only for a fault of the machine: what is wrong with an answer is in its verdict.
type builder struct {
	tool   gotool.Go
	module string // the folder of the course's packages as shipped
	// The limits are in processor time. That on running also counts time asleep.
	buildLimit, runLimit time.Duration
	// slots has room for each program that may be built or run at one time.
	slots chan struct{}
	// A class has many answers that are the same. Each is built at most twice, and run once in each setting.
	outcomes, seen, kept sync.Map
}

// An outcome is what came of one program.
type outcome struct {
	exercise.Verdict
	messages string // all that the compiler said
	stopped  bool   // by a limit
	// enclosed came with the verdict, and enclosures is all that came.
	enclosed   harness.Enclosure
	enclosures []harness.Enclosure
}

// A setting is where and for whom a program is run.
type setting struct {
	// dir is the folder to run it in. If that is "", each run gets a new one that holds the files.
	dir   string
	files map[string][]byte
	// student is the id that exercise.Seed goes by.
	student string
}

func newBuilder(ctx context.Context, shipped course.Content, limit time.Duration) (*builder, error) {
	code := shipped.Code()
	code["harness/harness.go"] = harnessSource
	dir, tool, err := module.Unpack(ctx, code)
	if err != nil {
		return nil, err
	}
	b := &builder{
		tool: tool.ForCells(), module: dir, buildLimit: 2 * time.Minute, runLimit: limit, slots: make(chan struct{}, workers()),
	}
	if err := b.tool.Run(ctx, b.module, "build", "./exercise", "./harness"); err != nil {
		return nil, fmt.Errorf("cannot compile the course's checks: %w", err)
	}
	return b, nil
}

// close removes the programs that were kept.
func (b *builder) close() {
	for _, built := range b.kept.Range {
		p, _ := built.(func() (program, error))()
		p.remove()
	}
}

// A trial is the two files of a program: the learner's code, and a main function that has it checked.
type trial struct{ answer, main string }

// isSeeded reports whether the program may do something else for each student.
func (t trial) isSeeded() bool { return UsesSeed(t.answer) || UsesSeed(t.main) }

// trialOf puts the declarations of a program to the task's check, as its author wrote that.
func (t task) trialOf(p *cells.Program) trial { return trial{t.answerOf(p), t.mainFor(p.Needs)} }

// check runs a trial, unless the same has been run before.
func (b *builder) check(ctx context.Context, t trial, in setting) (outcome, error) {
	type run struct {
		trial
		dir, student string
	}
	if !t.isSeeded() {
		in.student = ""
	}
	return once(&b.outcomes, run{t, in.dir, in.student}, func() (outcome, error) {
		b.slots <- struct{}{}
		defer func() { <-b.slots }()
		o, err := b.tryKept(ctx, t, in)
		if err != nil || o.Status != failed || o.stopped {
			return o, err
		}
		// The machine too can end a program. The answer is blamed only if a sound one runs, and it then fails again.
		if err := b.runControl(ctx, in); err != nil {
			return o, err
		}
		return b.try(ctx, t, in)
	})
}

// once does the work for a key the first time that it is asked, and gives every caller the result.
func once[T any](results *sync.Map, key any, work func() (T, error)) (T, error) {
	result, _ := results.LoadOrStore(key, sync.OnceValues(work))
	return result.(func() (T, error))()
}

// tryKept keeps a trial's program from the second time that it comes. To keep them all could fill the disk.
func (b *builder) tryKept(ctx context.Context, t trial, in setting) (outcome, error) {
	_, repeated := b.seen.LoadOrStore(t, true)
	if !repeated {
		return b.try(ctx, t, in)
	}
	p, err := once(&b.kept, t, func() (program, error) { return b.build(ctx, t) })
	if err != nil {
		return outcome{}, err
	}
	return b.run(ctx, p, in)
}

func (b *builder) runControl(ctx context.Context, in setting) error {
	main := fmt.Sprintf(mainTemplate, "", "", fmt.Sprintf(`map[string]string{"status": %q}`, exercise.Solved))
	o, err := b.try(ctx, trial{"package main", main}, in)
	if err == nil && o.Status != exercise.Solved && !o.stopped {
		err = fmt.Errorf("even a program that does nothing cannot run: %s", o.Message)
	}
	return err
}

// try builds a trial afresh, and runs it.
func (b *builder) try(ctx context.Context, t trial, in setting) (outcome, error) {
	p, err := b.build(ctx, t)
	defer p.remove()
	if err != nil {
		return outcome{}, err
	}
	return b.run(ctx, p, in)
}
