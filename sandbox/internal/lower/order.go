package lower

import (
	"go/ast"
	"go/types"

	"github.com/fore-judge/fore/sandbox/internal/lower/capture"
)

// Go leaves open when a variable is read, relative to the calls in the same statement. The compiler reads it after
// them (see lazy), except where it needs the value in memory and the expression has no address: then it makes a copy,
// in turn with the calls.

// boxedViaMemory reports whether the compiler needs an address to put such a value in an interface.
func boxedViaMemory(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Interface, *types.Slice:
		return false
	case *types.Basic:
		return sizes.Sizeof(t) == 1 || t.Info()&types.IsComplex != 0
	case *types.Struct:
		return !isWordSized(t) && (t.NumFields() != 1 || boxedViaMemory(t.Field(0).Type()))
	case *types.Array:
		return !isWordSized(t) && (t.Len() != 1 || boxedViaMemory(t.Elem()))
	}
	return true
}

// isWordSized reports whether a struct or array is stored just like an integer of two, four or eight bytes.
func isWordSized(t types.Type) bool {
	size := sizes.Sizeof(t)
	return size > 1 && size == sizes.Alignof(t) && !holds(t, func(part types.Type) bool { return !is[*types.Basic](part) })
}

// keyedViaMemory reports whether the compiler needs the address of such a map key.
func keyedViaMemory(t types.Type) bool {
	size := sizes.Sizeof(t)
	return !isBasic(t, types.IsString) && (size != 4 && size != 8 || holdsFloat(t))
}

// inMemory adjusts the evaluation of an expression that the compiler needs the address of.
func (f *function) inMemory(e ast.Expr, finish lazy) lazy {
	if !f.info.Types[e].Addressable() {
		return ready(f.freeze(finish()))
	}
	if root := f.rootVariable(e); root == nil || root.Kind() == types.PackageVar || f.vars.Cells[root] != capture.Shared {
		return finish
	}
	// Such a variable has an address only if the closures that share it are not inlined, so either order is possible.
	early := f.freeze(finish())
	calls := f.calls
	return func() operand {
		if f.calls > calls {
			unchanged := f.helperResult(boolType, "Unchanged", f.ref(early), f.ref(finish()))
			f.declineIf("!"+unchanged.text, e.Pos(), "a statement that reads a variable and also calls a closure that changes it; make the call in a statement of its own")
		}
		return early
	}
}

// rootVariable returns the variable that an expression names or selects a field from, or nil.
func (f *function) rootVariable(e ast.Expr) *types.Var {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		root, _ := f.info.Uses[e].(*types.Var)
		return root
	case *ast.SelectorExpr:
		if selection := f.info.Selections[e]; selection != nil && !selection.Indirect() {
			return f.rootVariable(e.X)
		}
	}
	return nil
}
