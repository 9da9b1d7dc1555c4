package generic

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// trial holds random arguments. Its slices share one array, and its callbacks keep a log.
type trial struct {
	s, part []float64
	i, j    int
	log     []float64
}

func newTrial(seed uint64) *trial {
	r := rand.New(rand.NewPCG(seed, 0))
	values := []float64{0, 1, 1, 2, 3, 5.5, math.Copysign(0, -1), math.NaN()}
	array := make([]float64, r.IntN(30))
	for i := range array {
		array[i] = values[r.IntN(len(values)-int(seed%2))]
	}
	s := array[:r.IntN(len(array)+1)]
	return &trial{s: s, part: s[r.IntN(len(s)+1):], i: r.IntN(len(s)+3) - 1, j: r.IntN(len(s) + 2)}
}

func (a *trial) order(x, y float64) int {
	a.log = append(a.log, x, y)
	return cmp.Compare(math.Floor(x/2), math.Floor(y/2))
}
func (a *trial) same(x, y float64) bool { return a.order(x, y) == 0 }
func (a *trial) small(x float64) bool   { return a.same(x, 0) }
func (a *trial) table() map[int]float64 { return maps.Collect(slices.All(a.s)) }

// observe reports all that a caller could see of a call: its result or panic, and its effects.
func observe[F any](seed uint64, function F, call func(F, *trial) any) (seen string) {
	a := newTrial(seed)
	defer func() {
		if p := recover(); p != nil {
			seen = fmt.Sprint("panic: ", p)
		}
	}()
	result := call(function, a)
	if slice, ok := result.([]float64); ok {
		result = []any{slice, slice == nil, cap(slice)}
	}
	return fmt.Sprint(result, a.s[:cap(a.s)], a.log)
}

func agree[F any](t *testing.T, standIn, original F, call func(F, *trial) any) {
	t.Helper()
	for seed := range uint64(300) {
		if got, want := observe(seed, standIn, call), observe(seed, original, call); got != want {
			t.Errorf("with %+v:\n got %s\nwant %s", newTrial(seed), got, want)
			return
		}
	}
}

type (
	list  = []float64
	order = func(x, y float64) int
	table = map[int]float64
)

func TestEditing(t *testing.T) {
	whole := func(f func(list) list, a *trial) any { return f(a.s) }
	counted := func(f func(list, int) list, a *trial) any { return f(a.s, a.i) }
	agree(t, SlicesClip[list], slices.Clip[list], whole)
	agree(t, SlicesClone[list], slices.Clone[list], whole)
	agree(t, SlicesCompact[list], slices.Compact[list], whole)
	agree(t, SlicesGrow[list], slices.Grow[list], counted)
	agree(t, SlicesRepeat[list], slices.Repeat[list], counted)
	agree(t, SlicesConcat[list], slices.Concat[list], func(f func(...list) list, a *trial) any { return f(a.s, a.part) })
	agree(t, SlicesInsert[list], slices.Insert[list], func(f func(list, int, ...float64) list, a *trial) any { return f(a.s, a.i, a.part...) })
	agree(t, SlicesDelete[list], slices.Delete[list], func(f func(list, int, int) list, a *trial) any { return f(a.s, a.i, a.j) })
	agree(t, SlicesReplace[list], slices.Replace[list], func(f func(list, int, int, ...float64) list, a *trial) any {
		return f(a.s, a.i, a.j, a.part...)
	})
	agree(t, SlicesDeleteFunc[list], slices.DeleteFunc[list], func(f func(list, func(float64) bool) list, a *trial) any { return f(a.s, a.small) })
	agree(t, SlicesCompactFunc[list], slices.CompactFunc[list], func(f func(list, func(x, y float64) bool) list, a *trial) any {
		return f(a.s, a.same)
	})
}

