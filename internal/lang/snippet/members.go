package snippet

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// screenMembers refuses what some parts use of a package that is allowed only in part.
func (a *assembly) screenMembers(c checked, parts ...*part) *Rejection {
	var named, reached []Diagnostic
	for _, p := range parts {
		for node := range ast.Preorder(p.file) {
			expr, ok := node.(ast.Expr)
			if !ok {
				continue
			}
			name, _ := expr.(*ast.Ident)
			if why := barredMember(c.info.Uses[name]); why != "" {
				named = append(named, a.diagnose(name.Pos(), "%s", why))
			}
			if reached == nil && (opensMemory(c.info.Types[expr].Type) || anyOpensMemory(c.info.Instances[name].TypeArgs)) {
				reached = append(reached, a.diagnose(expr.Pos(), "values of package reflect and unsafe pointers are not allowed"))
			}
		}
	}
	if len(named) > 0 {
		return forbid(named...)
	}
	return forbid(reached...)
}

// barredMember says why an object may not be used, or nothing.
func barredMember(obj types.Object) string {
	if obj == nil || obj.Pkg() == nil {
		return ""
	}
	importPath, name := obj.Pkg().Path(), obj.Name()
	switch members := stdlib.Members(importPath); {
	case importPath == stdlib.Testing && obj.Parent() == obj.Pkg().Scope() && !isForSolversTests(name):
		return "testing." + name + " is not allowed: write Test, Fuzz and Example functions that check behaviour"
	case members == nil:
	case obj.Parent() == obj.Pkg().Scope() && !slices.Contains(members, name):
		return importPath + "." + name + " is not allowed; of package " + importPath + ", snippets may use only " + strings.Join(members, ", ")
	case obj.Parent() == nil && importPath == "os" && !slices.Contains(stdlib.StreamMethods(), name):
		return "the method " + name + " is not allowed; on the standard streams, snippets may call only " + strings.Join(stdlib.StreamMethods(), ", ")
	}
	return ""
}

// opensMemory reports whether a type leads to a reflect.Value or an unsafe.Pointer. Neither can be
// named, but the reflect.Type in an error of encoding/json hands them out, also to type inference.
func opensMemory(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return t.Kind() == types.UnsafePointer
	case *types.Named:
		pkg, name := t.Obj().Pkg(), t.Obj().Name()
		return pkg != nil && pkg.Path() == "reflect" && (name == "Value" || name == "Method") || anyOpensMemory(t.TypeArgs())
	case *types.Signature:
		return opensMemory(t.Params()) || opensMemory(t.Results())
	case *types.Tuple:
		return slices.ContainsFunc(slices.Collect(t.Variables()), func(v *types.Var) bool { return opensMemory(v.Type()) })
	case interface{ Elem() types.Type }:
		return opensMemory(t.Elem())
	}
	return false
}

func anyOpensMemory(list *types.TypeList) bool {
	return list != nil && slices.ContainsFunc(slices.Collect(list.Types()), opensMemory)
}
