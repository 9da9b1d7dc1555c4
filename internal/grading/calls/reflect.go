package calls

import (
	"reflect"

	"github.com/fore-judge/fore/internal/lang/value"
)

// holds reports whether a native reference's type stands for want. Only the
// kinds that package reference uses are known, here and in toGo.
func holds(t reflect.Type, want value.Type) bool {
	switch t.Kind() {
	case reflect.Bool:
		return want.Form() == value.BoolForm
	case reflect.Int:
		return want.Form() == value.IntForm && want.Size() == t.Bits()
	case reflect.Float64:
		return want.Form() == value.FloatForm && want.Size() == t.Bits()
	case reflect.String:
		return want.Form() == value.StringForm
	case reflect.Slice:
		return want.Form() == value.SliceForm && holds(t.Elem(), want.Elem())
	case reflect.Map:
		return want.Form() == value.MapForm && holds(t.Key(), want.Key()) && holds(t.Elem(), want.Elem())
	}
	return false
}

func toGo(v value.Value, t reflect.Type) reflect.Value {
	out := reflect.New(t).Elem()
	switch t.Kind() {
	case reflect.Bool:
		out.SetBool(v.Bool())
	case reflect.Int:
		out.SetInt(v.Int())
	case reflect.Float64:
		out.SetFloat(v.Float())
	case reflect.String:
		out.SetString(v.Text)
	case reflect.Slice:
		out.Set(reflect.MakeSlice(t, len(v.Items), len(v.Items)))
		for i, item := range v.Items {
			out.Index(i).Set(toGo(item, t.Elem()))
		}
	case reflect.Map:
		out.Set(reflect.MakeMap(t))
		for _, entry := range v.Entries() {
			out.SetMapIndex(toGo(entry[0], t.Key()), toGo(entry[1], t.Elem()))
		}
	}
	return out
}
