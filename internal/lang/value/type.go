package value

// Form is the kind of Go type that a Type stands for, after names are resolved.
type Form uint8

// The forms of type that can cross the jail's wall.
const (
	BoolForm Form = iota + 1
	IntForm
	UintForm
	FloatForm
	ComplexForm
	StringForm
	SliceForm
	ArrayForm
	MapForm
	StructForm
	PointerForm
	ErrorForm
	// AnyForm holds nil, bool, int, float64, string, []any or map[string]any
	// as an argument. As a result it may hold the other basic types too.
	AnyForm
	// The library's time.Time, *big.Int and *big.Rat.
	TimeForm
	BigIntForm
	BigRatForm
)

// Type is a Go type as plain data. Its parts refer to each other by index, so
// that a recursive type can be sent to another process.
type Type struct {
	Nodes []Node
	Index int
}

// Node is one part of a Type.
type Node struct {
	Form Form
	// Name is the type as written in Go, such as "rune", "[]int" or "*Tree".
	Name string
	// Size is the width of a number in bits, or the length of an array.
	Size int
	// Parts are the element, the key and element, or the fields.
	Parts      []int
	FieldNames []string
	// Duration marks the IntForm that is time.Duration.
	Duration bool
}

// Field is a struct's field, or a function's parameter or result.
type Field struct {
	Name string
	Type Type
}

// Signature lists what a function takes and gives.
type Signature struct {
	Params, Results []Field
	// Variadic says that the last parameter, a slice, was declared with "...".
	Variadic bool
	// Effects say what the last of the Results stand for, if they are not returned.
	Effects Effects
}

// Form returns the kind of type.
func (t Type) Form() Form { return t.Nodes[t.Index].Form }

// Name returns the type as written in Go.
func (t Type) Name() string { return t.Nodes[t.Index].Name }

// Size returns the width of a number in bits, or the length of an array.
func (t Type) Size() int { return t.Nodes[t.Index].Size }

// IsDuration reports whether the type is time.Duration.
func (t Type) IsDuration() bool { return t.Nodes[t.Index].Duration }

// Elem returns the element of a slice, array or map, or a pointer's target.
func (t Type) Elem() Type { return t.part(len(t.Nodes[t.Index].Parts) - 1) }

// Key returns the key of a map.
func (t Type) Key() Type { return t.part(0) }

// Fields returns the fields of a struct.
func (t Type) Fields() []Field {
	names := t.Nodes[t.Index].FieldNames
	fields := make([]Field, len(names))
	for i, name := range names {
		fields[i] = Field{Name: name, Type: t.part(i)}
	}
	return fields
}

func (t Type) part(i int) Type { return Type{Nodes: t.Nodes, Index: t.Nodes[t.Index].Parts[i]} }

// Dynamic returns the type of what v holds when its own type has AnyForm.
func Dynamic(v Value) Type { return Type{Nodes: dynamicNodes, Index: int(v.Kind)} }

// Indexed by Kind; the entry for Nil is any itself.
var dynamicNodes = []Node{
	Nil:     {Form: AnyForm, Name: "any"},
	Bool:    {Form: BoolForm, Name: "bool"},
	Int:     {Form: IntForm, Name: "int", Size: 64},
	Uint:    {Form: UintForm, Name: "uint64", Size: 64},
	Float:   {Form: FloatForm, Name: "float64", Size: 64},
	Complex: {Form: ComplexForm, Name: "complex128", Size: 128},
	String:  {Form: StringForm, Name: "string"},
	List:    {Form: SliceForm, Name: "[]any", Parts: []int{int(Nil)}},
	Map:     {Form: MapForm, Name: "map[string]any", Parts: []int{int(String), int(Nil)}},
	Pointer: {Form: PointerForm, Name: "*any", Parts: []int{int(Nil)}},
	Error:   {Form: ErrorForm, Name: "error"},
	Time:    {Form: TimeForm, Name: "time.Time"},
	BigInt:  {Form: BigIntForm, Name: "*big.Int"},
	BigRat:  {Form: BigRatForm, Name: "*big.Rat"},
}
