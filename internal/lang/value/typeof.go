package value

import (
	"fmt"
	"go/types"
	"slices"
)

// maxNodes bounds a Type, as generic types can unfold into very many parts.
const maxNodes = 256

// SignatureOf describes a function. It fails if a parameter or result cannot
// be plain data, such as a function or a channel.
func SignatureOf(sig *types.Signature) (Signature, error) {
	params, err := fieldsOf(sig.Params())
	if err != nil {
		return Signature{}, err
	}
	results, err := fieldsOf(sig.Results())
	return Signature{Params: params, Results: results, Variadic: sig.Variadic()}, err
}

func fieldsOf(tuple *types.Tuple) ([]Field, error) {
	var fields []Field
	for v := range tuple.Variables() {
		t, err := TypeOf(v.Type())
		if err != nil {
			return nil, err
		}
		fields = append(fields, Field{Name: v.Name(), Type: t})
	}
	return fields, nil
}

// TypeOf describes a type of package main as plain data.
func TypeOf(t types.Type) (Type, error) {
	var d describer
	index, err := d.add(t)
	return Type{Nodes: d.nodes, Index: index}, err
}

type describer struct {
	seen  []types.Type
	nodes []Node
}

func (d *describer) add(t types.Type) (int, error) {
	name := types.TypeString(t, qualify)
	index := slices.IndexFunc(d.seen, func(other types.Type) bool { return types.Identical(t, other) })
	if index >= 0 {
		return index, nil
	}
	if len(d.nodes) == maxNodes {
		return 0, fmt.Errorf("a type of more than %d parts cannot be compared", maxNodes)
	}
	node, parts := split(t)
	if node.Form == 0 {
		return 0, fmt.Errorf("values of type %s cannot be passed to a test or compared", name)
	}
	node.Name = name
	index = len(d.nodes)
	d.seen, d.nodes = append(d.seen, t), append(d.nodes, node)
	for _, part := range parts {
		partIndex, err := d.add(part)
		if err != nil {
			return 0, err
		}
		d.nodes[index].Parts = append(d.nodes[index].Parts, partIndex)
	}
	return index, nil
}

func qualify(pkg *types.Package) string {
	if pkg.Name() == "main" {
		return ""
	}
	return pkg.Name()
}

// split gives a node with no Form for a type that is not plain data.
func split(t types.Type) (Node, []types.Type) {
	if named, ok := types.Unalias(t).(*types.Named); ok && isForeignSecret(named.Obj()) {
		return Node{}, nil
	}
	if form := LibraryForm(t); form != 0 {
		return Node{Form: form}, nil
	}
	switch u := t.Underlying().(type) {
	case *types.Basic:
		node := basicNode(u)
		node.Duration = isNamed(t, "time", "Duration")
		return node, nil
	case *types.Slice:
		return Node{Form: SliceForm}, []types.Type{u.Elem()}
	case *types.Array:
		return Node{Form: ArrayForm, Size: int(u.Len())}, []types.Type{u.Elem()}
	case *types.Map:
		return Node{Form: MapForm}, []types.Type{u.Key(), u.Elem()}
	case *types.Pointer:
		return Node{Form: PointerForm}, []types.Type{u.Elem()}
	case *types.Struct:
		return splitStruct(u)
	case *types.Interface:
		if u.Empty() {
			return Node{Form: AnyForm}, nil
		}
		if types.Identical(u, types.Universe.Lookup("error").Type().Underlying()) {
			return Node{Form: ErrorForm}, nil
		}
	}
	return Node{}, nil
}

// LibraryForm returns the form of time.Time, *big.Int or *big.Rat, and 0 for any other type.
func LibraryForm(t types.Type) Form {
	pointer, isPointer := types.Unalias(t).(*types.Pointer)
	switch {
	case isNamed(t, "time", "Time"):
		return TimeForm
	case isPointer && isNamed(pointer.Elem(), "math/big", "Int"):
		return BigIntForm
	case isPointer && isNamed(pointer.Elem(), "math/big", "Rat"):
		return BigRatForm
	}
	return 0
}

func isNamed(t types.Type, importPath, name string) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && named.Obj().Name() == name && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == importPath
}

// isForeignSecret reports a name that package main cannot spell.
func isForeignSecret(obj types.Object) bool {
	return !obj.Exported() && obj.Pkg() != nil && qualify(obj.Pkg()) != ""
}

func splitStruct(s *types.Struct) (Node, []types.Type) {
	node := Node{Form: StructForm}
	var parts []types.Type
	for field := range s.Fields() {
		if field.Name() == "_" || isForeignSecret(field) {
			return Node{}, nil
		}
		node.FieldNames = append(node.FieldNames, field.Name())
		parts = append(parts, field.Type())
	}
	return node, parts
}

func basicNode(b *types.Basic) Node {
	info := b.Info()
	switch {
	case info&types.IsUntyped != 0:
		return Node{}
	case info&types.IsBoolean != 0:
		return Node{Form: BoolForm}
	case info&types.IsString != 0:
		return Node{Form: StringForm}
	case info&types.IsNumeric == 0:
		return Node{}
	}
	node := Node{Form: IntForm, Size: 8 * int(types.SizesFor("gc", "amd64").Sizeof(b))}
	switch {
	case info&types.IsUnsigned != 0:
		node.Form = UintForm
	case info&types.IsFloat != 0:
		node.Form = FloatForm
	case info&types.IsComplex != 0:
		node.Form = ComplexForm
	}
	return node
}
