package assign

import (
	"go/ast"
	"go/token"
	"slices"
)

// withoutUnusedVariables takes out the statements under the %% that declare only what nothing uses.
func withoutUnusedVariables(source string) string {
	t := parse(source)
	mentions := map[any]int{} // by the node that declares the name
	for node := range ast.Preorder(t.file) {
		if name, ok := node.(*ast.Ident); ok && name.Obj != nil && name.Obj.Pos() != name.Pos() {
			mentions[name.Obj.Decl]++
		}
	}
	var unused []ast.Node
	for _, top := range t.statements() {
		ast.Inspect(top, func(node ast.Node) bool {
			goes := isUnused(node, mentions)
			if goes && (unused == nil || t.line(unused[len(unused)-1].End()) < t.line(node.Pos())) {
				unused = append(unused, node)
			}
			return !goes
		})
	}
	shorter := t.withoutStatements(source, unused)
	if shorter == source {
		return source
	}
	return withoutUnusedVariables(shorter) // They may have been all that used some others.
}

// withoutStatements takes out the lines of some statements, which are in order and share none. One stays
// if the source would not be Go without it, as when it shares a line with an if or a for.
func (t *tree) withoutStatements(source string, nodes []ast.Node) string {
	shorter := source
	for _, node := range slices.Backward(nodes) {
		shorter = withoutLines(shorter, t.line(node.Pos()), t.line(node.End()))
	}
	switch half := len(nodes) / 2; {
	case parse(shorter) != nil:
		return shorter
	case half > 0:
		return t.withoutStatements(t.withoutStatements(source, nodes[half:]), nodes[:half])
	}
	return source
}

func isUnused(node ast.Node, mentions map[any]int) bool {
	switch node := node.(type) {
	case *ast.AssignStmt:
		return node.Tok == token.DEFINE && mentions[node] == 0
	case *ast.DeclStmt:
		specs := node.Decl.(*ast.GenDecl).Specs
		return !slices.ContainsFunc(specs, func(spec ast.Spec) bool { return mentions[spec] > 0 })
	}
	return false
}
