package value

import "slices"

// Effects are what a function is judged by, beside what it returns.
type Effects struct {
	// Changes are the indexes of the parameters that it changes in place.
	Changes []int
	// Prints says that what it writes to standard output counts.
	Prints bool
}

// Count returns how many results the effects add.
func (e Effects) Count() int {
	if e.Prints {
		return len(e.Changes) + 1
	}
	return len(e.Changes)
}

// With adds the effects to the results: each changed argument, and then the printed text.
func (s Signature) With(effects Effects) Signature {
	s.Effects, s.Results = effects, slices.Clone(s.Results)
	for _, i := range effects.Changes {
		s.Results = append(s.Results, s.Params[i])
	}
	if effects.Prints {
		s.Results = append(s.Results, Field{Name: "printed", Type: Dynamic(OfString(""))})
	}
	return s
}

// Returned counts the results that are not effects.
func (s Signature) Returned() int { return len(s.Results) - s.Effects.Count() }

// CanChange reports whether a caller can see what a function does to an argument of this type.
func (t Type) CanChange() bool {
	switch t.Form() {
	case SliceForm, MapForm, PointerForm, BigIntForm, BigRatForm:
		return true
	case ArrayForm:
		return t.Elem().CanChange()
	case StructForm:
		return slices.ContainsFunc(t.Fields(), func(field Field) bool { return field.Type.CanChange() })
	}
	return false
}
