package compare

import (
	"slices"

	"github.com/fore-judge/fore/internal/lang/value"
)

// SameShape reports whether the values of one type are those of the other,
// whatever the two are called.
func SameShape(a, b value.Type) bool {
	assumed := map[[2]int]bool{} // pairs being compared, since a type may contain itself
	var same func(i, j int) bool
	same = func(i, j int) bool {
		if assumed[[2]int{i, j}] {
			return true
		}
		assumed[[2]int{i, j}] = true
		x, y := a.Nodes[i], b.Nodes[j]
		return x.Form == y.Form && x.Size == y.Size && slices.EqualFunc(x.Parts, y.Parts, same)
	}
	return same(a.Index, b.Index)
}

// SameShapes is SameShape for lists of parameters or results.
func SameShapes(a, b []value.Field) bool {
	return slices.EqualFunc(a, b, func(x, y value.Field) bool { return SameShape(x.Type, y.Type) })
}
