package compat

import (
	"fmt"
	"go/types"
	"reflect"
	"strings"
)

// ownType stands for one of the module's types in a signature's text, since it may move or be renamed.
const ownType = "‹›"

// A signature is a type as text, without the names of parameters.
type signature struct {
	text string
	// own are the types that each ownType in the text stands for.
	own []*types.Named
}

func signatureOf(t types.Type, suffix string) signature {
	var s signature
	s.text = s.format(t) + suffix
	return s
}

func (s *signature) format(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		name := types.TypeString(t.Origin().Obj().Type(), nil)
		name, _, _ = strings.Cut(name, "[")
		if strings.HasPrefix(name, modulePath) {
			name, s.own = ownType, append(s.own, t.Origin())
		}
		for argument := range t.TypeArgs().Types() {
			name += "[" + s.format(argument) + "]"
		}
		return name
	case *types.Pointer:
		return "*" + s.format(t.Elem())
	case *types.Slice:
		return "[]" + s.format(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), s.format(t.Elem()))
	case *types.Map:
		return "map[" + s.format(t.Key()) + "]" + s.format(t.Elem())
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + s.format(t.Elem())
	case *types.TypeParam:
		return fmt.Sprint("T", t.Index())
	case *types.Signature:
		text := "func"
		for parameter := range t.TypeParams().TypeParams() {
			text += "[" + s.format(parameter.Constraint()) + "]"
		}
		return strings.TrimSuffix(text+s.tuple(t.Params(), t.Variadic())+" "+s.tuple(t.Results(), false), " ()")
	case *types.Struct:
		var fields []string
		for field := range t.Fields() {
			fields = append(fields, field.Name()+" "+s.format(field.Type()))
		}
		return "struct{" + strings.Join(fields, "; ") + "}"
	case *types.Interface:
		if !t.IsMethodSet() {
			return t.String()
		}
		// A method added to an interface breaks those who implement it, so the methods are one fact.
		var methods []string
		for method := range t.Methods() {
			methods = append(methods, method.Name()+" "+s.format(method.Type()))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	default:
		return t.String()
	}
}

func (s *signature) tuple(tuple *types.Tuple, variadic bool) string {
	var items []string
	for v := range tuple.Variables() {
		items = append(items, s.format(v.Type()))
	}
	if last := len(items) - 1; variadic {
		items[last] = "..." + strings.TrimPrefix(items[last], "[]")
	}
	return "(" + strings.Join(items, ", ") + ")"
}

func packageMembers(pkg *types.Package) map[string]signature {
	members := map[string]signature{}
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			switch object := object.(type) {
			case *types.Const:
				members["const "+name] = signatureOf(object.Type(), " = "+object.Val().ExactString())
			case *types.Var:
				members["var "+name] = signatureOf(object.Type(), "")
			case *types.Func:
				members["func "+name] = signatureOf(object.Type(), "")
			case *types.TypeName:
				members["type "+name] = signatureOf(object.Type(), "")
			}
		}
	}
	return members
}

func typeMembers(t *types.Named) map[string]signature {
	members := map[string]signature{"is": {text: "struct"}}
	if fields, ok := t.Underlying().(*types.Struct); ok {
		addFields(members, t, fields)
	} else {
		members["is"] = signatureOf(t.Underlying(), "")
	}
	for kind, receiver := range map[string]types.Type{"method ": t, "pointer method ": types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				members[kind+method.Obj().Name()] = signatureOf(method.Type(), "")
			}
		}
	}
	// Other programs cannot name an internal constant, but they meet its value.
	scope := t.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Exported() && types.Identical(c.Type(), t) {
			members["value "+c.Val().ExactString()] = signature{text: "const"}
		}
	}
	return members
}

// addFields adds the fields that can be selected on owner, promoted ones included.
func addFields(members map[string]signature, owner *types.Named, fields *types.Struct) {
	for i := range fields.NumFields() {
		field := fields.Field(i)
		if selected, _, _ := types.LookupFieldOrMethod(owner, true, field.Pkg(), field.Name()); selected != field {
			continue
		}
		if field.Exported() {
			members["field "+field.Name()] = signatureOf(field.Type(), "")
			if key, tagged := reflect.StructTag(fields.Tag(i)).Lookup("json"); tagged {
				members["json "+field.Name()] = signature{text: key}
			}
		}
		inner := field.Type()
		if pointer, ok := inner.(*types.Pointer); ok {
			inner = pointer.Elem()
		}
		if embedded, ok := inner.Underlying().(*types.Struct); ok && field.Embedded() {
			addFields(members, owner, embedded)
		}
	}
}
