package check

import (
	"context"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pathlab-go/pathlab/internal/cli"
	"github.com/pathlab-go/pathlab/internal/cmd/check/handin"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/cmd/check/roster"
	"github.com/pathlab-go/pathlab/internal/env/course"
	"github.com/pathlab-go/pathlab/internal/files"
)

// classFlags are those that mark by the student, and not by the notebook.
type classFlags struct {
	roster, gradebook, feedback string
	oneCopy                     bool
}

func (f *classFlags) declare(flags *flag.FlagSet) {
	flags.StringVar(&f.roster, "roster", "", "mark each student in this CSV `file` of names and ids")
	flags.StringVar(&f.gradebook, "gradebook", "", "with --roster, save a row for each student in this CSV `file`")
	flags.StringVar(&f.feedback, "feedback", "", "with --roster, write a page for each student in this `folder`")
	flags.BoolVar(&f.oneCopy, "one-copy", false, "with --roster, the class shares a copy that was assigned without one")
}

// validate finds what it can before any time is spent on marking.
func (f classFlags) validate(named []string, byNotebook bool) (err error) {
	switch {
	case f.roster == "" && (f.gradebook+f.feedback != "" || f.oneCopy):
		return cli.BadInput("--gradebook, --feedback and --one-copy need --roster, a CSV file of names and ids")
	case f.roster != "" && byNotebook:
		return cli.BadInput("--json, --csv and --solutions report by the notebook: with --roster, use --gradebook")
	case f.roster != "" && len(named) == 0:
		return cli.BadInput("name the folder or zip archive that holds the students' notebooks")
	case f.gradebook != "" && !strings.EqualFold(filepath.Ext(f.gradebook), ".csv"):
		return cli.BadInput("--gradebook needs a file whose name ends in .csv, not %q", f.gradebook)
	case f.gradebook != "" && f.feedback != "" && isInside(f.gradebook, f.feedback):
		return cli.BadInput("--gradebook is inside --feedback, whose files are for the students: put it elsewhere")
	case f.gradebook != "":
		err = files.MayReplace(f.gradebook)
	}
	if err == nil && f.feedback != "" {
		err = files.MayReplaceFolder(f.feedback)
	}
	return cli.WithStatus(cli.StatusBadInput, err)
}

func (f classFlags) run(
	ctx context.Context, env cli.Env, shipped course.Content, own []original.Original, named []string,
	limit time.Duration,
) error {
	r, err := roster.Read(f.roster)
	if err != nil {
		return cli.WithStatus(cli.StatusBadInput, err)
	}
	var handed handin.List
	defer handed.Close()
	for _, path := range named {
		if err := handed.Add(path); err != nil {
			return cli.WithStatus(cli.StatusBadInput, err)
		}
	}
	c, err := newClass(ctx, shipped, own, r, handed.Files)
	if err != nil {
		return err
	}
	if err := c.chooseSeeds(f.oneCopy); err != nil {
		return err
	}
	b, err := newBuilder(ctx, shipped, limit)
	if err != nil {
		return err
	}
	defer b.close()
	if err := c.setPapers(ctx, b); err != nil {
		return err
	}
	if err := c.markAll(ctx, env, b); err != nil {
		return err
	}
	if _, err := fmt.Fprint(env.Stdout, c.summary()); err != nil {
		return err
	}
	if f.gradebook != "" {
		err = files.Replace(f.gradebook, encodeCSV(c.gradebook()))
	}
	if err == nil && f.feedback != "" {
		err = files.ReplaceFolder(f.feedback, c.writeFeedback)
	}
	return err
}

// A class is a roster, what it was set, and how each student stands.
type class struct {
	roster   *roster.Roster
	key      key
	papers   []paper   // one for each lesson of the key
	students []student // in the roster's order
	strays   []stray
	// byToken gives the student who has the id that each stamp stands for.
	byToken map[string]*roster.Student
}

// newClass reads each student's files. Without originals, the class owes each shipped lesson that anybody handed in.
func newClass(
	ctx context.Context, shipped course.Content, own []original.Original, r *roster.Roster, handed []handin.File,
) (*class, error) {
	originals, err := own, error(nil)
	if own == nil {
		originals, err = original.Shipped(shipped)
	}
	if err != nil {
		return nil, err
	}
	c := &class{roster: r}
	c.key, err = readKey(originals)
	if err != nil {
		return nil, err
	}
	c.findOwners(handed)
	err = inParallel(ctx, len(c.students), func(_ context.Context, i int) error { return c.students[i].readNotebooks() })
	if err != nil {
		return nil, err
	}
	if own == nil {
		c.key = slices.DeleteFunc(c.key, func(l lesson) bool {
			return !slices.ContainsFunc(c.students, func(s student) bool { return slices.ContainsFunc(s.copies, l.isIn) })
		})
	}
	if len(c.key) == 0 {
		return nil, cli.BadInput("no student's notebook is one of the course's lessons: give your original to --key")
	}
	return c, nil
}

// markAll marks several students at a time, and prints a line for each as it is done.
func (c *class) markAll(ctx context.Context, env cli.Env, b *builder) error {
	var mu sync.Mutex
	done := 0
	return inParallel(ctx, len(c.students), func(ctx context.Context, i int) error {
		s := &c.students[i]
		if err := c.mark(ctx, b, s); err != nil {
			return machineFault(s.String(), err)
		}
		mu.Lock()
		defer mu.Unlock()
		done++
		cli.Printf(env.Stderr, "[%d/%d] %s: %s of %s\n", done, len(c.students), printable(s.String()),
			pointsText(s.total()), pointsText(s.outOf()))
		return nil
	})
}

// summary ends the run with all that needs the teacher's eye.
func (c *class) summary() string {
	var text strings.Builder
	handedIn := 0
	for _, s := range c.students {
		if len(s.notebooks) > 0 {
			handedIn++
		}
		for _, note := range s.notes {
			fmt.Fprintln(&text, printable("! "+s.String()+": "+note))
		}
	}
	for _, s := range c.strays {
		fmt.Fprintln(&text, printable("? "+s.name+" was not marked: "+s.why))
	}
	fmt.Fprintf(&text, "Students with a notebook: %d of %d. Files that matched nobody: %d.\n",
		handedIn, len(c.students), len(c.strays))
	return text.String()
}
