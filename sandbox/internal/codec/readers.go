package codec

import (
	"fmt"
	"go/types"
	"strings"

	"github.com/fore-judge/fore/internal/lang/value"
)

// read returns an expression that takes one value of type t from the arguments.
func (h *harness) read(t types.Type) string {
	if suffix, _ := primitive(t); suffix != "" {
		return fmt.Sprintf("(%s)(%s.Read%s())", h.Type(t), h.guest, suffix)
	}
	name, isNew := h.helper("read", &h.readers, t)
	if isNew {
		h.Printf(h.expand("func %s() %s {\nvar §v %[2]s\n%s\nreturn §v\n}\n"), name, h.Type(t), h.fill(t))
	}
	return name + "()"
}

// fill returns the statements that read the variable §v.
func (h *harness) fill(t types.Type) string {
	if form := value.LibraryForm(t); form != 0 {
		return h.fillLibrary(form)
	}
	switch u := t.Underlying().(type) {
	case *types.Slice:
		return fmt.Sprintf(h.expand("if §n := G.ReadLen(); §n >= 0 {\n§v = make(%s, §n)\nfor §i := range §v {\n§v[§i] = %s\n}\n}"),
			h.Type(t), h.read(u.Elem()))
	case *types.Array:
		return fmt.Sprintf(h.expand("for §i := range §v {\n§v[§i] = %s\n}"), h.read(u.Elem()))
	case *types.Map:
		return fmt.Sprintf(h.expand("if §n := G.ReadLen(); §n >= 0 {\n§v = %s{}\nfor range §n {\n§key := %s\n§v[§key] = %s\n}\n}"),
			h.Type(t), h.read(u.Key()), h.read(u.Elem()))
	case *types.Pointer:
		return fmt.Sprintf(h.expand("if G.ReadBool() {\n§target := %s\n§v = &§target\n}"), h.read(u.Elem()))
	case *types.Struct:
		var body strings.Builder
		for field := range u.Fields() {
			fmt.Fprintf(&body, h.expand("§v.%s = %s\n"), field.Name(), h.read(field.Type()))
		}
		return body.String()
	case *types.Interface:
		if u.Empty() {
			return h.fillAny()
		}
		return fmt.Sprintf(h.expand("if G.ReadBool() {\n§v = %s.New(G.ReadString())\n}"), h.Import("errors"))
	}
	return fmt.Sprintf(h.expand("§v = %s(complex(G.ReadFloat(), G.ReadFloat()))"), h.Type(t))
}

func (h *harness) fillAny() string {
	var cases strings.Builder
	for _, held := range anyTypes() {
		if held.canonical {
			fmt.Fprintf(&cases, h.expand("case %d:\n§v = %s\n"), held.kind, h.read(held.goType))
		}
	}
	return h.expand("switch G.ReadUint() {\n") + cases.String() + "}"
}

// heldType is a type that an interface may hold on its way out. An argument of
// each kind arrives as the canonical one.
type heldType struct {
	kind      value.Kind
	goType    types.Type
	canonical bool
}

func anyTypes() []heldType {
	anything := types.Universe.Lookup("any").Type()
	held := []heldType{
		{value.List, types.NewSlice(anything), true},
		{value.Map, types.NewMap(types.Typ[types.String], anything), true},
	}
	for kind, basics := range [][]types.BasicKind{
		value.Bool:    {types.Bool},
		value.Int:     {types.Int, types.Int8, types.Int16, types.Int32, types.Int64},
		value.Uint:    {types.Uint64, types.Uint, types.Uint8, types.Uint16, types.Uint32},
		value.Float:   {types.Float64, types.Float32},
		value.Complex: {types.Complex128},
		value.String:  {types.String},
	} {
		for i, basic := range basics {
			held = append(held, heldType{value.Kind(kind), types.Typ[basic], i == 0})
		}
	}
	return held
}
