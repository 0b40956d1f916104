package cells

import (
	"go/ast"
	"go/token"
	"slices"
)

// A variable that nothing uses still matters if working out its value changes another.
// Without types that can only be judged by the look of the code, which is what this file does.

// mutators are the functions and packages whose calls, as statements, change their first argument.
var mutators = []string{"clear", "copy", "delete", "heap", "maps", "slices", "sort"}

// changingMethod matches the names of methods that both change their receiver and return something,
// as those of a frontier, a reader or a source of random numbers do.
var changingMethod = pattern(
	`^(?i:add|push|pop|insert|remove|delete|set|write|read|scan|next|int|uint|float|norm|perm)([A-Z0-9n]|$)`)

// changedBy returns what a node itself may change.
func changedBy(node ast.Node) []ast.Expr {
	switch n := node.(type) {
	case *ast.AssignStmt:
		return n.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{n.X}
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			return []ast.Expr{n.X}
		}
	case *ast.CallExpr:
		method, ok := n.Fun.(*ast.SelectorExpr)
		if !ok || changingMethod().MatchString(method.Sel.Name) { // A function in a variable may hold state too.
			return []ast.Expr{n.Fun}
		}
	case *ast.ExprStmt:
		call, ok := n.X.(*ast.CallExpr)
		if !ok {
			break
		}
		root, named := rootOf(call.Fun).(*ast.Ident)
		switch {
		case named && slices.Contains(mutators, root.Name):
			return call.Args[:min(1, len(call.Args))]
		case named && root != call.Fun: // A method whose result is dropped is called for its effect.
			return []ast.Expr{call.Fun}
		}
	}
	return nil
}

// rootOf returns the a of a.b[i].c.
func rootOf(expr ast.Expr) ast.Expr {
	for {
		switch e := ast.Unparen(expr).(type) {
		case *ast.SelectorExpr:
			expr = e.X
		case *ast.IndexExpr:
			expr = e.X
		case *ast.StarExpr:
			expr = e.X
		default:
			return e
		}
	}
}

// isInParameter reports whether an expression is a part of what a function was passed.
func isInParameter(expr ast.Expr) bool {
	root, ok := rootOf(expr).(*ast.Ident)
	if !ok || root == expr || root.Obj == nil {
		return false
	}
	_, isParameter := root.Obj.Decl.(*ast.Field)
	return isParameter
}
