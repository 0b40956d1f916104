package cells

import (
	"go/ast"
	"go/types"
	"slices"
)

// Uses is what some code refers to outside itself.
type Uses struct {
	Names map[string]bool
	// Members holds, for each x of an x.Y, its Ys.
	Members map[string][]string
	// keys are those of the Names that stand before a colon, where they may only name a field.
	keys []string
}

// Requires reports whether the code uses a name in a way that only a cell's declaration could explain.
func (u Uses) Requires(name string) bool {
	return u.Names[name] && u.Members[name] == nil && !slices.Contains(u.keys, name) &&
		types.Universe.Lookup(name) == nil
}

func (s source) usesOf(node ast.Node) Uses {
	u := Uses{Names: map[string]bool{}, Members: map[string][]string{}}
	outside := func(expr ast.Expr) (string, bool) {
		name, ok := expr.(*ast.Ident)
		if !ok || name.Name == "_" {
			return "", false
		}
		return name.Name, name.Obj == nil || name.Obj == s.file.Scope.Lookup(name.Name) && name.Obj.Pos() != name.Pos()
	}
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			if x, ok := outside(n.X); ok {
				u.Members[x] = append(u.Members[x], n.Sel.Name)
			}
			ast.Inspect(n.X, visit)
			return false
		case *ast.KeyValueExpr:
			if key, ok := outside(n.Key); ok {
				u.keys = append(u.keys, key)
			}
		case *ast.Ident:
			function, _ := node.(*ast.FuncDecl)
			if name, ok := outside(n); ok && (function == nil || n != function.Name) {
				u.Names[name] = true
			}
		}
		return true
	}
	ast.Inspect(node, visit)
	return u
}
