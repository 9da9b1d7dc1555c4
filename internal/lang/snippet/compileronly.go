package snippet

import (
	"go/ast"
	"go/types"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// The compiler's bounds on a type's size, a channel's element and a package-level variable.
const (
	maxTypeSize    = 1 << 50
	maxChannelSize = 1 << 16
	maxGlobalSize  = 2e9
)

// compilerOnlyFaults finds what go/types lets through and the compiler does not.
// Sizes are known only if the types are sound.
func (a *assembly) compilerOnlyFaults(file *ast.File, info *types.Info, sound bool) (faults []Diagnostic) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Body == nil {
				faults = append(faults, a.diagnose(node.Name.Pos(), "missing function body"))
			}
		case *ast.ArrayType:
			if t := info.TypeOf(node); sound && node.Len != nil && isAtLeast(t, maxTypeSize) {
				faults = append(faults, a.diagnose(node.Pos(), "type %s is too large", t))
			}
		case *ast.Ident:
			if v, ok := info.Defs[node].(*types.Var); ok && sound && isOversizedGlobal(v) {
				faults = append(faults, a.diagnose(node.Pos(), "variable %s is too large (>2GB)", v.Name()))
			}
		case *ast.ChanType:
			if sound && isAtLeast(info.TypeOf(node.Value), maxChannelSize) {
				faults = append(faults, a.diagnose(node.Pos(), "channel element type too large (>64kB)"))
			}
		}
		return true
	})
	return faults
}

func isOversizedGlobal(v *types.Var) bool {
	return v.Kind() == types.PackageVar && v.Name() != "_" && isAtLeast(v.Type(), maxGlobalSize+1)
}

func isAtLeast(t types.Type, limit int64) bool {
	if t == nil || !hasKnownSize(t) {
		return false
	}
	size := stdlib.Config().Sizes.Sizeof(t)
	return size < 0 || size >= limit
}

func hasKnownSize(t types.Type) bool {
	if _, ok := types.Unalias(t).(*types.TypeParam); ok {
		return false
	}
	switch u := t.Underlying().(type) {
	case *types.Array:
		return hasKnownSize(u.Elem())
	case *types.Struct:
		for field := range u.Fields() {
			if !hasKnownSize(field.Type()) {
				return false
			}
		}
	}
	return true
}
