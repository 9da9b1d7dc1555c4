package layout_test

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"github.com/fore-judge/fore/internal/testing/lowertest"
	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
	"github.com/fore-judge/fore/sandbox/internal/interp/symbols"
	"github.com/fore-judge/fore/sandbox/internal/lower/layout"
	"github.com/fore-judge/fore/sandbox/internal/lower/mono"
)

const prelude = `package main
import ("math/big"; "time")
type (
	score int
	tree map[string]tree
	node struct{ kids []node; flag bool; when time.Time; last struct{} }
	box[T any] struct{ value T }
	stamp time.Time
	shape interface{ area() int }
	_ big.Int
)
func (score) zed() {}
func (*score) Add(...int) {}
func (score) String() string { return "" }
`

func newTable(t *testing.T, declarations string) (*layout.Table, func(name string) types.Type) {
	c := lowertest.Check(t, prelude+declarations)
	refuse := func(construct string) { t.Fatal("refused ", construct) }
	table := layout.NewTable(c.Pkg, layout.NewNamer(c.Files, mono.Locals{}, refuse), refuse)
	return table, func(name string) types.Type { return c.Declared(t, name).Type() }
}

func build(t *testing.T, table *layout.Table) []reflect.Type {
	built, err := runtimetype.Build(table.Types, runtimetype.Environment{
		Library: symbols.Type,
		Code: func(reflect.Type, string, reflect.Type) unsafe.Pointer {
			return reflect.ValueOf(fmt.Sprint).UnsafePointer()
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// The names are what compiled code prints for %T.
func TestBothFormsOfATypeHaveTheCompilersSize(t *testing.T) {
	for declared, name := range map[string]string{
		"[]byte":                           "[]uint8",
		"map[score]<-chan time.Duration":   "map[main.score]<-chan time.Duration",
		"tree":                             "main.tree",
		"[3]node":                          "[3]main.node",
		"stamp":                            "main.stamp",
		"func(shape, ...any) error":        "func(main.shape, ...interface {}) error",
		"box[box[*big.Int]]":               "main.box[main.box[*math/big.Int]]",
		"box[struct{ a rune }]":            "main.box[struct { main.a int32 }]",
		"struct{ a int8 `k`; *score }":     `struct { a int8 "k"; *main.score }`,
		"interface{ b(); A() (x, y int) }": "interface { A() (int, int); main.b() }",
	} {
		table, typeOf := newTable(t, "var v "+declared)
		visible, working := table.Visible(typeOf("v")), table.Working(typeOf("v"))
		built, size := build(t, table), uintptr(types.SizesFor("gc", "amd64").Sizeof(typeOf("v")))
		if built[visible].String() != name || built[visible].Size() != size || built[working].Size() != size {
			t.Errorf("%s: got %s of %d and %d bytes, want %s of %d", declared, built[visible], built[visible].Size(), built[working].Size(), name, size)
		}
	}
}

func TestAssignableTypesShareAWorkingType(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"score", "int"}:                   true,
		{"[]time.Month", "[]int"}:          true,
		{"<-chan score", "chan int"}:       true,
		{"tree", "map[string]tree"}:        true,
		{"box[int]", "struct{value int}"}:  true,
		{"stamp", "time.Time"}:             true,
		{"func(...int)", "func([]int)"}:    true,
		{"int", "int64"}:                   false,
		{"shape", "interface{area() int}"}: false,
	} {
		table, typeOf := newTable(t, "var first "+pair[0]+"; var second "+pair[1])
		if got := table.Working(typeOf("first")) == table.Working(typeOf("second")); got != want {
			t.Errorf("%s: got %v, want %v", pair, got, want)
		}
	}
}

func TestAVisibleTypeBringsItsPointersMethods(t *testing.T) {
	table, typeOf := newTable(t, "")
	table.Visible(typeOf("score"))
	index := slices.IndexFunc(table.Types, func(spec link.Type) bool { return spec.Name == "*main.score" })
	if index < 0 {
		t.Fatal("the pointer type is missing")
	}
	var names []string
	for _, method := range table.Types[index].Methods {
		names = append(names, method.Name)
	}
	if want := []string{"Add", "String", "zed"}; !slices.Equal(names, want) || len(table.Methods) != 5 {
		t.Errorf("got %v and %d methods to bind, want %v and 5", names, len(table.Methods), want)
	}
}
