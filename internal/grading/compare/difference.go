package compare

import (
	"fmt"

	"github.com/fore-judge/fore/internal/lang/value"
)

// Difference says where two unequal values first differ, for when they are too
// long to compare by eye. It is empty if there is no one place to point at.
func Difference(got, want value.Value, t value.Type, rules Rules) string {
	return DifferenceIn("result", got, want, t, rules)
}

// DifferenceIn is Difference for a value of another name.
func DifferenceIn(name string, got, want value.Value, t value.Type, rules Rules) string {
	path := ""
	for {
		if got.Kind == value.Pointer && want.Kind == value.Pointer {
			got, want, t = got.Items[0], want.Items[0], elem(t)
			continue
		}
		if got.Kind != value.List || want.Kind != value.List || rules.AnyOrder && t.Form() != value.StructForm {
			break
		}
		rules = inner(rules)
		i := firstUnequal(got.Items, want.Items, t, rules)
		if i < 0 {
			break
		}
		if t.Form() == value.StructForm {
			path += "." + t.Fields()[i].Name
		} else {
			path += fmt.Sprintf("[%d]", i)
		}
		got, want, t = got.Items[i], want.Items[i], item(t, i)
	}
	return describe(name+path, path != "", got, want, t, rules)
}

func describe(place string, within bool, got, want value.Value, t value.Type, rules Rules) string {
	switch {
	case got.Kind != want.Kind:
	case got.Kind == value.List && len(got.Items) != len(want.Items):
		return fmt.Sprintf("len(%s) is %d, want %d.", place, len(got.Items), len(want.Items))
	case got.Kind == value.Map && t.Form() == value.MapForm:
		return describeMaps(place, got, want, t, inner(rules))
	case got.Kind == value.String && !within:
		same := 0
		for same < min(len(got.Text), len(want.Text)) && got.Text[same] == want.Text[same] {
			same++
		}
		return fmt.Sprintf("From byte %d on, the result has %.20q, want %.20q.", same, got.Text[same:], want.Text[same:])
	}
	if !within {
		return ""
	}
	return fmt.Sprintf("%s is %s, want %s.", place, value.Format(got, t), value.Format(want, t))
}

func describeMaps(place string, got, want value.Value, t value.Type, rules Rules) string {
	gots, wants := got.Entries(), want.Entries()
	for i := range max(len(gots), len(wants)) {
		switch {
		case i == len(gots) || i < len(wants) && value.Order(gots[i][0], wants[i][0]) > 0:
			return fmt.Sprintf("%s lacks the key %s.", place, value.Format(wants[i][0], t.Key()))
		case i == len(wants) || value.Order(gots[i][0], wants[i][0]) < 0:
			return fmt.Sprintf("%s should not have the key %s.", place, value.Format(gots[i][0], t.Key()))
		case !Equal(gots[i][1], wants[i][1], t.Elem(), rules):
			return fmt.Sprintf("%s[%s] is %s, want %s.", place, value.Format(gots[i][0], t.Key()),
				value.Format(gots[i][1], t.Elem()), value.Format(wants[i][1], t.Elem()))
		}
	}
	return ""
}
