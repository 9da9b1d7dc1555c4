package layout

import (
	"go/types"
	"reflect"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/interp/symbols"
)

// Programs are type-checked against the library of stdlib.GoVersion, but run with that of this binary, which may be later.

// compiledType returns this binary's form of a library type that is not generic, and nil for any other type.
func compiledType(named *types.Named) reflect.Type {
	object := named.Obj()
	if object.Pkg() == nil || named.TypeArgs().Len() > 0 {
		return nil
	}
	return symbols.Type(object.Pkg().Path() + "." + object.Name())
}

// refuseAddedMethods declines to embed a library type that has since gained a method which the library looks for.
// The compiler would promote that method, and the type checker does not know of it.
func (t *Table) refuseAddedMethods(embedded types.Type) {
	if pointer, ok := types.Unalias(embedded).(*types.Pointer); ok {
		embedded = pointer.Elem()
	}
	named, ok := types.Unalias(embedded).(*types.Named)
	if !ok || compiledType(named) == nil {
		return
	}
	known := types.NewMethodSet(types.NewPointer(named))
	for method := range reflect.PointerTo(compiledType(named)).Methods() {
		if link.CalledByLibrary(method.Name) && known.Lookup(nil, method.Name) == nil {
			t.refuse("a struct that embeds " + named.String() + ", whose methods depend on the release of Go")
		}
	}
}
