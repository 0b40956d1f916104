package check

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
	"github.com/pathlab-go/pathlab/internal/notebook"
)

// A check takes from the learner's notebook only what it must. All else that it uses, such as a map or a
// helper, comes from the original under another name, so that no edit of the learner's copy can change it.

// learnersNames lists what must come from the learner's notebook: the answers, the types
// that pass between those and a check, and the variables through which they could talk.
func learnersNames(nb *notebook.Notebook, code []*cells.Cell) (names []string) {
	for _, cell := range nb.Cells {
		names = append(names, cell.Answers()...)
	}
	for _, d := range cells.Behind(code, names, nil) {
		if d.Keyword == token.TYPE {
			names = append(names, d.Names...)
		}
	}
	for _, c := range code { // A stub calls nothing yet, but an answer may call any helper.
		for _, d := range c.Declarations() {
			names = append(names, d.Changes...)
		}
	}
	return names
}

// helpersVariables returns the variables that a function assigns to and no model answer uses, each with those
// functions. `pathlab assign` may leave them out of the copies, as it does a count that only a hidden test keeps.
func helpersVariables(nb *notebook.Notebook, code []*cells.Cell) map[string][]string {
	changers := map[string][]string{}
	for _, c := range code {
		for _, d := range c.Declarations() {
			for _, variable := range d.Changes {
				changers[variable] = append(changers[variable], d.Names...)
			}
		}
	}
	if len(changers) == 0 {
		return nil
	}
	solved, answers := slices.Clone(code), []string{}
	for i, cell := range nb.Cells {
		answers = append(answers, cell.Answers()...)
		if model, err := nb.Solution(i); cell.IsExercise() && err == nil {
			solved = append(solved, cells.Parse(model, i+1))
		}
	}
	for _, d := range cells.Behind(solved, answers, nil) {
		for _, name := range d.Names {
			delete(changers, name)
		}
	}
	return changers
}

// fittedTo returns the task with the original's variable in place of each that a notebook was not given.
// One of the same name is the learner's own, unless it comes with a helper that assigns to it.
func (t task) fittedTo(s submission) (task, error) {
	var withheld []string
	for variable, changers := range t.variables {
		if len(s.lacks([]string{variable})) > 0 || len(s.lacks(changers)) == len(changers) {
			withheld = append(withheld, variable)
		}
	}
	if !slices.ContainsFunc(t.needs, func(name string) bool { return slices.Contains(withheld, name) }) {
		return t, nil
	}
	return t.withholding(withheld)
}

// These begin the new names of the original's declarations, and of those of the learner's that are in the check's way.
const givenPrefix, ownPrefix = "pathlabGiven_", "pathlabOwn_"

// asWritten takes the prefixes out of a message.
var asWritten = strings.NewReplacer(givenPrefix, "", ownPrefix, "")

// outsideNames lists the names that a file uses and does not declare, such as those of packages and builtins.
func outsideNames(file string) (names []string, err error) {
	parsed, err := parser.ParseFile(token.NewFileSet(), "", file, 0)
	if err != nil {
		return nil, err
	}
	for _, name := range parsed.Unresolved {
		names = append(names, name.Name)
	}
	return names, nil
}

// answerOf returns a program's source, in which a learner's own max or list does not hide the check's.
func (t task) answerOf(p *cells.Program) string {
	isNeeded := func(name string) bool { return slices.Contains(p.Needs, name) }
	inTheWay := slices.DeleteFunc(slices.Clone(t.outside), isNeeded)
	source, err := setApart(p.Source, ownPrefix, inTheWay)
	if err != nil {
		return p.Source // The compiler says what is wrong with it.
	}
	return source
}

// setApart puts a prefix on those of the names that a file declares, wherever it refers to them.
func setApart(file, prefix string, names []string) (string, error) {
	positions := token.NewFileSet()
	parsed, err := parser.ParseFile(positions, "", file, 0)
	if err != nil {
		return "", err
	}
	isRenamed := func(name *ast.Ident) bool {
		return name.Obj != nil && name.Obj == parsed.Scope.Lookup(name.Name) && slices.Contains(names, name.Name)
	}
	var offsets []int
	fields := map[ast.Expr]bool{} // The parser takes a field's name in a literal for anything else of that name.
	for node := range ast.Preorder(parsed) {
		switch node := node.(type) {
		case *ast.CompositeLit:
			_, isMap := node.Type.(*ast.MapType)
			_, isArray := node.Type.(*ast.ArrayType)
			for _, element := range node.Elts {
				if pair, keyed := element.(*ast.KeyValueExpr); keyed && !isMap && !isArray {
					fields[pair.Key] = true
				}
			}
		case *ast.Ident:
			if !fields[node] && isRenamed(node) {
				offsets = append(offsets, positions.PositionFor(node.Pos(), false).Offset)
			}
		}
	}
	slices.Sort(offsets)
	for _, offset := range slices.Backward(offsets) {
		file = file[:offset] + prefix + file[offset:]
	}
	return file, nil
}
