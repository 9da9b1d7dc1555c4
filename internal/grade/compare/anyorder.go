package compare

import (
	"slices"

	"github.com/fore-judge/fore/internal/spec"
	"github.com/fore-judge/fore/internal/value"
)

// equalInAnyOrder reports whether two lists of one length can be paired off.
// Only items that agree in all but their floats can be a pair, so it sorts
// them into such groups and searches within each.
func equalInAnyOrder(got, want []value.Value, t value.Type, rules spec.Compare) bool {
	gotGroups, wantGroups := group(got, rules), group(want, rules)
	for outline, wanted := range wantGroups {
		if len(gotGroups[outline]) != len(wanted) || !pairOff(gotGroups[outline], wanted, t, rules) {
			return false
		}
	}
	return true
}

func group(items []value.Value, rules spec.Compare) map[string][]value.Value {
	groups := map[string][]value.Value{}
	for _, v := range items {
		key := Key(outline(v, rules))
		groups[key] = append(groups[key], v)
	}
	for _, members := range groups {
		slices.SortFunc(members, value.Order)
	}
	return groups
}

// outline drops from a value all that Equal is lenient about.
func outline(v value.Value, rules spec.Compare) value.Value {
	if v.Kind == value.Float || v.Kind == value.Error {
		return value.Value{Kind: v.Kind}
	}
	parts := make([]value.Value, len(v.Items))
	for i, part := range v.Items {
		parts[i] = outline(part, rules)
	}
	if v.Kind == value.Map || rules.AnyOrder {
		v.Kind = value.List
		slices.SortFunc(parts, value.Order)
	}
	v.Items = parts
	return v
}

// pairOff finds a perfect matching by augmenting paths. Nearness is not
// transitive, so sorted order is only the first guess, though nearly always right.
func pairOff(got, want []value.Value, t value.Type, rules spec.Compare) bool {
	partner := make([]int, len(got)) // of each got, as an index into want
	var single []int
	for i := range want {
		if partner[i] = i; !Equal(got[i], want[i], t, rules) {
			partner[i], single = -1, append(single, i)
		}
	}
	tried := make([]bool, len(got))
	var place func(w int) bool
	place = func(w int) bool {
		for g := range got {
			if partner[g] < 0 && Equal(got[g], want[w], t, rules) {
				partner[g] = w
				return true
			}
		}
		for g := range got {
			if partner[g] >= 0 && !tried[g] && Equal(got[g], want[w], t, rules) {
				if tried[g] = true; place(partner[g]) {
					partner[g] = w
					return true
				}
			}
		}
		return false
	}
	for _, w := range single {
		if clear(tried); !place(w) {
			return false
		}
	}
	return true
}
