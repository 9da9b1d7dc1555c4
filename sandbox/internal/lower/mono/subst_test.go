package mono_test

import (
	"go/types"
	"testing"

	"github.com/fore-judge/fore/internal/testing/lowertest"
	"github.com/fore-judge/fore/sandbox/internal/lower/mono"
)

const source = `package main
type list[E any] struct{ next *list[E]; value E }
type set[K comparable] = map[K]bool
type plain struct{}
func f[T comparable](
	nested map[T][2]*list[[]T],
	aliased set[T],
	callback func(...T) <-chan T,
	spelt struct{ a T; plain },
	behaviour interface{ get() T },
) {
	type local struct{ self *local; value T }
}`

func instantiate(t *testing.T, c lowertest.Checked, arg types.Type) *mono.Subst {
	params := c.Declared(t, "f").(*types.Func).Signature().TypeParams()
	return mono.New(types.NewContext(), mono.Locals{}, c.Files[0].Decls[3], params, []types.Type{arg})
}

func TestTypeParametersAreReplacedEverywhere(t *testing.T) {
	c := lowertest.Check(t, source)
	subst := instantiate(t, c, types.Typ[types.Int])
	for name, want := range map[string]string{
		"nested":    "map[int][2]*main.list[[]int]",
		"aliased":   "map[int]bool",
		"callback":  "func(...int) <-chan int",
		"spelt":     "struct{a int; main.plain}",
		"behaviour": "interface{get() int}",
	} {
		if got := subst.Type(c.Declared(t, name).Type()).String(); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestEachInstantiationHasItsOwnLocalTypes(t *testing.T) {
	c := lowertest.Check(t, source)
	declared, ints := c.Declared(t, "local").Type(), instantiate(t, c, types.Typ[types.Int])
	local := ints.Type(declared)
	record := local.Underlying().(*types.Struct)
	if record.Field(0).Type().(*types.Pointer).Elem() != local || record.Field(1).Type() != types.Typ[types.Int] {
		t.Errorf("the local type became %s", record)
	}
	if ints.Type(declared) != local || types.Identical(local, instantiate(t, c, types.Typ[types.String]).Type(declared)) {
		t.Error("local types must be the same within an instantiation, and differ between them")
	}
}
