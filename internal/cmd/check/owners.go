package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cmd/check/handin"
	"github.com/pathlab-go/pathlab/internal/cmd/check/roster"
)

// A stray is a file that could not be given to one student.
type stray struct{ name, why string }

// findOwners gives each file to its student, or else lists it as a stray.
func (c *class) findOwners(handed []handin.File) {
	for _, s := range c.roster.Students {
		c.students = append(c.students, student{Student: s})
	}
	var lessons []string
	for _, l := range c.key {
		lessons = append(lessons, l.name)
	}
	owners, accounts := make([]roster.Owner, len(handed)), map[int][]string{}
	for i, file := range handed {
		owners[i] = c.roster.Whose(file.Name, lessons)
		for _, student := range owners[i].Candidates {
			if owners[i].Account != "" && !slices.Contains(accounts[student], owners[i].Account) {
				accounts[student] = append(accounts[student], owners[i].Account)
			}
		}
	}
	const useExport = "use the class list that Moodle or Canvas exports, which has their numbers"
	for i, file := range handed {
		owner := owners[i]
		switch {
		case len(owner.Candidates) == 0 && owner.Account != "":
			c.addStray(file, owner, "nobody in the roster has that name and number")
		case len(owner.Candidates) == 0:
			c.addStray(file, owner, "its path holds neither the id nor the name of a student in the roster")
		case len(owner.Candidates) > 1 && owner.Account != "":
			c.addStray(file, owner, "it could be from "+c.listOf(owner.Candidates)+": "+useExport)
		case len(owner.Candidates) > 1:
			c.addStray(file, owner, "it could be from "+c.listOf(owner.Candidates)+": name it by one id")
		case owner.Account != "" && len(accounts[owner.Candidates[0]]) > 1:
			c.addStray(file, owner, "two people of that name handed in, and the roster has one: "+useExport)
		default:
			c.students[owner.Candidates[0]].add(file, owner.Late)
		}
	}
	for i := range c.students {
		c.students[i].noteWhatIsMissing(len(c.strays))
	}
}

func (c *class) addStray(file handin.File, owner roster.Owner, why string) {
	// Data beside the notebooks is nobody's work, but whatever came through an LMS is somebody's.
	if file.Read == nil && owner.Account == "" && !isDocument(file.Name) {
		return
	}
	c.strays = append(c.strays, stray{file.Name, why})
	for _, student := range owner.Candidates {
		c.students[student].note("%s may be theirs, and was not marked", file.Name)
	}
}

func isDocument(name string) bool {
	return mayHoldAnswers(name) || endsInOneOf(name, ".pdf .html .doc .docx .odt")
}

// mayHoldAnswers finds the files in which there may be more than a print of the notebook beside them.
func mayHoldAnswers(name string) bool {
	return endsInOneOf(name, ".go .rar .7z .tar .gz .tgz") || strings.Contains(strings.ToLower(path.Base(name)), "ipynb")
}

func endsInOneOf(name, endings string) bool {
	return slices.Contains(strings.Fields(endings), strings.ToLower(path.Ext(name)))
}

func (c *class) listOf(students []int) string {
	var names []string
	for _, i := range students {
		names = append(names, c.students[i].String())
	}
	return strings.Join(names, " or ")
}

func (s *student) add(file handin.File, late bool) {
	if file.Read == nil {
		s.others = append(s.others, file.Name)
		return
	}
	s.notebooks = append(s.notebooks, file)
	if late {
		s.note("late: %s", file.Name)
	}
}

// unmarked lists the files that are no notebooks, but that the student may have meant to be marked.
func (s student) unmarked() []string {
	return slices.DeleteFunc(slices.Clone(s.others), func(name string) bool {
		return len(s.notebooks) > 0 && !mayHoldAnswers(name)
	})
}

func (s *student) noteWhatIsMissing(strays int) {
	switch {
	case len(s.notebooks) > 0:
		for _, name := range s.unmarked() {
			s.note("%s was not marked: it is neither a notebook nor a zip archive", name)
		}
	case len(s.others) > 0:
		s.note("no notebook, only %s", strings.Join(s.others, ", "))
	case strays > 0:
		s.note("nothing handed in, unless it is among the files that matched nobody")
	default:
		s.note("nothing handed in")
	}
}

func (s *student) note(format string, args ...any) {
	note := fmt.Sprintf(format, args...)
	if !slices.Contains(s.notes, note) {
		s.notes = append(s.notes, note)
	}
}
