// Package compare decides whether an answer is the wanted one, and gives values
// the keys and sizes that grading needs.
package compare

import (
	"math"
	"slices"

	"github.com/fore-judge/fore/internal/lang/value"
)

// Rules say when a result counts as the wanted one. They are a problem's
// spec.Compare, declared again so that this package can be copied without that one.
type Rules struct {
	Relative, Absolute                    float64
	AnyOrder, AnyOrderDeep, ErrorMessages bool
}

// float32Slack is the least relative tolerance for a float32, which has only
// seven digits: two right formulas differ by more than any float64 default.
const float32Slack = 1e-5

// Results reports whether a call's results are the wanted ones. Where an error
// is wanted, the other results mean nothing and are not compared.
func Results(got, want []value.Value, results []value.Field, rules Rules) bool {
	if len(got) != len(want) {
		return false
	}
	failing := slices.ContainsFunc(want, func(v value.Value) bool { return v.Kind == value.Error })
	for i, result := range results {
		if failing && result.Type.Form() != value.ErrorForm && want[i].Kind != value.Error {
			continue
		}
		if !Equal(got[i], want[i], result.Type, rules) {
			return false
		}
	}
	return true
}

// Equal reports whether got counts as want, both being of type t.
func Equal(got, want value.Value, t value.Type, rules Rules) bool {
	if got.Kind != want.Kind || len(got.Items) != len(want.Items) {
		return false
	}
	switch want.Kind {
	case value.Float:
		return near(got.Float(), want.Float(), math.Abs(want.Float()), t.Form() == value.FloatForm && t.Size() == 32, rules)
	case value.Complex:
		return nearComplex(got, want, t, rules)
	case value.Time, value.BigRat:
		return value.Order(got, want) == 0
	case value.Error:
		return !rules.ErrorMessages || got.Text == want.Text
	case value.Map:
		return equalMaps(got, want, elem(t), inner(rules))
	case value.Pointer:
		return Equal(got.Items[0], want.Items[0], elem(t), rules)
	case value.List:
		if rules.AnyOrder && t.Form() != value.StructForm {
			return equalInAnyOrder(got.Items, want.Items, elem(t), inner(rules))
		}
		return firstUnequal(got.Items, want.Items, t, inner(rules)) < 0
	}
	return got.Bits == want.Bits && got.Text == want.Text
}

// near holds got to want with a tolerance relative to scale. NaN and the
// infinities match only themselves.
func near(got, want, scale float64, narrow bool, rules Rules) bool {
	if !finite(got) || !finite(want) {
		return got == want || math.IsNaN(got) && math.IsNaN(want)
	}
	if narrow && rules.Relative > 0 {
		rules.Relative = max(rules.Relative, float32Slack)
	}
	return got == want || math.Abs(got-want) <= max(rules.Absolute, rules.Relative*scale)
}

// nearComplex measures both parts against the larger, so that the rounding left
// in a part that should be 0 does not fail.
func nearComplex(got, want value.Value, t value.Type, rules Rules) bool {
	scale := 0.0
	for _, part := range want.Items {
		if finite(part.Float()) {
			scale = max(scale, math.Abs(part.Float()))
		}
	}
	narrow := t.Form() == value.ComplexForm && t.Size() == 64
	return slices.EqualFunc(got.Items, want.Items, func(g, w value.Value) bool {
		return near(g.Float(), w.Float(), scale, narrow, rules)
	})
}

func finite(f float64) bool { return !math.IsNaN(f) && !math.IsInf(f, 0) }

func equalMaps(got, want value.Value, t value.Type, rules Rules) bool {
	return slices.EqualFunc(got.Entries(), want.Entries(), func(g, w []value.Value) bool {
		return value.Order(g[0], w[0]) == 0 && Equal(g[1], w[1], t, rules)
	})
}

// firstUnequal returns the index at which two lists of type t first differ
// within the length of the shorter, or -1.
func firstUnequal(got, want []value.Value, t value.Type, rules Rules) int {
	for i := range min(len(got), len(want)) {
		if !Equal(got[i], want[i], item(t, i), rules) {
			return i
		}
	}
	return -1
}

// inner gives the rules for what a result contains.
func inner(rules Rules) Rules {
	rules.AnyOrder = rules.AnyOrderDeep
	return rules
}

// elem is Type.Elem, except that what an `any` holds is again of type any.
func elem(t value.Type) value.Type {
	if t.Form() == value.AnyForm {
		return t
	}
	return t.Elem()
}

// item gives the type of a list's i'th element or a struct's i'th field.
func item(t value.Type, i int) value.Type {
	if t.Form() == value.StructForm {
		return value.Type{Nodes: t.Nodes, Index: t.Nodes[t.Index].Parts[i]}
	}
	return elem(t)
}
