package link

import "reflect"

// TypeID is an index into Manifest.Types.
type TypeID int

// Type describes a type for the host to find or build.
//
// A type with a Name is made afresh, is distinct from all others, and may refer to itself. Without one it is a library
// type, a basic type, or is composed of other types in the ordinary way.
type Type struct {
	Kind     reflect.Kind
	Name     string          `json:",omitempty"` // as %T prints it
	Defined  bool            `json:",omitempty"` // Name was declared, rather than spelt out from the structure
	Library  string          `json:",omitempty"` // "time.Time"; beside a Name, the type whose structure this one shares
	Key      TypeID          `json:",omitempty"`
	Elem     TypeID          `json:",omitempty"`
	Len      int             `json:",omitempty"`
	Dir      reflect.ChanDir `json:",omitempty"`
	In       []TypeID        `json:",omitempty"`
	Out      []TypeID        `json:",omitempty"`
	Variadic bool            `json:",omitempty"`
	Fields   []Member        `json:",omitempty"`
	Methods  []Member        `json:",omitempty"` // exported ones first, then by name
}

// Member is a struct's field, or a method, whose type has no receiver.
type Member struct {
	Name     string
	Type     TypeID
	Tag      string `json:",omitempty"`
	Embedded bool   `json:",omitempty"`
}

// CalledByLibrary reports whether library code may call a user's method of this name.
func CalledByLibrary(method string) bool {
	switch method {
	case "String", "GoString", "Format", "Scan", "Error", "Unwrap", "Is", "As",
		"Len", "Less", "Swap", "Push", "Pop",
		"Read", "ReadAt", "ReadByte", "UnreadByte", "ReadRune", "UnreadRune", "ReadFrom", "Seek", "Close",
		"Write", "WriteAt", "WriteByte", "WriteString", "WriteTo",
		"Deadline", "Done", "Err", "Value",
		"MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText", "IsZero",
		"AppendText", "MarshalJSONTo", "UnmarshalJSONFrom", // by encoding/json, from Go 1.27
		"Uint64", "Int63", "Seed", "Lock", "Unlock",
		"Generate": // by testing/quick
		return true
	}
	return false
}
