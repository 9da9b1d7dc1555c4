package literal

import (
	"go/ast"
	"slices"

	"github.com/fore-judge/fore/internal/lang/value"
)

func (r *reader) composite(e ast.Expr, t value.Type) value.Value {
	literal, ok := e.(*ast.CompositeLit)
	if !ok || literal.Type != nil && !assignable(literal.Type, t) {
		return r.misfit(e, t)
	}
	switch t.Form() {
	case value.MapForm:
		return r.entries(literal, t)
	case value.StructForm:
		return r.fields(literal, t)
	}
	list := value.OfList()
	for _, item := range literal.Elts {
		list.Items = append(list.Items, r.value(item, t.Elem()))
	}
	if t.Form() == value.ArrayForm && len(list.Items) > t.Size() {
		return r.fail(e, "%s holds %d elements, not %d", t.Name(), t.Size(), len(list.Items))
	}
	for t.Form() == value.ArrayForm && len(list.Items) < t.Size() && r.mistake == "" {
		list.Items = append(list.Items, r.zero(e, t.Elem()))
	}
	return list
}

// assignable also takes []Card for a type that is declared as that.
func assignable(e ast.Expr, t value.Type) bool {
	switch e := e.(type) {
	case *ast.ArrayType:
		_, counted := e.Len.(*ast.Ellipsis)
		if (e.Len == nil && t.Form() == value.SliceForm || counted && t.Form() == value.ArrayForm) && names(e.Elt, t.Elem()) {
			return true
		}
	case *ast.MapType:
		return t.Form() == value.MapForm && names(e.Key, t.Key()) && names(e.Value, t.Elem())
	}
	return names(e, t)
}

func (r *reader) entries(literal *ast.CompositeLit, t value.Type) value.Value {
	table, seen := value.OfMap(), map[string]bool{}
	for _, item := range literal.Elts {
		entry, ok := item.(*ast.KeyValueExpr)
		if !ok {
			return r.fail(item, "an entry of a map is written key: value")
		}
		key := r.value(entry.Key, t.Key())
		if r.mistake != "" {
			break
		}
		text := value.Literal(key, t.Key())
		if seen[text] {
			return r.fail(item, "the map has the key %s twice", show(entry.Key))
		}
		seen[text], table.Items = true, append(table.Items, key, r.value(entry.Value, t.Elem()))
	}
	return table
}

func (r *reader) fields(literal *ast.CompositeLit, t value.Type) value.Value {
	fields, whole, seen := t.Fields(), r.zero(literal, t), map[int]bool{}
	for i, item := range literal.Elts {
		if entry, named := item.(*ast.KeyValueExpr); named {
			i, item = slices.IndexFunc(fields, func(f value.Field) bool { return isName(entry.Key, f.Name) }), entry.Value
			if i < 0 {
				return r.fail(entry, "%s has no field %s", t.Name(), show(entry.Key))
			}
		} else if len(literal.Elts) != len(fields) {
			return r.fail(literal, "%s has %d fields: give them all, or name those that you give", t.Name(), len(fields))
		}
		if seen[i] {
			return r.fail(item, "the field %s is given twice", fields[i].Name)
		}
		if r.mistake != "" {
			break
		}
		seen[i], whole.Items[i] = true, r.value(item, fields[i].Type)
	}
	return whole
}

// dynamic reads what an any may hold.
func (r *reader) dynamic(e ast.Expr) value.Value {
	var typeName ast.Expr
	switch e := e.(type) {
	case *ast.CompositeLit:
		typeName = e.Type
	case *ast.CallExpr:
		typeName = e.Fun
	}
	for kind := value.Bool; kind <= value.Map && typeName != nil; kind++ {
		if names(typeName, basicType(kind)) {
			return r.value(e, basicType(kind))
		}
	}
	if _, isComposite := e.(*ast.CompositeLit); isComposite {
		return r.fail(e, "an any holds nil, a bool, a number, a string, a []any or a map[string]any")
	}
	return r.basic(e, basicType(r.defaultKind(e)))
}

// zero returns a type's zero value, and blames the node if that is too large.
func (r *reader) zero(node ast.Node, t value.Type) value.Value {
	if !r.room(node) {
		return value.Value{}
	}
	list := value.OfList()
	switch t.Form() {
	case value.SliceForm:
	case value.ArrayForm:
		for i := 0; i < t.Size() && r.mistake == ""; i++ {
			list.Items = append(list.Items, r.zero(node, t.Elem()))
		}
	case value.StructForm:
		for _, field := range t.Fields() {
			list.Items = append(list.Items, r.zero(node, field.Type))
		}
	default:
		return t.Form().Zero()
	}
	return list
}
