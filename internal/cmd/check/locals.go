package check

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
)

// The arguments of exercise.Cases are the test itself, so a notebook's own call of it counts for nothing.
// But a cell may declare its answer under the %%, where only that call sees it. So at the call
// the answer is copied to a variable of the top level, and the shipped cases are run on that.

const cases = "Cases"

// localsTemplate takes the name of the function that holds a cell's statements.
const localsTemplate = `
func pathlabHanding[F any](handOver func(), theirs F) F { handOver(); pathlabShipped(); return theirs }
func main() { %s() }
`

// signaturesIn returns the type of each of the named functions that has no type parameters.
func signaturesIn(declarations string, names []string) map[string]string {
	signatures := map[string]string{}
	file, err := parser.ParseFile(token.NewFileSet(), "", "package main\n"+declarations, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	for _, decl := range file.Decls {
		f, ok := decl.(*ast.FuncDecl)
		if ok && f.Recv == nil && f.Type.TypeParams == nil && slices.Contains(names, f.Name.Name) {
			signatures[f.Name.Name] = types.ExprString(f.Type)
		}
	}
	return signatures
}

// localAnswers lists the answers that a cell declares among its statements.
func (t task) localAnswers(c *cells.Cell) []string {
	statements := spaced(tokens(c.Body))
	return slices.DeleteFunc(slices.Clone(t.needs), func(name string) bool {
		declared := strings.Contains(statements, " "+name+" := ") || strings.Contains(statements, " var "+name+" ")
		return !declared || t.signatures[name] == ""
	})
}

func (own ownCalls) trialOfLocals(p *cells.Program) trial {
	var variables, handOver string
	needs := slices.Clone(own.task.needs)
	for _, name := range own.task.localAnswers(p.Cell) {
		variable := "pathlabLocal_" + name
		variables += fmt.Sprintf("\nvar %s %s", variable, own.task.signatures[name])
		handOver += fmt.Sprintf("%s = %s;", variable, name)
		needs[slices.Index(needs, name)] = variable
	}
	source := own.task.answerOf(p)
	answer := own.callee.ReplaceAllString(source, "${1}pathlabHanding(func() {"+handOver+"}, $2)") + variables
	main := strings.Replace(own.task.mainFor(needs), "\nfunc main() {", "\nfunc pathlabShipped() {", 1)
	return trial{answer, main + fmt.Sprintf(localsTemplate, p.Cell.Main())}
}
