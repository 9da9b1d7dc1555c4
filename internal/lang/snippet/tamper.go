package snippet

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

const sharedWithTests = ", which is shared with the problem's own code"

// tamperGuard finds where a snippet could change state that it shares with the author's code.
type tamperGuard struct {
	*assembly
	checked
	// imported are the packages that the author's code imports, and fixed its variables that may only be read.
	imported, fixed nameSet
}

func (g tamperGuard) screen(user *part) *Rejection {
	var faults []Diagnostic
	lent := map[*ast.Ident]bool{}
	for node := range ast.Preorder(user.file) {
		for _, target := range writtenBy(node) {
			for _, name := range namesOnPath(target) {
				if v, ok := g.info.Uses[name].(*types.Var); ok && g.isFixed(v) {
					faults = append(faults, g.diagnose(name.Pos(), "cannot change or take the address of %s"+sharedWithTests, fullName(v)))
				}
			}
		}
		if why := g.misuse(node, lent); why != "" {
			faults = append(faults, g.diagnose(node.Pos(), "%s"+sharedWithTests, why))
		}
	}
	return forbid(faults...)
}

func (g tamperGuard) isFixed(v *types.Var) bool {
	return v.Pkg() != nil && v.Parent() == v.Pkg().Scope() && (v.Pkg() != g.pkg || g.fixed[v.Name()])
}

// misuse says what a node could change without naming it in an assignment, or nothing.
// lent collects the names that are only passed to the library, which changes no table.
func (g tamperGuard) misuse(node ast.Node, lent map[*ast.Ident]bool) string {
	switch node := node.(type) {
	case *ast.CallExpr:
		if callee := g.objectOf(node.Fun); callee != nil && readsTables(callee) {
			for _, arg := range node.Args {
				if call, ok := arg.(*ast.CallExpr); ok {
					arg = call.Fun
				}
				if names := namesOnPath(arg); len(names) > 0 {
					lent[names[len(names)-1]] = true
				}
			}
		}
	case *ast.StarExpr:
		if held := g.info.Types[node]; held.IsValue() {
			return sealed(held.Type)
		}
	case *ast.Ident:
		if args := g.info.Instances[node].TypeArgs; args != nil {
			for arg := range args.Types() {
				if why := sealed(arg); why != "" {
					return why
				}
			}
		}
		if obj := g.info.Uses[node]; obj != nil && !lent[node] && g.leadsToSharedState(obj) {
			return "cannot use " + fullName(obj) + " in this way: it could change the state of its package"
		}
	}
	return ""
}

func (g tamperGuard) objectOf(expr ast.Expr) types.Object {
	if names := namesOnPath(expr); len(names) > 0 {
		return g.info.Uses[names[len(names)-1]]
	}
	return nil
}

func readsTables(callee types.Object) bool {
	_, isFunc := callee.(*types.Func)
	return isFunc && callee.Pkg() != nil && slices.Contains([]string{"unicode", "strings", "bytes", "hash/crc32", "hash/crc64"}, callee.Pkg().Path())
}

// leadsToSharedState picks out the default logger and the library's tables, where the author's code depends on them.
func (g tamperGuard) leadsToSharedState(obj types.Object) bool {
	if obj.Pkg() == nil || obj.Parent() != obj.Pkg().Scope() {
		return false
	}
	_, isVariable := obj.(*types.Var)
	switch importPath, name := obj.Pkg().Path(), obj.Name(); importPath {
	case "log":
		return g.imported[importPath] && (strings.HasPrefix(name, "Set") || name == "Default" || name == "Writer")
	case "unicode":
		return isVariable && (g.imported[importPath] || slices.Contains(tablesBehindStrings, name))
	case "hash/crc32", "hash/crc64":
		return g.imported[importPath] && (isVariable || name == "MakeTable")
	}
	return false
}

// tablesBehindStrings lead to those by which package strings changes case and finds spaces.
var tablesBehindStrings = []string{"CaseRanges", "Properties", "White_Space", "Space"}

// sealed refuses a value of a type whose pointers the library shares: through one, what it points to could be overwritten.
func sealed(t types.Type) string {
	for _, shared := range [][2]string{{"os", "File"}, {"time", "Location"}, {"log", "Logger"}, {"encoding/base64", "Encoding"}} {
		if pkg, err := stdlib.Import(shared[0]); err == nil && t.Underlying() == pkg.Scope().Lookup(shared[1]).Type().Underlying() {
			return "cannot copy or overwrite a " + pkg.Name() + "." + shared[1]
		}
	}
	return ""
}

func fullName(obj types.Object) string {
	if obj.Pkg().Name() == "main" {
		return obj.Name()
	}
	return obj.Pkg().Name() + "." + obj.Name()
}
