package tracer

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

const maxTypeName = 200

// description is what the judge is told of a type.
type description struct {
	index  int
	name   string
	shape  wire.Shape
	fields []string
	// hidden marks a type of the author's, and library one of the library's structs. Neither is opened.
	hidden, library bool
}

// typeKey is a type, or with a shape, what a value of that type refers to.
type typeKey struct {
	typ   reflect.Type
	shape wire.Shape
	count int
}

type typeTable struct {
	shown  []string
	known  map[typeKey]*description
	unsent []*description
}

func newTypeTable(shown []string) typeTable {
	return typeTable{shown: shown, known: map[typeKey]*description{}}
}

func (table *typeTable) describe(key typeKey) *description {
	if d := table.known[key]; d != nil {
		return d
	}
	t := key.typ
	d := &description{index: len(table.known), name: t.String(), shape: key.shape}
	name, _, _ := strings.Cut(t.Name(), "[")
	switch path := t.PkgPath(); {
	case key.shape == wire.Array:
		d.name = "[" + strconv.Itoa(key.count) + "]" + d.name
	case key.shape == wire.Buffer:
		d.name = "chan " + d.name
	case key.shape != wire.Text:
	case path == "main" && !slices.Contains(table.shown, name):
		d.hidden = true
	case path != "main" && path != "" && t.Kind() == reflect.Struct && !strings.HasPrefix(path, "container/"):
		d.library = true
	default:
		d.shape = shapeOf(t.Kind())
	}
	if d.shape == wire.Struct {
		for i := range t.NumField() {
			d.fields = append(d.fields, t.Field(i).Name)
		}
	}
	d.name = d.name[:min(len(d.name), maxTypeName)]
	table.known[key], table.unsent = d, append(table.unsent, d)
	return d
}

func shapeOf(kind reflect.Kind) wire.Shape {
	switch kind { //nolint:exhaustive // The rest are text.
	case reflect.Struct:
		return wire.Struct
	case reflect.Array:
		return wire.Array
	case reflect.Slice:
		return wire.Slice
	case reflect.Pointer:
		return wire.Pointer
	case reflect.Map:
		return wire.Map
	case reflect.Chan:
		return wire.Channel
	}
	return wire.Text
}
