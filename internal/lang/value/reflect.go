package value

import (
	"math/big"
	"reflect"
	"strings"
	"time"
)

// A Go value may be huge, or contain itself.
const (
	maxGoParts = 1 << 22
	maxGoDepth = 10_000
)

// FromGo returns a value of this process as plain data. It reports false for
// one that contains itself or is too large.
func FromGo(v reflect.Value) (Value, bool) {
	r := goReader{room: maxGoParts}
	read := r.read(v, 0)
	return read, r.room >= 0
}

type goReader struct{ room int }

func (r *goReader) read(v reflect.Value, depth int) Value {
	if r.room--; depth > maxGoDepth {
		r.room = -1
	}
	var items []Value
	add := func(part reflect.Value) { items = append(items, r.read(part, depth+1)) }
	switch kind := v.Kind(); {
	case r.room < 0 || !v.IsValid() || (kind == reflect.Pointer || kind == reflect.Interface) && v.IsNil():
	case kind == reflect.Bool:
		return OfBool(v.Bool())
	case v.CanInt():
		return OfInt(v.Int())
	case v.CanUint():
		return OfUint(v.Uint())
	case v.CanFloat():
		return OfFloat(v.Float())
	case v.CanComplex():
		return OfComplex(v.Complex())
	case kind == reflect.String:
		return OfString(v.String())
	case libraryFormOf(v.Type()) == TimeForm:
		return OfTime(v.Interface().(time.Time))
	case libraryFormOf(v.Type()) == BigIntForm:
		return OfBigInt(v.Interface().(*big.Int))
	case libraryFormOf(v.Type()) == BigRatForm:
		return OfBigRat(v.Interface().(*big.Rat))
	case kind == reflect.Pointer:
		return OfPointer(r.read(v.Elem(), depth+1))
	case isGoError(v.Type()):
		return OfError(v.Interface().(error).Error())
	case kind == reflect.Interface:
		return r.read(v.Elem(), depth+1)
	case kind == reflect.Map:
		for entries := v.MapRange(); r.room >= 0 && entries.Next(); {
			add(entries.Key())
			add(entries.Value())
		}
		return OfMap(items...)
	case kind == reflect.Struct:
		// Only by its address can an unexported field be asked for a time or a message.
		own := reflect.New(v.Type()).Elem()
		own.Set(v)
		for _, field := range own.Fields() {
			add(reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem())
		}
		return OfList(items...)
	case kind == reflect.Slice || kind == reflect.Array:
		for i := 0; r.room >= 0 && i < v.Len(); i++ {
			add(v.Index(i))
		}
		return OfList(items...)
	}
	return Value{}
}

func libraryFormOf(t reflect.Type) Form {
	switch t {
	case reflect.TypeFor[time.Time]():
		return TimeForm
	case reflect.TypeFor[*big.Int]():
		return BigIntForm
	case reflect.TypeFor[*big.Rat]():
		return BigRatForm
	}
	return 0
}

func isGoError(t reflect.Type) bool {
	return t.Kind() == reflect.Interface && t.Implements(reflect.TypeFor[error]())
}

// TypeFromGo describes a type of this process. What is not plain data counts as any.
func TypeFromGo(t reflect.Type) Type {
	var nodes []Node
	known := map[reflect.Type]int{}
	var add func(t reflect.Type) int
	add = func(t reflect.Type) int {
		if index, seen := known[t]; seen {
			return index
		}
		node, parts := splitGo(t)
		node.Name = strings.NewReplacer("main.", "", "interface {}", "any").Replace(t.String())
		index := len(nodes)
		known[t], nodes = index, append(nodes, node)
		for _, part := range parts {
			partIndex := add(part)
			nodes[index].Parts = append(nodes[index].Parts, partIndex)
		}
		return index
	}
	index := add(t)
	return Type{Nodes: nodes, Index: index}
}

func splitGo(t reflect.Type) (node Node, parts []reflect.Type) {
	switch kind := t.Kind(); {
	case libraryFormOf(t) != 0:
		return Node{Form: libraryFormOf(t)}, nil
	case kind == reflect.Bool:
		return Node{Form: BoolForm}, nil
	case reflect.Int <= kind && kind <= reflect.Int64:
		return Node{Form: IntForm, Size: t.Bits(), Duration: t == reflect.TypeFor[time.Duration]()}, nil
	case reflect.Uint <= kind && kind <= reflect.Uintptr:
		return Node{Form: UintForm, Size: t.Bits()}, nil
	case kind == reflect.Float32 || kind == reflect.Float64:
		return Node{Form: FloatForm, Size: t.Bits()}, nil
	case kind == reflect.Complex64 || kind == reflect.Complex128:
		return Node{Form: ComplexForm, Size: t.Bits()}, nil
	case kind == reflect.String:
		return Node{Form: StringForm}, nil
	case kind == reflect.Slice:
		return Node{Form: SliceForm}, []reflect.Type{t.Elem()}
	case kind == reflect.Array:
		return Node{Form: ArrayForm, Size: t.Len()}, []reflect.Type{t.Elem()}
	case kind == reflect.Map:
		return Node{Form: MapForm}, []reflect.Type{t.Key(), t.Elem()}
	case kind == reflect.Pointer:
		return Node{Form: PointerForm}, []reflect.Type{t.Elem()}
	case kind == reflect.Struct:
		node.Form = StructForm
		for field := range t.Fields() {
			node.FieldNames, parts = append(node.FieldNames, field.Name), append(parts, field.Type)
		}
		return node, parts
	case isGoError(t):
		return Node{Form: ErrorForm}, nil
	}
	return Node{Form: AnyForm}, nil
}