func TestOrdering(t *testing.T) {
	inPlace := func(f func(list), a *trial) any { f(a.s); return nil }
	sorting := func(f func(list, order), a *trial) any { f(a.s, a.order); return nil }
	picking := func(f func(list) float64, a *trial) any { return f(a.s) }
	pickingBy := func(f func(list, order) float64, a *trial) any { return f(a.s, a.order) }
	agree(t, SlicesReverse[list], slices.Reverse[list], inPlace)
	agree(t, SlicesSort[list], slices.Sort[list], inPlace)
	agree(t, SlicesSortFunc[list], slices.SortFunc[list], sorting)
	agree(t, SlicesSortStableFunc[list], slices.SortStableFunc[list], sorting)
	agree(t, SlicesMin[list], slices.Min[list], picking)
	agree(t, SlicesMax[list], slices.Max[list], picking)
	agree(t, SlicesMinFunc[list], slices.MinFunc[list], pickingBy)
	agree(t, SlicesMaxFunc[list], slices.MaxFunc[list], pickingBy)
	agree(t, SlicesIsSorted[list], slices.IsSorted[list], func(f func(list) bool, a *trial) any { return f(a.part) })
	agree(t, SlicesIsSortedFunc[list], slices.IsSortedFunc[list], func(f func(list, order) bool, a *trial) any { return f(a.part, a.order) })
	agree(t, SlicesCompare[list], slices.Compare[list], func(f func(x, y list) int, a *trial) any { return f(a.s, a.part) })
	agree(t, CmpLess[float64], cmp.Less[float64], func(f func(x, y float64) bool, a *trial) any { return f(a.s[a.i], a.s[a.j]) })
	agree(t, CmpOr[float64], cmp.Or[float64], func(f func(...float64) float64, a *trial) any { return f(a.part...) })
}

func TestSearching(t *testing.T) {
	agree(t, SlicesIndex[list], slices.Index[list], func(f func(list, float64) int, a *trial) any { return f(a.s, 2) })
	agree(t, SlicesContainsFunc[list], slices.ContainsFunc[list], func(f func(list, func(float64) bool) bool, a *trial) any { return f(a.s, a.small) })
	agree(t, SlicesEqual[list], slices.Equal[list], func(f func(x, y list) bool, a *trial) any { return f(a.s, a.part) })
	agree(t, SlicesBinarySearch[list], slices.BinarySearch[list], func(f func(list, float64) (int, bool), a *trial) any {
		return fmt.Sprint(f(a.s, a.s[a.i]))
	})
	agree(t, SlicesBinarySearchFunc[list, float64, float64], slices.BinarySearchFunc[list, float64, float64],
		func(f func(list, float64, order) (int, bool), a *trial) any { return fmt.Sprint(f(a.s, 2, a.order)) })
}

func TestIterators(t *testing.T) {
	pairs := func(f func(list) iter.Seq2[int, float64], a *trial) any {
		for i, x := range f(a.s) {
			if a.log = append(a.log, x); i == a.i {
				break
			}
		}
		return nil
	}
	agree(t, SlicesAll[list], slices.All[list], pairs)
	agree(t, SlicesBackward[list], slices.Backward[list], pairs)
	agree(t, SlicesChunk[list], slices.Chunk[list], func(f func(list, int) iter.Seq[list], a *trial) any { return slices.Collect(f(a.s, a.i)) })
	agree(t, SlicesSorted[float64], slices.Sorted[float64], func(f func(iter.Seq[float64]) list, a *trial) any { return f(SlicesValues(a.s)) })
	type pull = func(iter.Seq2[int, float64]) (func() (int, float64, bool), func())
	agree(t, IterPull2[int, float64], iter.Pull2[int, float64], func(f pull, a *trial) any {
		next, stop := f(slices.All(a.part))
		early := fmt.Sprint(next()) + fmt.Sprint(next())
		stop()
		return early + fmt.Sprint(next())
	})
}

func TestMaps(t *testing.T) {
	agree(t, MapsClone[table], maps.Clone[table], func(f func(table) table, a *trial) any { return []any{f(a.table()), f(nil) == nil} })
	agree(t, MapsKeys[table], maps.Keys[table], func(f func(table) iter.Seq[int], a *trial) any { return slices.Sorted(f(a.table())) })
	agree(t, MapsCollect[int, float64], maps.Collect[int, float64], func(f func(iter.Seq2[int, float64]) table, a *trial) any {
		return f(MapsAll(a.table()))
	})
	agree(t, MapsEqual[table, table], maps.Equal[table, table], func(f func(x, y table) bool, a *trial) any {
		other := a.table()
		other[a.i] = 1
		return f(a.table(), other)
	})
	agree(t, MapsDeleteFunc[table], maps.DeleteFunc[table], func(f func(table, func(int, float64) bool), a *trial) any {
		m := a.table()
		f(m, func(key int, value float64) bool { return key < a.i || value == 1 })
		return m
	})
}
