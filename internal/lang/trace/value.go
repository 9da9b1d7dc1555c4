package trace

// Kind says how the values of a type are drawn.
type Kind string

// The kinds, with the fields of Value that each uses.
const (
	KindText    Kind = "text"    // Text: a number, bool, string, function, nil interface or library value
	KindStruct  Kind = "struct"  // Items, one for each of the type's Fields
	KindArray   Kind = "array"   // Items and More
	KindSlice   Kind = "slice"   // To, an array, with Offset, Len and Cap
	KindPointer Kind = "pointer" // To
	KindMap     Kind = "map"     // To, an object of KindEntries
	KindChannel Kind = "channel" // To, an object of KindBuffer
	KindEntries Kind = "entries" // Keys, Items and More
	KindBuffer  Kind = "buffer"  // Items, More, Cap and Closed
)

// Type describes the values that refer to it by its index.
type Type struct {
	// Name is as the code would write it.
	Name   string   `json:"name"`
	Kind   Kind     `json:"kind"`
	Fields []string `json:"fields,omitempty"`
}

// Value is a value at one step. An interface is given as the value that it holds.
type Value struct {
	Type int `json:"type"`
	// Text also stands for a value of any other kind that has nothing to draw: "nil",
	// or "…" if there was no room for it.
	Text  string  `json:"text,omitempty"`
	Keys  []Value `json:"keys,omitempty"`
	Items []Value `json:"items,omitempty"`
	// More is how many further items there are.
	More   int      `json:"more,omitempty"`
	To     *Address `json:"to,omitempty"`
	Offset int      `json:"offset,omitempty"`
	Len    int      `json:"len,omitempty"`
	Cap    int      `json:"cap,omitempty"`
	Closed bool     `json:"closed,omitempty"`
}

// Address is an object, or a part of one: each number of Path is an index into Items.
// Objects are numbered from 1.
type Address struct {
	Object int   `json:"object"`
	Path   []int `json:"path,omitempty"`
}

// Change puts a value at an address. With no Path it may make a new object.
type Change struct {
	Address
	Value Value `json:"value"`
}
