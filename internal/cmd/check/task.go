package check

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/cmd/check/original"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// A task is an exercise as its author set it.
type task struct {
	lesson, id string
	points     notebook.Points
	// call is the call of the check, and main the file that makes it, with all that it takes from the original.
	call, main string
	// declared lists the names that the original notebook declares. needs are those that the check
	// takes from the learner's notebook, and answers are the ones among them that the learner writes.
	declared, needs, answers []string
	// outside lists the packages and builtins that main names.
	outside []string
	// stub is what that cell declares before the learner has touched it.
	stub string
	// stubIsToDo says that none of the stub's functions does anything but panic(exercise.ToDo).
	stubIsToDo bool
	// signatures holds the type of each answer that is a plain function, by its name.
	signatures map[string]string
	// variables are the notebook's [helpersVariables], and withholding reads the task again for a copy that lacks some.
	variables   map[string][]string
	withholding func(variables []string) (task, error)
}

// readTask reads the exercise in nb.Cells[index]. Code is the notebook's.
// The check takes the withheld variables from there, and not from the learner.
func readTask(nb *notebook.Notebook, code []*cells.Cell, index int, withheld ...string) (t task, err error) {
	cell := nb.Cells[index]
	history := original.History(code, index)
	stub, err := cell.WithoutRegions()
	if err := cmp.Or(err, history[len(history)-1].Err); err != nil {
		return t, err
	}
	blank := cells.Parse(stub, 0)
	t.id, t.stub, t.stubIsToDo = cell.ExerciseID(), withoutLayout(blank.Head), isAllToDo(blank.Declarations())
	t.signatures = signaturesIn(blank.Head, cell.Answers())
	if t.id == "" && cell.HoldsSolution() {
		return t, errors.New("an exercise needs its solution in a function, above the %%")
	}
	if t.id == "" {
		return t, errors.New("an exercise needs a solution, between // BEGIN SOLUTION and // END SOLUTION")
	}
	t.points, err = cell.Points()
	if err != nil {
		return t, err
	}
	statements, uses, err := original.CheckOf(code, index).Statements()
	if err != nil {
		return t, err
	}
	last := len(statements) - 1
	if last < 0 || !notebook.IsCheck(statements[last]) {
		return t, errors.New("an exercise must end with a %% line and a check, such as exercise.Cases(…)")
	}
	t.call = statements[last]
	imports := map[string]string{}
	for _, c := range history {
		maps.Copy(imports, c.Imports())
		t.declared = append(t.declared, c.Names()...)
	}
	t.variables = helpersVariables(nb, history)
	t.withholding = func(variables []string) (task, error) { return readTask(nb, code, index, variables...) }
	theirs := slices.DeleteFunc(learnersNames(nb, history), func(name string) bool {
		return slices.Contains(withheld, name)
	})
	given := cells.Behind(history, uses.All(), theirs)
	uses = original.Join(uses, given)
	for _, name := range uses.All() {
		unwritten := uses.Requires(name) && !slices.Contains(t.declared, name) // It does not even have a stub.
		if unwritten || slices.Contains(theirs, name) && slices.Contains(t.declared, name) {
			t.needs = append(t.needs, name)
		}
		if unwritten || slices.Contains(cell.Answers(), name) {
			t.answers = append(t.answers, name)
		}
	}
	preamble := t.importLines(uses.Members, imports)
	var givenNames []string
	for _, d := range given {
		preamble += d.Text + "\n"
		givenNames = append(givenNames, d.Names...)
	}
	main := fmt.Sprintf(mainTemplate, preamble, strings.Join(statements[:last], "\n"), t.call)
	t.outside, err = outsideNames(main)
	if err != nil {
		return t, err
	}
	t.outside = slices.DeleteFunc(t.outside, func(name string) bool { return slices.Contains(t.needs, name) })
	t.main, err = setApart(main, givenPrefix, givenNames)
	return t, err
}

