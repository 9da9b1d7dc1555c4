package compare

import (
	"iter"
	"slices"

	"github.com/fore-judge/fore/internal/lang/value"
)

// equalInAnyOrder reports whether two lists of one length can be paired off.
// Only items that agree in all but their floats can be a pair, so it sorts
// them into such groups and searches within each.
func equalInAnyOrder(got, want []value.Value, t value.Type, rules Rules) bool {
	gotGroups, wantGroups := group(got, rules), group(want, rules)
	for outline, wanted := range wantGroups {
		if len(gotGroups[outline]) != len(wanted) || !pairOff(gotGroups[outline], wanted, t, rules) {
			return false
		}
	}
	return true
}

func group(items []value.Value, rules Rules) map[string][]value.Value {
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
func outline(v value.Value, rules Rules) value.Value {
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
func pairOff(got, want []value.Value, t value.Type, rules Rules) bool {
	m := matching{
		fits:    func(g, w int) bool { return Equal(got[g], want[w], t, rules) },
		partner: make([]int, len(got)), tried: make([]int, len(got)),
	}
	var single []int
	for i := range want {
		if m.partner[i] = i; !m.fits(i, i) {
			m.partner[i], single = nobody, append(single, i)
		}
	}
	for _, w := range single {
		if m.search++; !m.place(w) {
			return false
		}
	}
	return true
}

const nobody = -1

type matching struct {
	fits func(g, w int) bool
	// For each got: the want that it answers, and the last search that tried to move it.
	partner, tried []int
	search         int
}

// place finds a got for the w'th want: a free one, or one whose want can go elsewhere.
func (m *matching) place(w int) bool {
	for g := range outward(w, len(m.partner)) {
		if m.partner[g] == nobody && m.fits(g, w) {
			m.partner[g] = w
			return true
		}
	}
	for g := range outward(w, len(m.partner)) {
		if m.partner[g] != nobody && m.tried[g] != m.search && m.fits(g, w) {
			if m.tried[g] = m.search; m.place(m.partner[g]) {
				m.partner[g] = w
				return true
			}
		}
	}
	return false
}

// outward gives 0 to n-1 by distance from start. In sorted lists a partner is
// seldom far, so one wrong item does not make the search quadratic.
func outward(start, n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for up, down := start, start-1; up < n || down >= 0; up, down = up+1, down-1 {
			if up < n && !yield(up) || down >= 0 && !yield(down) {
				return
			}
		}
	}
}
