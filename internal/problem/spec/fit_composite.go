package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/value"
)

func (f *fitter) list(l Literal, t value.Type) value.Value {
	var items []value.Value
	switch {
	case isNil(l) && t.Form() == value.SliceForm:
	case l.Kind == StringLiteral && holdsCharacters(t.Elem()):
		items = characters(l.Text, t.Elem())
	case l.Kind == ListLiteral:
		for _, item := range l.Items {
			items = append(items, f.fit(item, t.Elem()))
		}
	default:
		return f.mismatch(l, t, "")
	}
	if t.Form() == value.ArrayForm && len(items) != t.Size() {
		return f.fail(l, "%s holds %d elements, not %d", t.Name(), t.Size(), len(items))
	}
	return value.OfList(items...)
}

// characters converts text as []rune or []byte would.
func characters(text string, elem value.Type) (items []value.Value) {
	if elem.Form() == value.IntForm {
		for _, r := range text {
			items = append(items, value.OfInt(int64(r)))
		}
		return items
	}
	for _, b := range []byte(text) {
		items = append(items, value.OfUint(uint64(b)))
	}
	return items
}

func (f *fitter) mapping(l Literal, t value.Type) value.Value {
	items := l.Items
	switch {
	case isNil(l):
	case l.Kind == ListLiteral && arePairs(l.Items):
		// YAML's keys are scalars here, so struct and array keys come as pairs.
		items = nil
		for _, pair := range l.Items {
			items = append(items, pair.Items...)
		}
	case l.Kind != MapLiteral:
		return f.mismatch(l, t, "")
	}
	var pairs []value.Value
	seen := map[string]bool{}
	for i := 0; i < len(items); i += 2 {
		faultsBefore := len(f.faults)
		key := f.fit(items[i], t.Key())
		identity := fmt.Sprintf("%#v", key)
		if seen[identity] && len(f.faults) == faultsBefore {
			f.fail(items[i], "the key %s appears twice", abbreviate(items[i].String()))
		}
		seen[identity] = true
		pairs = append(pairs, key, f.fit(items[i+1], t.Elem()))
	}
	return value.OfMap(pairs...)
}

func arePairs(items []Literal) bool {
	return len(items) > 0 && !slices.ContainsFunc(items, func(item Literal) bool {
		return item.Kind != ListLiteral || len(item.Items) != 2
	})
}

func (f *fitter) structure(l Literal, t value.Type) value.Value {
	fields := t.Fields()
	given := make([]*Literal, len(fields))
	switch {
	case l.Kind == ListLiteral && len(l.Items) == len(fields):
		for i := range l.Items {
			given[i] = &l.Items[i]
		}
	case l.Kind == MapLiteral:
		for i := 0; i < len(l.Items); i += 2 {
			if at := f.fieldIndex(l.Items[i], t); at >= 0 && given[at] != nil {
				f.fail(l.Items[i], "the field %s appears twice", fields[at].Name)
			} else if at >= 0 {
				given[at] = &l.Items[i+1]
			}
		}
	default:
		return f.mismatch(l, t, "; write a mapping, or a list of its "+describeFields(fields, "field"))
	}
	values := make([]value.Value, len(fields))
	for i, field := range fields {
		if given[i] == nil {
			values[i] = f.zero(l, field.Type)
		} else {
			values[i] = f.fit(*given[i], field.Type)
		}
	}
	return value.OfList(values...)
}

// fieldIndex finds a field by its name, in another letter case if need be.
func (f *fitter) fieldIndex(name Literal, t value.Type) int {
	names := t.Nodes[t.Index].FieldNames
	at := slices.Index(names, name.Text)
	if at < 0 {
		at = slices.IndexFunc(names, func(own string) bool { return strings.EqualFold(own, name.Text) })
	}
	if at < 0 {
		f.fail(name, "%s has no field %q%s", t.Name(), abbreviate(name.Text), suggest(name.Text, names))
	}
	return at
}

// zero returns the value of a field that the literal l leaves out.
func (f *fitter) zero(l Literal, t value.Type) value.Value {
	var items []value.Value
	switch t.Form() {
	case value.SliceForm:
	case value.ArrayForm:
		for len(items) < t.Size() && f.spend(l) {
			items = append(items, f.zero(l, t.Elem()))
		}
	case value.StructForm:
		for _, field := range t.Fields() {
			if f.spend(l) {
				items = append(items, f.zero(l, field.Type))
			}
		}
	default:
		return t.Form().Zero()
	}
	return value.OfList(items...)
}

// dynamic fits a literal to the type any, as encoding/json would but with ints.
func (f *fitter) dynamic(l Literal, t value.Type) value.Value {
	switch l.Kind {
	case BoolLiteral:
		return value.OfBool(strings.EqualFold(l.Text, "true"))
	case NumberLiteral:
		if n, ok := wholeNumber(l); ok && n.IsInt64() && !strings.Contains(l.Text, ".") {
			return value.OfInt(n.Int64())
		}
		return f.float(l, t)
	case StringLiteral:
		return value.OfString(l.Text)
	case NullLiteral:
		return value.Value{}
	}
	var items []value.Value
	for i, item := range l.Items {
		if l.Kind == MapLiteral && i%2 == 0 {
			items = append(items, value.OfString(item.Text))
		} else {
			items = append(items, f.fit(item, t))
		}
	}
	if l.Kind == MapLiteral {
		return value.OfMap(items...)
	}
	return value.OfList(items...)
}
