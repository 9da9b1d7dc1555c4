package capture

import (
	"go/ast"
	"go/types"
)

// Traits are the facts about a function's own statements, leaving out its function literals, that shape its lowering.
type Traits struct {
	Defers, Recovers, RangesOverFunc bool
}

// TraitsOf examines a function's body.
func TraitsOf(body *ast.BlockStmt, info *types.Info) (traits Traits) {
	ast.Inspect(body, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			return false
		case *ast.DeferStmt:
			traits.Defers = true
		case *ast.RangeStmt:
			traits.RangesOverFunc = traits.RangesOverFunc || MayRangeOverFunc(node, info)
		case *ast.Ident:
			traits.Recovers = traits.Recovers || node.Name == "recover" && info.Uses[node] == types.Universe.Lookup("recover")
		}
		return true
	})
	return traits
}

// MayRangeOverFunc reports whether a loop could be over a function, in some instantiation.
func MayRangeOverFunc(loop *ast.RangeStmt, info *types.Info) bool {
	switch core(info.TypeOf(loop.X)).(type) {
	case *types.Signature, *types.Interface:
		return true
	}
	return false
}
