package slicecap_test

import (
	"testing"

	"github.com/fore-judge/fore/internal/testing/lowertest"
	"github.com/fore-judge/fore/sandbox/internal/lower/slicecap"
)

func sitesIn(t *testing.T, body string) slicecap.Sites {
	c := lowertest.Check(t, `package main; import "fmt"; var _ = fmt.Sprint; var global []int
		func f(param []int) []int { var a []int; _ = len(a); `+body+`; return nil }`)
	return slicecap.Find(c.Files, c.Info)
}

func TestSharingAppendsAreAppendsThatLeaveTheOldElementsInUse(t *testing.T) {
	for body, want := range map[string]int{
		"a = append(a, 1); a[0] = 2":                                0,
		"fmt.Println(append(a, 1), append(a, 2))":                   2,
		"f(append(a, 1)); f(append(a, 2))":                          0,
		"_ = func(s struct{ v []int }) { s.v = append(s.v, 1) }":    1,
		"_ = func(s *struct{ v []int }) { s.v = append(s.v, 1) }":   0,
		"var b = append(a, 1); _ = b":                               1,
		"p := &a[0]; a = append(a, 1); *p = 2":                      1,
		"a = append(a, 1); p := &a[0]; *p = 2":                      0,
		"b := a[:1]; a = append(a, 1); b[0]++":                      1,
		"b := a; a = append(a, 1); _ = b[0]":                        0,
		"param = append(param, 1); param[0] = 2":                    1,
		"param = append(param, 1); param[0] = 2; return param":      0,
		"b := append(param, 1); f(b)":                               0,
		"b, c := append(param, 1), append(param, 2); f(b); f(c)":    2,
		"param = append(param, 1); f(param); param = param[:1]":     0,
		"p := &global[0]; global = append(global, 1); *p = len(a) ": 0,
	} {
		if got := len(sitesIn(t, body).SharingAppends); got != want {
			t.Errorf("%s: got %d sharing appends, want %d", body, got, want)
		}
	}
}

func TestOnlyASureEscapePutsASliceOnTheHeap(t *testing.T) {
	for body, want := range map[string]bool{
		"a = append(a, 1); fmt.Println(a)":                                             true,
		"global = append(global, 1)":                                                   true,
		"a = append(a, 1); fmt.Println(a[0], len(a))":                                  false,
		"a = append(a, 1); return a":                                                   false,
		"a = append(a, 1); const debug = false; if debug && a[0] > 0 { fmt.Print(a) }": false,
	} {
		if got := len(sitesIn(t, body).OnHeap) > 0; got != want {
			t.Errorf("%s: got %t, want %t", body, got, want)
		}
	}
}
