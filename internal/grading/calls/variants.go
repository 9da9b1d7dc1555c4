package calls

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/value"
)

// variants gives the arguments with one of them pushed to an edge, in each of
// many ways. numbers are further integers to try.
func variants(args []value.Value, params []value.Field, numbers []int64) (all [][]value.Value) {
	for i, arg := range args {
		for _, other := range edgesOf(arg, params[i].Type, numbers) {
			changed := slices.Clone(args)
			changed[i] = other
			all = append(all, changed)
		}
	}
	return all
}

func edgesOf(v value.Value, t value.Type, numbers []int64) (edges []value.Value) {
	switch t.Form() {
	case value.IntForm:
		for _, n := range append([]int64{0, 1, -1, -v.Int(), 1<<31 + 1, 1<<32 + 1, 1<<53 + 1, -1<<31 - 1}, numbers...) {
			if spare := 64 - t.Size(); n<<spare>>spare == n {
				edges = append(edges, value.OfInt(n))
			}
		}
	case value.FloatForm:
		for _, x := range []float64{0, 1, -v.Float(), 1e-12, 1 - 1e-12} {
			if t.Size() == 64 {
				edges = append(edges, value.OfFloat(x))
			}
		}
	case value.StringForm:
		edges = append(edges, value.OfString(""))
		for _, odd := range []string{"é", "\t", "\ufffd"} {
			edges = append(edges, value.OfString(odd+v.Text), value.OfString(v.Text+odd+odd))
		}
		for _, n := range probeLengths() {
			if v.Text != "" {
				edges = append(edges, value.OfString(strings.Repeat(v.Text, 1+n/len(v.Text))))
			}
		}
	case value.SliceForm:
		edges = edgesOfList(v.Items, t.Elem(), numbers)
	}
	return edges
}

// probeLengths are just beyond the buffers that mutants have.
func probeLengths() []int { return []int{51, 1025} }

// edgesOfList keeps a sorted list sorted where it can, since many problems take no other.
func edgesOfList(items []value.Value, elem value.Type, numbers []int64) (edges []value.Value) {
	if len(items) == 0 {
		return nil
	}
	last := len(items) - 1
	edges = append(edges, value.OfList(), value.OfList(items[0]))
	for _, other := range edgesOf(items[last], elem, numbers) {
		if value.Order(other, items[0]) < 0 {
			edges = append(edges, value.OfList(slices.Concat([]value.Value{other}, items[1:])...))
		} else {
			edges = append(edges, value.OfList(slices.Concat(items[:last], []value.Value{other})...))
		}
	}
	for _, n := range probeLengths() {
		edges = append(edges, value.OfList(slices.Concat(slices.Repeat(items[:1], n-1), items)...))
	}
	return edges
}
