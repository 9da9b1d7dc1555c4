package layout

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/sandbox/internal/lower/mono"
)

// maxNameBytes cuts short the name of a type that doubles at every level of its type arguments.
const maxNameBytes = 4 << 10

// Namer writes types as %T does in compiled code.
type Namer struct {
	files  []*ast.File
	locals mono.Locals
	refuse func(construct string)
}

// NewNamer returns a namer for the types of the given files. It calls refuse, which must not return, for a huge name.
func NewNamer(files []*ast.File, locals mono.Locals, refuse func(construct string)) *Namer {
	return &Namer{files, locals, refuse}
}

// Name returns the name of a concrete type.
func (n *Namer) Name(t types.Type) string { return nameFormat{Namer: n}.of(t) }

// nameFormat has two styles, since the compiler writes type arguments as it would for the linker.
type nameFormat struct {
	*Namer
	inArguments bool
}

func (s nameFormat) of(t types.Type) string {
	name := s.format(types.Unalias(t))
	if len(name) > maxNameBytes {
		s.refuse("a type with a name this long")
	}
	return name
}

func (s nameFormat) format(t types.Type) string {
	switch t := t.(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name()
	case *types.Named:
		return s.named(t)
	case *types.Pointer:
		return "*" + s.of(t.Elem())
	case *types.Slice:
		return "[]" + s.of(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), s.of(t.Elem()))
	case *types.Map:
		return "map[" + s.of(t.Key()) + "]" + s.of(t.Elem())
	case *types.Chan:
		return s.channel(t)
	case *types.Signature:
		return "func" + s.signature(t)
	case *types.Struct:
		return s.record(t)
	case *types.Interface:
		return s.iface(t)
	}
	return t.String()
}

func (s nameFormat) named(t *types.Named) string {
	object := t.Obj()
	if object.Pkg() == nil {
		return object.Name()
	}
	name := s.qualify(object)
	if compiled := compiledType(t); compiled != nil {
		// A later release may have made the name an alias, as Go 1.27 did with json.RawMessage.
		if name = compiled.String(); s.inArguments {
			name = compiled.PkgPath() + "." + compiled.Name()
		}
	}
	args := append(slices.Clone(s.locals[object]), slices.Collect(t.TypeArgs().Types())...)
	if len(args) > 0 {
		name += "[" + strings.Join(nameFormat{s.Namer, true}.all(args), ",") + "]"
	}
	if s.inArguments && mono.IsLocal(object) {
		name += "·" + strconv.Itoa(s.localNumber(object.Pos()))
	}
	return name
}

func (s nameFormat) qualify(object types.Object) string {
	if s.inArguments {
		return object.Pkg().Path() + "." + object.Name()
	}
	return object.Pkg().Name() + "." + object.Name()
}

// localNumber counts the types declared inside functions, up to the one at pos.
func (n *Namer) localNumber(pos token.Pos) (number int) {
	for _, file := range n.files {
		ast.Inspect(file, func(node ast.Node) bool {
			if statement, ok := node.(*ast.DeclStmt); ok {
				for _, spec := range statement.Decl.(*ast.GenDecl).Specs {
					if declared, ok := spec.(*ast.TypeSpec); ok && !declared.Assign.IsValid() && declared.Pos() <= pos {
						number++
					}
				}
			}
			return true
		})
	}
	return number
}

func (s nameFormat) all(list []types.Type) []string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = s.of(t)
	}
	return names
}

func (s nameFormat) channel(t *types.Chan) string {
	elem := s.of(t.Elem())
	switch {
	case t.Dir() == types.SendOnly:
		return "chan<- " + elem
	case t.Dir() == types.RecvOnly:
		return "<-chan " + elem
	case strings.HasPrefix(elem, "<-"):
		return "chan (" + elem + ")"
	}
	return "chan " + elem
}

func (s nameFormat) signature(t *types.Signature) string {
	params, results := s.all(TypesOf(t.Params())), s.all(TypesOf(t.Results()))
	if t.Variadic() {
		params[len(params)-1] = "..." + strings.TrimPrefix(params[len(params)-1], "[]")
	}
	text := "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	}
	return text + " (" + strings.Join(results, ", ") + ")"
}

func (s nameFormat) record(t *types.Struct) string {
	fields := make([]string, t.NumFields())
	for i := range fields {
		field := t.Field(i)
		fields[i] = s.of(field.Type())
		switch {
		case field.Embedded():
		case s.inArguments && !field.Exported():
			fields[i] = s.qualify(field) + " " + fields[i]
		default:
			fields[i] = field.Name() + " " + fields[i]
		}
		if tag := t.Tag(i); tag != "" {
			fields[i] += " " + strconv.Quote(tag)
		}
	}
	return braces("struct", fields)
}

func (s nameFormat) iface(t *types.Interface) string {
	var methods []string
	for _, method := range slices.SortedFunc(t.Methods(), compareMethods) {
		name := method.Name()
		if !method.Exported() {
			name = s.qualify(method)
		}
		methods = append(methods, name+s.signature(method.Signature()))
	}
	return braces("interface", methods)
}

func braces(keyword string, members []string) string {
	if len(members) == 0 {
		return keyword + " {}"
	}
	return keyword + " { " + strings.Join(members, "; ") + " }"
}

// TypesOf lists the types in a tuple.
func TypesOf(tuple *types.Tuple) []types.Type {
	list := make([]types.Type, tuple.Len())
	for i := range list {
		list[i] = types.Unalias(tuple.At(i).Type())
	}
	return list
}