func isAllToDo(declarations []cells.Declaration) bool {
	functions := slices.DeleteFunc(declarations, func(d cells.Declaration) bool { return d.Keyword != token.FUNC })
	return len(functions) > 0 && !slices.ContainsFunc(functions, func(d cells.Declaration) bool {
		return !strings.HasSuffix(spaced(tokens(d.Text)), " { panic ( exercise.ToDo ) }")
	})
}

func withoutLayout(text string) string { return strings.Join(strings.Fields(text), " ") }

// isIn reports whether a cell is the task's. One that was pasted as text has no id, but still calls the check.
func (t task) isIn(cell *notebook.Cell) bool {
	id := cell.ExerciseID()
	return cell.Type == notebook.Code && (id == t.id || id == "" && strings.Contains(cell.Source, t.call))
}

// isAnsweredIn goes by the text, so that it also finds an answer that does not parse.
func (t task) isAnsweredIn(c *cells.Cell) bool {
	return slices.ContainsFunc(t.answers, func(name string) bool {
		return strings.Contains(c.Head, name) &&
			regexp.MustCompile(`\b((func|type|var) |func ?\((\w+ )?\*?)`+name+`\b`).MatchString(withoutLayout(c.Head))
	})
}

// needsIn returns what the check needs at each place where the statements call it.
// A learner may call it on a function of another name, such as myBFS2, that is their own.
func (t task) needsIn(statements string) (all [][]string) {
	call, words := tokens(t.call), tokens(statements)
	for start := range len(words) - len(call) + 1 {
		needs, same := slices.Clone(t.needs), true
		for i := 0; i < len(call) && same; i++ {
			word := words[start+i].text
			theirs := token.IsIdentifier(word) && !slices.Contains(t.declared, word)
			if theirs && slices.Contains(t.answers, call[i].text) {
				needs[slices.Index(t.needs, call[i].text)] = word
			} else {
				same = word == call[i].text
			}
		}
		if same {
			all = append(all, needs)
		}
	}
	return all
}

// renamedIn is needsIn for exercise.Cases, whose call differs in a student's copy, and need not name the answer.
// If a cell has the check's title but not an answer's name, each of the learner's own names in it may stand for that.
func (t task) renamedIn(s submission, c *cells.Cell) (all [][]string) {
	call, words := tokens(t.call), tokens(c.Body)
	if call[2].text != cases || !strings.Contains(spaced(words), spaced(call[:5])) { // exercise . Cases ( "title"
		return nil
	}
	var named []string
	for _, word := range words {
		if token.IsIdentifier(word.text) && !slices.Contains(named, word.text) {
			named = append(named, word.text)
		}
	}
	undeclared := s.lacks(named)
	for i, need := range t.needs {
		if !slices.Contains(t.answers, need) || slices.Contains(named, need) {
			continue
		}
		for _, name := range named {
			if !slices.Contains(undeclared, name) && !slices.Contains(t.declared, name) {
				all = append(all, slices.Replace(slices.Clone(t.needs), i, i+1, name))
			}
		}
	}
	return all
}

// mainFor returns the check as it was shipped, with these names in place of the task's needs.
func (t task) mainFor(needs []string) string {
	code := t.main
	for _, word := range slices.Backward(tokens(code)) {
		if i := slices.Index(t.needs, word.text); i >= 0 {
			code = code[:word.offset] + needs[i] + code[word.offset+len(word.text):]
		}
	}
	return code
}

// importLines writes the imports of the check. They are its author's, whatever the learner's notebook imports.
func (t task) importLines(members map[string][]string, imports map[string]string) string {
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(members)) {
		path := cmp.Or(imports[name], cells.ImportPath(name, members[name]))
		if path != "" && !slices.Contains(t.declared, name) {
			fmt.Fprintf(&lines, "import %s %q\n", name, path)
		}
	}
	return lines.String()
}
