package expect

import (
	"math"
	"reflect"
	"slices"
)

// Rules say when a result counts as the wanted one. Nil and empty slices and maps are always equal.
type Rules struct {
	// Floats match if they differ by at most Absolute, or Relative times the wanted one.
	Relative, Absolute float64
	// AnyOrder ignores the order of a result's elements, and AnyOrderDeep that of nested slices too.
	AnyOrder, AnyOrderDeep bool
	// ErrorMessages makes errors match only if their messages do.
	ErrorMessages bool
}

// float32Slack is the least relative tolerance for a float32, which has only seven digits.
const float32Slack = 1e-5

// Match reports whether all results are the wanted ones. Where an error is wanted, the others mean nothing.
func (r Rules) Match(results ...Result) bool {
	failing := slices.ContainsFunc(results, func(x Result) bool { return isError(x.want) && !x.want.IsNil() })
	return !slices.ContainsFunc(results, func(x Result) bool { return (!failing || isError(x.want)) && !r.equal(x.got, x.want) })
}

func isError(v reflect.Value) bool {
	return v.Kind() == reflect.Interface && v.Type().Implements(reflect.TypeFor[error]())
}

func (r Rules) equal(got, want reflect.Value) bool {
	if isError(want) && isError(got) {
		return r.equalErrors(got, want)
	}
	got, want = held(got), held(want)
	switch {
	case !got.IsValid() || !want.IsValid():
		return got.IsValid() == want.IsValid()
	case got.CanInt() && want.CanInt():
		return got.Int() == want.Int()
	case got.CanUint() && want.CanUint():
		return got.Uint() == want.Uint()
	case got.CanFloat() && want.CanFloat():
		return r.near(got.Float(), want.Float(), math.Abs(want.Float()), want.Kind() == reflect.Float32)
	case got.CanComplex() && want.CanComplex():
		g, w, narrow := got.Complex(), want.Complex(), want.Kind() == reflect.Complex64
		scale := max(finiteSize(real(w)), finiteSize(imag(w)))
		return r.near(real(g), real(w), scale, narrow) && r.near(imag(g), imag(w), scale, narrow)
	case got.Kind() != want.Kind():
		return false
	}
	return r.equalParts(got, want)
}

// held returns what an interface holds, which is invalid for nil.
func held(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Interface {
		return v.Elem()
	}
	return v
}

// equalErrors cannot ask an error in an unexported field for its message, and lets that pass.
func (r Rules) equalErrors(got, want reflect.Value) bool {
	if got.IsNil() || want.IsNil() {
		return got.IsNil() == want.IsNil()
	}
	return !r.ErrorMessages || !got.CanInterface() || got.Interface().(error).Error() == want.Interface().(error).Error()
}

func (r Rules) equalParts(got, want reflect.Value) bool {
	inner := r
	inner.AnyOrder = r.AnyOrderDeep
	switch want.Kind() {
	case reflect.Bool:
		return got.Bool() == want.Bool()
	case reflect.String:
		return got.String() == want.String()
	case reflect.Pointer:
		return r.equal(got.Elem(), want.Elem())
	case reflect.Struct:
		return slices.EqualFunc(parts(got.NumField(), got.Field), parts(want.NumField(), want.Field), inner.equal)
	case reflect.Map:
		return pairOff(got.MapKeys(), want.MapKeys(), func(g, w reflect.Value) bool {
			return Rules{}.equal(g, w) && inner.equal(got.MapIndex(g), want.MapIndex(w))
		})
	case reflect.Slice, reflect.Array:
		if r.AnyOrder {
			return pairOff(parts(got.Len(), got.Index), parts(want.Len(), want.Index), inner.equal)
		}
		return slices.EqualFunc(parts(got.Len(), got.Index), parts(want.Len(), want.Index), inner.equal)
	}
	return false
}

func parts(n int, part func(int) reflect.Value) []reflect.Value {
	all := make([]reflect.Value, n)
	for i := range all {
		all[i] = part(i)
	}
	return all
}

// pairOff looks for a perfect matching, as nearness is not transitive and the first fit may be the wrong one.
func pairOff(got, want []reflect.Value, fits func(got, want reflect.Value) bool) bool {
	partner := map[int]int{} // of each got, as an index into want
	var place func(w int, tried map[int]bool) bool
	place = func(w int, tried map[int]bool) bool {
		for g := range got {
			if tried[g] || !fits(got[g], want[w]) {
				continue
			}
			tried[g] = true
			if other, taken := partner[g]; !taken || place(other, tried) {
				partner[g] = w
				return true
			}
		}
		return false
	}
	for w := range want {
		if !place(w, map[int]bool{}) {
			return false
		}
	}
	return len(got) == len(want)
}

// near lets NaN and the infinities match only themselves.
func (r Rules) near(got, want, scale float64, narrow bool) bool {
	if math.IsNaN(got-want) || math.IsInf(got, 0) || math.IsInf(want, 0) {
		return got == want || math.IsNaN(got) && math.IsNaN(want)
	}
	if narrow && r.Relative > 0 {
		r.Relative = max(r.Relative, float32Slack)
	}
	return math.Abs(got-want) <= max(r.Absolute, r.Relative*scale)
}

func finiteSize(f float64) float64 {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return 0
	}
	return math.Abs(f)
}
