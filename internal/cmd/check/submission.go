package check

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check/handin"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// A submission is a notebook to be graded.
type submission struct {
	// The cells have neither outputs nor attachments, so that a whole class fits in memory.
	*notebook.Notebook
	path string
	code []*cells.Cell
	// showsSolved holds the numbers of the cells whose outputs said so. Anybody can edit those, so it is only a guide.
	showsSolved map[int]bool
	// setting is where and for whom its answers are run.
	setting setting
	// solutions says that the model answers have been put in the exercises' cells.
	solutions bool
}

// readSubmission reads a notebook whose answers are run in its own folder.
func readSubmission(path string, solutions bool) (submission, error) {
	if handin.IsArchive(path) {
		return submission{}, fmt.Errorf("%s is a zip archive: give --roster too, or unpack it", path)
	}
	s, err := parseSubmission(handin.File{Name: path, Read: func() ([]byte, error) { return handin.ReadFile(path) }})
	if err == nil && solutions {
		s, err = s.withSolutions()
	}
	s.setting.dir = filepath.Dir(path)
	return s, err
}

func parseSubmission(file handin.File) (s submission, err error) {
	data, err := file.Read()
	if err != nil {
		return s, fmt.Errorf("cannot read %s: %w", file.Name, err)
	}
	nb, err := notebook.Parse(data)
	if err != nil {
		return s, fmt.Errorf("%s: %w", file.Name, err)
	}
	s = submission{Notebook: nb, path: file.Name, code: original.Code(nb), showsSolved: map[int]bool{}}
	for i, cell := range nb.Cells {
		s.showsSolved[i+1] = slices.ContainsFunc(cell.Outputs, saysSolved)
		nb.Cells[i] = &notebook.Cell{Type: cell.Type, ID: cell.ID, Source: cell.Source, Metadata: cell.Metadata}
	}
	return s, nil
}

func saysSolved(output notebook.Output) bool {
	text, _ := output.Data["text/plain"].(string)
	return strings.HasPrefix(text, "Solved")
}

func (s submission) saved(c *cells.Cell) *notebook.Cell { return s.Cells[c.Number-1] }

// lacks returns those of the names that no cell declares.
func (s submission) lacks(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc(s.code, func(c *cells.Cell) bool { return slices.Contains(c.Names(), name) })
	})
}

// withSolutions puts each model answer in its exercise's cell.
func (s submission) withSolutions() (_ submission, err error) {
	nb := s.Notebook
	for i, cell := range nb.Cells {
		if cell.IsExercise() {
			cell.Source, err = nb.Solution(i)
			if err != nil {
				return s, fmt.Errorf("%s: %w", s.path, err)
			}
		}
	}
	s.code, s.showsSolved, s.solutions = original.Code(nb), nil, true
	return s, nil
}

// isMachineFault tells a file that cannot be read just now from one that is no good.
func isMachineFault(err error) bool {
	errno, _ := errors.AsType[syscall.Errno](err)
	faults := []syscall.Errno{syscall.EIO, syscall.EMFILE, syscall.ENFILE, syscall.ENOMEM, syscall.ESTALE}
	return slices.Contains(faults, errno)
}

func machineFault(place string, err error) error {
	return fmt.Errorf("a fault of this machine stopped the check at %s, so no marks are saved: %w", printable(place), err)
}
