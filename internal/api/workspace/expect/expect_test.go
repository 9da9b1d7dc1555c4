package expect

import (
	"errors"
	"math"
	"reflect"
	"testing"
)

type node struct {
	value int
	next  *node
}

func TestMatch(t *testing.T) {
	usual, anyOrder := Rules{Relative: 1e-9}, Rules{Relative: 1e-9, AnyOrder: true}
	deep := Rules{AnyOrder: true, AnyOrderDeep: true}
	boom, bang := errors.New("boom"), errors.New("bang")
	ring := &node{value: 1}
	ring.next = ring
	for name, c := range map[string]struct {
		rules   Rules
		results []Result
		want    bool
	}{
		"integers beyond 2^53":     {usual, []Result{Is(1<<60+1, 1<<60)}, false},
		"floats within tolerance":  {usual, []Result{Is(1+1e-10, 1.0)}, true},
		"floats beyond it":         {usual, []Result{Is(1+1e-8, 1.0)}, false},
		"zero for a tiny chance":   {usual, []Result{Is(0.0, 5.7e-9)}, false},
		"an absolute tolerance":    {Rules{Absolute: 0.1}, []Result{Is(0.05, 0.0)}, true},
		"float32":                  {usual, []Result{Is[float32](float32(1.000001), 1)}, true},
		"NaN for a number":         {usual, []Result{Is(math.NaN(), 1.0)}, false},
		"NaN for NaN":              {usual, []Result{Is(math.NaN(), math.NaN())}, true},
		"a number for infinity":    {usual, []Result{Is(math.MaxFloat64, math.Inf(1))}, false},
		"complex rounding":         {usual, []Result{Is(complex(1, 1e-16), complex(1, 0))}, true},
		"nil and empty":            {usual, []Result{Is([]int(nil), []int{}), Is(map[int]int(nil), map[int]int{})}, true},
		"order":                    {usual, []Result{Is([]int{2, 1}, []int{1, 2})}, false},
		"any order":                {anyOrder, []Result{Is([]int{2, 1}, []int{1, 2})}, true},
		"any order counts repeats": {anyOrder, []Result{Is([]int{1, 2, 2}, []int{1, 1, 2})}, false},
		"any order with an extra":  {anyOrder, []Result{Is([]int{1, 2}, []int{1})}, false},
		"any order is shallow":     {anyOrder, []Result{Is([][]int{{2, 1}}, [][]int{{1, 2}})}, false},
		"unless it is deep":        {deep, []Result{Is([][]int{{3}, {2, 1}}, [][]int{{1, 2}, {3}})}, true},
		"the first fit is wrong":   {Rules{Absolute: 1, AnyOrder: true}, []Result{Is([]float64{2, 0}, []float64{1, 3})}, true},
		"maps":                     {usual, []Result{Is(map[string]int{"a": 1}, map[string]int{"a": 2})}, false},
		"pointers":                 {usual, []Result{Is(&node{1, &node{2, nil}}, &node{1, &node{2, nil}})}, true},
		"a cycle":                  {usual, []Result{Is(ring, &node{1, &node{1, nil}})}, false},
		"any holding other widths": {usual, []Result{Is[any](any([]int64{1}), []any{1})}, true},
		"any holding a float":      {usual, []Result{Is[any](any(1.0), 1)}, false},
		"any error, and no more":   {usual, []Result{Is(7, 0), Is(bang, boom)}, true},
		"messages":                 {Rules{ErrorMessages: true}, []Result{Is(bang, boom)}, false},
		"a missing error":          {usual, []Result{Is(0, 0), Is(error(nil), boom)}, false},
		"an unwanted error":        {usual, []Result{Is(0, 0), Is[error](boom, nil)}, false},
	} {
		if got := c.rules.Match(c.results...); got != c.want {
			t.Errorf("%s: Match is %t", name, got)
		}
	}
	for shown, want := range map[string]string{
		show(reflect.ValueOf(ring)):                      "a value that contains itself, or is huge",
		showAll([]any{[]int{1, 2}, "a", nil, boom, 1.5}): `[]int{1, 2}, "a", nil, errors.New("boom"), 1.5`,
	} {
		if shown != want {
			t.Errorf("shown as %s, want %s", shown, want)
		}
	}
}
