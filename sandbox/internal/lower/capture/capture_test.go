package capture_test

import (
	"go/ast"
	"go/types"
	"testing"

	"github.com/fore-judge/fore/internal/testing/lowertest"
	"github.com/fore-judge/fore/sandbox/internal/lower/capture"
)

const prelude = `package main
type box struct{ n int; items []int; next *box }
func (b box) read() {}
func (b *box) write() {}
func each(yield func(int) bool) {}
func use(...any) {}
`

func TestOnlyVariablesThatNeedACellGetOne(t *testing.T) {
	for function, want := range map[string]capture.Reason{
		`func f(x int) { x++; use(x) }`:                                  capture.NoCell,
		`func f(x int) { use(func() int { return x }) }`:                 capture.NoCell,
		`func f(x []int) { use(&x[0], x[1:], func() { x[0]++ }) }`:       capture.NoCell,
		`func f(x *box) { x.write(); use(&x.n, func() { x.n++ }) }`:      capture.NoCell,
		`func f(x box) { x.read(); use(&x.items[0], &x.next.n) }`:        capture.NoCell,
		`func f(x int) { for range 3 { x++ } }`:                          capture.NoCell,
		`func f[S ~[]int](x S) { use(func() { x[0]++ }) }`:               capture.NoCell,
		`func f(x int) { use(func() int { return x }); x = 1 }`:          capture.Shared,
		`func f(x box) { use(func() { x.n++ }) }`:                        capture.Shared,
		`func f(x int) { use(func() { use(x) }); x, y := 1, 2; use(y) }`: capture.Shared,
		`func f(x int) { use(func() { use(x) }); for x = range 3 {} }`:   capture.Shared,
		`func f() (x int) { use(func() { use(x) }); return 1 }`:          capture.Shared,
		`func f(x int) { for range each { x++ } }`:                       capture.Shared,
		`func f(x int) { for x = range each {} }`:                        capture.Shared,
		`func f[A ~[1]int | ~[]int](x A) { use(func() { x[0]++ }) }`:     capture.Shared,
		`func f(x int) { use(&(x)) }`:                                    capture.Addressed,
		`func f(x [2]box) { use(&x[0].n) }`:                              capture.Addressed,
		`func f(x [2]int) { use(x[:]) }`:                                 capture.Addressed,
		`func f(x box) { use(x.write) }`:                                 capture.Addressed,
	} {
		c := lowertest.Check(t, prelude+function)
		if got := capture.Analyze(c.Files, c.Info).Cells[c.Declared(t, "x").(*types.Var)]; got != want {
			t.Errorf("%s: got reason %d, want %d", function, got, want)
		}
	}
}

func TestAHelperHoldsOneLiteralForItsWholeLife(t *testing.T) {
	for body, want := range map[string]bool{
		`x := func() {}; x()`:                          true,
		`var x func(); x = func() { x() }`:             true,
		`x := func() {}; x = nil; x()`:                 false,
		`x := func() {}; use(&x)`:                      false,
		`x := func() { recover() }; defer x()`:         false,
		`var x func(); use(x); x = func() {}`:          false,
		`var x func(); x = func() { x = nil }; x()`:    false,
		`var x any; x = func() {}; use(x)`:             false,
		`var x func(); if true { x = func() {} }; x()`: false,
	} {
		c := lowertest.Check(t, prelude+"func f() {"+body+"}")
		if got := len(capture.Analyze(c.Files, c.Info).Helpers) == 1; got != want {
			t.Errorf("%s: got %v, want %v", body, got, want)
		}
	}
}

func TestTraitsLeaveOutInnerFunctions(t *testing.T) {
	for body, want := range map[string]capture.Traits{
		`defer func() { recover(); for range each {} }()`: {Defers: true},
		`if recover() != nil { for range 3 {} }`:          {Recovers: true},
		`recover := use; recover(); for range each {}`:    {RangesOverFunc: true},
	} {
		c := lowertest.Check(t, prelude+"func f() {"+body+"}")
		decls := c.Files[0].Decls
		if got := capture.TraitsOf(decls[len(decls)-1].(*ast.FuncDecl).Body, c.Info); got != want {
			t.Errorf("%s: got %+v, want %+v", body, got, want)
		}
	}
}
