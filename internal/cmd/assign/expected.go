package assign

import (
	"errors"
	"fmt"
	"go/ast"
	"regexp"
	"slices"
	"strings"
)

const sealedWant = "exercise.Sealed"

// withoutExpectedValues returns a cell's source with each Want sealed, and without the statements that only those used.
func (h *handout) withoutExpectedValues(index int, source string) (string, error) {
	t := parse(source)
	if t == nil {
		if strings.Contains(source, "exercise.") && source != h.original.Cells[index].Source {
			return "", errors.New("it is no longer Go without its marked lines: put the markers round whole statements")
		}
		return source, nil
	}
	wants, answers := t.expectedValues()
	var written []string // the local variables that hold an expected value as it was typed
	for _, value := range slices.Concat(wants, answers) {
		isWant := slices.Contains(wants, value)
		for node := range ast.Preorder(value) {
			name, ok := node.(*ast.Ident)
			if ok && isWant && slices.Contains(h.answers, name.Name) {
				return "", fmt.Errorf("a Want uses %s, so it would agree with any student's code", name)
			}
		}
		switch root := rootOf(value.(ast.Expr)); {
		case root == nil:
		case root.Obj == nil || root.Obj == t.file.Scope.Lookup(root.Name):
			h.secrets[root.Name] = index
		case isWant && !t.isComputed(root) && !t.isAlsoTheInput(value):
			written = append(written, root.Name)
		}
	}
	if h.emptied[index] || len(wants) == 0 && source == h.original.Cells[index].Source {
		return source, nil
	}
	source = t.replace(wants, sealedWant)
	if parse(source) == nil {
		return "", errors.New("a Want holds a case of its own")
	}
	source = withoutUnusedVariables(source)
	for node := range ast.Preorder(parse(source).file) {
		if name, ok := node.(*ast.Ident); ok && name.Obj != nil && slices.Contains(written, name.Name) {
			return "", secretError(name.Name)
		}
	}
	return source, nil
}

func secretError(name string) error {
	return fmt.Errorf("students would see the expected value in %s, which other code needs: write the value itself "+
		"after Want: or in game.Ask, or put the case between // BEGIN HIDDEN TESTS and // END HIDDEN TESTS", name)
}

// expectedValues returns the Want of each exercise.Case, and the answer of each game.Ask.
func (t *tree) expectedValues() (wants, answers []ast.Node) {
	isCase := map[ast.Expr]bool{} // A literal inside another need not say its type.
	mentionsCase := strings.Contains(t.source, "exercise.")
	for node := range ast.Preorder(t.file) {
		switch node := node.(type) {
		case *ast.CompositeLit:
			holdsCases := node.Type != nil && strings.HasSuffix(t.text(node.Type), "exercise.Case")
			for _, element := range node.Elts {
				pair, keyed := element.(*ast.KeyValueExpr)
				if keyed && t.text(pair.Key) == "Want" && (holdsCases || isCase[node]) {
					wants = append(wants, pair.Value)
				} else if keyed {
					element = pair.Value
				}
				inner, ok := element.(*ast.CompositeLit)
				isCase[element] = ok && holdsCases && inner.Type == nil
			}
		case *ast.AssignStmt:
			field, ok := node.Lhs[0].(*ast.SelectorExpr)
			if ok && mentionsCase && field.Sel.Name == "Want" && len(node.Rhs) == 1 {
				wants = append(wants, node.Rhs[0])
			}
		case *ast.CallExpr:
			if isMember(node.Fun, "game", "Ask") && len(node.Args) > 1 {
				answers = append(answers, node.Args[1])
			}
		}
	}
	slices.SortFunc(wants, func(a, b ast.Node) int { return int(a.Pos() - b.Pos()) })
	return wants, answers
}

// rootOf returns the variable that an expression is or is a part of, or nil if it works something out.
func rootOf(expr ast.Expr) *ast.Ident {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr
	case *ast.ParenExpr:
		return rootOf(expr.X)
	case *ast.SelectorExpr:
		return rootOf(expr.X)
	case *ast.IndexExpr:
		return rootOf(expr.X)
	case *ast.CallExpr:
		conversion, ok := expr.Fun.(*ast.Ident)
		if ok && len(expr.Args) == 1 && slices.Contains([]string{"int", "float64", "string", "any"}, conversion.Name) {
			return rootOf(expr.Args[0])
		}
	}
	return nil
}

// computed matches the declaration of a variable whose value comes from a call, and so is not there to be read.
var computed = regexp.MustCompile(`^[^=]*=\s*[\w.]+\(`)

func (t *tree) isComputed(name *ast.Ident) bool {
	declaration, ok := name.Obj.Decl.(ast.Node)
	return ok && computed.MatchString(t.text(declaration))
}

// isAlsoTheInput reports whether the learner's code is handed the very value that it should return.
func (t *tree) isAlsoTheInput(want ast.Node) (found bool) {
	ast.Inspect(t.file, func(node ast.Node) bool {
		if node == nil || want.Pos() < node.Pos() || node.End() < want.End() {
			return false
		}
		if literal, ok := node.(*ast.CompositeLit); ok {
			found = found || slices.ContainsFunc(literal.Elts, func(element ast.Expr) bool {
				pair, keyed := element.(*ast.KeyValueExpr)
				return keyed && t.text(pair.Key) == "Got" && t.holds(pair.Value, t.text(want))
			})
		}
		return true
	})
	return found
}

func (t *tree) holds(root ast.Node, text string) bool {
	for node := range ast.Preorder(root) {
		if call, ok := node.(*ast.CallExpr); ok {
			if slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return t.text(arg) == text }) {
				return true
			}
		}
	}
	return false
}
