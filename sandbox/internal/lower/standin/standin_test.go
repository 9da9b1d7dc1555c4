package standin_test

import (
	"go/types"
	"testing"

	"github.com/fore-judge/fore/internal/lang/stdlib"
	"github.com/fore-judge/fore/sandbox/internal/lower/standin"
)

func TestEveryGenericFunctionHasAStandInOfItsType(t *testing.T) {
	library, err := standin.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range stdlib.Allowed() {
		pkg, err := stdlib.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			original, ok := pkg.Scope().Lookup(name).(*types.Func)
			if !ok || !original.Exported() || original.Signature().TypeParams() == nil {
				continue
			}
			if replacement := library.For(original); replacement == nil {
				t.Errorf("%s has no stand-in", original.FullName())
			} else if !canReplace(replacement.Signature(), original.Signature()) {
				t.Errorf("%s is replaced by %s", original, replacement)
			}
		}
	}
}

// canReplace compares two generic signatures, type parameter for type parameter.
func canReplace(replacement, original *types.Signature) bool {
	var args []types.Type
	for param := range original.TypeParams().TypeParams() {
		args = append(args, param)
	}
	instance, err := types.Instantiate(nil, replacement, args, true)
	plain := types.NewSignatureType(nil, nil, nil, original.Params(), original.Results(), original.Variadic())
	return err == nil && types.Identical(instance, plain)
}
