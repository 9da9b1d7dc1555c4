package expect

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// maxShown bounds the parts of a value that are printed, since it may be huge or hold a cycle.
const maxShown = 500

func showAll(results []any) string {
	shown := make([]string, len(results))
	for i := range results {
		shown[i] = show(reflect.ValueOf(&results[i]).Elem())
	}
	return strings.Join(shown, ", ")
}

// show writes a value much as Go would. Unlike fmt, it follows pointers.
func show(v reflect.Value) string {
	room := maxShown
	return showWithin(v, &room)
}

func showWithin(v reflect.Value, room *int) string {
	if *room--; *room < 0 {
		return "…"
	}
	if v.Kind() == reflect.Interface && v.CanInterface() {
		if err, ok := v.Interface().(error); ok {
			return fmt.Sprintf("error(%q)", err)
		}
	}
	var items []string
	switch v = held(v); v.Kind() {
	case reflect.Invalid:
		return "nil"
	case reflect.String:
		return fmt.Sprintf("%q", v.String())
	case reflect.Pointer:
		if v.IsNil() {
			return "nil"
		}
		return "&" + showWithin(v.Elem(), room)
	case reflect.Slice, reflect.Array:
		for i := 0; i < v.Len() && *room >= 0; i++ {
			items = append(items, showWithin(v.Index(i), room))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			items = append(items, v.Type().Field(i).Name+": "+showWithin(v.Field(i), room))
		}
	case reflect.Map:
		for entries := v.MapRange(); *room >= 0 && entries.Next(); {
			items = append(items, showWithin(entries.Key(), room)+": "+showWithin(entries.Value(), room))
		}
		slices.Sort(items)
	default:
		return fmt.Sprint(v)
	}
	return "{" + strings.Join(items, ", ") + "}"
}
