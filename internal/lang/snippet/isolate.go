package snippet

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// keepApart renames whatever the snippet declares or imports under a reserved
// name. The snippet means what it meant, and the tests' len is still Go's.
func (a *assembly) keepApart(user *part, alone checked, reserved nameSet) (*part, *Rejection) {
	suffix := "_" + a.prefix
	renamed := map[types.Object]bool{}
	for _, name := range declared(user.file) {
		if reserved[name.Name] {
			renamed[alone.info.Defs[name]] = true
		}
	}
	// An embedded field has its type's name.
	for name, obj := range alone.info.Defs {
		if field, ok := obj.(*types.Var); ok && field.Embedded() && renamed[alone.info.Uses[name]] {
			renamed[field] = true
		}
	}
	var edits gosource.Edits
	qualifiers := map[*types.Package]string{}
	for _, spec := range user.file.Imports {
		imported := alone.info.PkgNameOf(spec)
		if imported == nil || !slices.ContainsFunc(namesBroughtBy(spec), func(name string) bool { return reserved[name] }) {
			continue
		}
		alias := imported.Name() + suffix
		if imported.Name() == "." {
			alias = "dot" + strconv.Itoa(len(qualifiers)) + suffix
			qualifiers[imported.Imported()] = alias + "."
		}
		renamed[imported] = true
		if spec.Pos().IsValid() {
			edits.Replace(user.offset(spec.Pos()), user.offset(spec.Path.Pos()), alias+" ")
		} else {
			spec.Name = ast.NewIdent(alias)
		}
	}
	eachName(user.file, func(name *ast.Ident, selected bool) {
		switch obj := origin(alone.info.ObjectOf(name)); {
		case obj == nil:
		case renamed[obj]:
			edits.Insert(user.offset(name.End()), suffix)
		case !selected && qualifiers[obj.Pkg()] != "" && obj.Parent() == obj.Pkg().Scope():
			edits.Insert(user.offset(name.Pos()), qualifiers[obj.Pkg()])
		}
	})
	return a.parse(user.addedImports() + edits.Apply(user.body))
}

// eachName visits the identifiers outside imports, and says which follow a dot.
func eachName(root ast.Node, visit func(name *ast.Ident, selected bool)) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ImportSpec:
			return false
		case *ast.SelectorExpr:
			eachName(node.X, visit)
			visit(node.Sel, true)
			return false
		case *ast.Ident:
			visit(node, false)
		}
		return true
	})
}

// origin gives the declared field or method for one of an instantiated type.
func origin(obj types.Object) types.Object {
	switch obj := obj.(type) {
	case *types.Var:
		return obj.Origin()
	case *types.Func:
		return obj.Origin()
	}
	return obj
}
