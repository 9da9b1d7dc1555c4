package codec

import (
	"fmt"
	"go/types"
	"strings"

	"github.com/fore-judge/fore/internal/lang/value"
)

// write returns a statement that adds the expression, of type t, to the results.
func (h *harness) write(expr string, t types.Type) string {
	if suffix, goType := primitive(t); suffix != "" {
		return fmt.Sprintf("%s.Write%s(%s(%s))\n", h.guest, suffix, goType, expr)
	}
	name, isNew := h.helper("write", &h.writers, t)
	if isNew {
		h.Printf(h.expand("func %s(§v %s) {\nG.Descend()\n%sG.Ascend()\n}\n"), name, h.Type(t), h.spill(t))
	}
	return name + "(" + expr + ")\n"
}

// spill returns the statements that write the variable §v.
func (h *harness) spill(t types.Type) string {
	if form := value.LibraryForm(t); form != 0 {
		return h.spillLibrary(form)
	}
	part := func(expr string, t types.Type) string { return h.write(h.expand(expr), t) }
	switch u := t.Underlying().(type) {
	case *types.Slice:
		return h.expand("G.WriteLen(len(§v))\nfor _, §e := range §v {\n") + part("§e", u.Elem()) + "}\n"
	case *types.Array:
		return h.expand("for _, §e := range §v {\n") + part("§e", u.Elem()) + "}\n"
	case *types.Map:
		return h.expand("G.WriteLen(len(§v))\nfor §key, §e := range §v {\n") + part("§key", u.Key()) + part("§e", u.Elem()) + "}\n"
	case *types.Pointer:
		return h.expand("G.WriteBool(§v != nil)\nif §v != nil {\n") + part("*§v", u.Elem()) + "}\n"
	case *types.Struct:
		var body strings.Builder
		for field := range u.Fields() {
			body.WriteString(h.write(h.expand("§v.")+field.Name(), field.Type()))
		}
		return body.String()
	case *types.Interface:
		if u.Empty() {
			return h.spillAny()
		}
		return h.expand("G.WriteBool(§v != nil)\nif §v != nil {\nG.WriteString(§v.Error())\n}\n")
	}
	return h.expand("G.WriteFloat(real(complex128(§v)))\nG.WriteFloat(imag(complex128(§v)))\n")
}

func (h *harness) spillAny() string {
	var body strings.Builder
	fmt.Fprintf(&body, h.expand("switch §held := §v.(type) {\ncase nil:\nG.WriteUint(%d)\n"), value.Nil)
	for _, held := range anyTypes() {
		fmt.Fprintf(&body, h.expand("case %s:\nG.WriteUint(%d)\n%s"),
			h.Type(held.goType), held.kind, h.write(h.expand("§held"), held.goType))
	}
	return body.String() + h.expand("default:\nG.Opaque()\n}\n")
}
