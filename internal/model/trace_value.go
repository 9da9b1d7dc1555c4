package model

// TraceKind says how the values of a type are drawn.
type TraceKind string

// The kinds, with the fields of TraceValue that each uses.
const (
	KindText    TraceKind = "text"    // Text: a number, bool, string, function, nil interface or library value
	KindStruct  TraceKind = "struct"  // Items, one for each of the type's Fields
	KindArray   TraceKind = "array"   // Items and More
	KindSlice   TraceKind = "slice"   // To, an array, with Offset, Len and Cap
	KindPointer TraceKind = "pointer" // To
	KindMap     TraceKind = "map"     // To, an object of KindEntries
	KindChannel TraceKind = "channel" // To, an object of KindBuffer
	KindEntries TraceKind = "entries" // Keys, Items and More
	KindBuffer  TraceKind = "buffer"  // Items, More, Cap and Closed
)

// TraceType describes the values that refer to it by its index.
type TraceType struct {
	// Name is as the code would write it.
	Name   string    `json:"name"`
	Kind   TraceKind `json:"kind"`
	Fields []string  `json:"fields,omitempty"`
}

// TraceValue is a value at one step. An interface is given as the value that it holds.
type TraceValue struct {
	Type int `json:"type"`
	// Text also stands for a value of any other kind that has nothing to draw: "nil",
	// or "…" if there was no room for it.
	Text  string       `json:"text,omitempty"`
	Keys  []TraceValue `json:"keys,omitempty"`
	Items []TraceValue `json:"items,omitempty"`
	// More is how many further items there are.
	More   int    `json:"more,omitempty"`
	To     *Address `json:"to,omitempty"`
	Offset int    `json:"offset,omitempty"`
	Len    int    `json:"len,omitempty"`
	Cap    int    `json:"cap,omitempty"`
	Closed bool   `json:"closed,omitempty"`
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
	Value TraceValue `json:"value"`
}

// TraceTarget says which call to record.
type TraceTarget struct {
	// Test counts from 0 in a result's tests.
	Test int
	// Args, if set, are typed arguments, as Go text, and take the place of Test.
	Args string
	// Submission is the solver's own submission in whose result Test is a hidden case. 0 means the latest.
	Submission int64
}
