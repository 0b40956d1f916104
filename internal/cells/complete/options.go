package complete

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/pathlab-go/pathlab/internal/cells"
)

func (c *checked) options() []Option {
	if c.cursor == nil {
		return nil
	}
	if _, naming := c.info.Defs[c.cursor]; naming {
		return nil // A new name is the learner's to choose.
	}
	switch parent := c.parents[0].(type) {
	case *ast.SelectorExpr:
		if parent.Sel == c.cursor {
			return c.members(parent.X)
		}
	case *ast.BranchStmt:
		return c.labels()
	case *ast.CompositeLit:
		if parent.Type != c.cursor {
			return append(c.fieldsOf(parent), c.inScope()...)
		}
	case *ast.KeyValueExpr:
		literal, ok := c.parents[1].(*ast.CompositeLit)
		if ok && parent.Key == c.cursor && c.fieldsOf(literal) != nil {
			return c.fieldsOf(literal)
		}
	}
	return c.inScope()
}

// labels lists those of the function that the cursor is in, the only one that still has a body.
func (c *checked) labels() (options []Option) {
	for name, object := range c.info.Defs {
		if _, ok := object.(*types.Label); ok {
			options = append(options, Option{Label: name.Name, Type: "text", Detail: "label"})
		}
	}
	return options
}

// members lists what may follow x and a dot.
func (c *checked) members(x ast.Expr) (options []Option) {
	name, _ := x.(*ast.Ident)
	if imported, ok := c.info.Uses[name].(*types.PkgName); ok {
		scope := imported.Imported().Scope()
		for _, member := range scope.Names() {
			if token.IsExported(member) {
				options = append(options, c.option(scope.Lookup(member), nil))
			}
		}
		return options
	}
	t := c.info.TypeOf(x)
	if t == nil {
		return nil
	}
	owners := map[string]types.Type{}
	gather(t, owners, map[types.Type]bool{})
	for member, owner := range owners {
		// Go's own rules then say which of them can be reached from here, and with what type.
		found, _, _ := types.LookupFieldOrMethod(t, true, c.pkg, member)
		if found != nil {
			options = append(options, c.option(found, owner))
		}
	}
	return options
}

// gather notes the type that has each field and method of t, or of what t embeds.
func gather(t types.Type, owners map[string]types.Type, seen map[types.Type]bool) {
	t = pointee(t)
	if seen[t] {
		return
	}
	seen[t] = true
	note := func(member types.Object) {
		if owners[member.Name()] == nil {
			owners[member.Name()] = t
		}
	}
	if named, ok := t.(*types.Named); ok {
		for method := range named.Methods() {
			note(method)
		}
	}
	switch under := t.Underlying().(type) {
	case *types.Interface:
		for method := range under.Methods() {
			note(method)
		}
	case *types.Struct:
		for field := range under.Fields() {
			note(field)
		}
		for field := range under.Fields() {
			if field.Embedded() {
				gather(field.Type(), owners, seen)
			}
		}
	}
}

// pointee returns what t points to, or else t.
func pointee(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}

// fieldsOf lists the fields that a struct literal may set.
func (c *checked) fieldsOf(literal *ast.CompositeLit) (options []Option) {
	t := c.info.TypeOf(literal)
	if t == nil {
		return nil
	}
	structure, ok := pointee(t).Underlying().(*types.Struct)
	if !ok {
		return nil
	}
	for field := range structure.Fields() {
		if field.Exported() || field.Pkg() == c.pkg {
			option := c.option(field, pointee(t))
			option.Boost = 3
			options = append(options, option)
		}
	}
	return options
}

// inScope lists the names that can stand alone at the cursor, the nearest ranked first.
func (c *checked) inScope() (options []Option) {
	add := func(option Option) {
		taken := slices.ContainsFunc(options, func(o Option) bool { return o.Label == option.Label })
		if !taken && option.Label != "main" && !strings.HasPrefix(option.Label, "pathlab") {
			options = append(options, option)
		}
	}
	at := c.cursor.Pos()
	innermost := c.pkg.Scope().Innermost(at)
	for scope := innermost; scope != nil; scope = scope.Parent() {
		for _, name := range scope.Names() {
			if in, object := innermost.LookupParent(name, at); in == scope {
				option := c.option(object, nil)
				if scope != types.Universe {
					option.Boost = 1
				}
				add(option)
			}
		}
	}
	for _, importPath := range cells.UsualPackages() {
		add(packageOption(cells.PackageName(importPath), importPath))
	}
	for keyword := token.BREAK; keyword <= token.VAR; keyword++ {
		add(Option{Label: keyword.String(), Type: "keyword"})
	}
	return options
}

func packageOption(name, importPath string) Option {
	return Option{Label: name, Type: "namespace", Detail: "package", docKey: importPath}
}

// option describes an object, which is a field or method of owner if that is not nil.
func (c *checked) option(object types.Object, owner types.Type) Option {
	o := Option{Label: object.Name(), Detail: types.TypeString(object.Type(), func(p *types.Package) string {
		if p == c.pkg {
			return ""
		}
		return p.Name()
	})}
	switch object := object.(type) {
	case *types.PkgName:
		return packageOption(object.Name(), object.Imported().Path())
	case *types.Func:
		o.Type, o.Detail = "function", strings.TrimPrefix(o.Detail, "func")
	case *types.Builtin:
		o.Type = "function"
	case *types.TypeName:
		o.Type, o.Detail = "type", "type"
	case *types.Var:
		o.Type = "variable"
	default:
		o.Type, o.Detail = "constant", strings.TrimPrefix(o.Detail, "untyped ")
	}
	if strings.Contains(o.Detail, "invalid type") {
		o.Detail = ""
	}
	named, _ := owner.(*types.Named)
	switch {
	case object.Pkg() == nil:
	case named != nil:
		o.docKey = object.Pkg().Path() + "." + named.Obj().Name() + "." + o.Label
	case owner == nil:
		o.docKey = object.Pkg().Path() + "." + o.Label
	}
	return o
}
