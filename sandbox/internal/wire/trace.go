package wire

// A Traced frame is one step of a traced program, with its whole state, so that the judge can drop any.
//
//	frame     = types number goroutine site moment unwinding results operation stacks variables objects
//	type      = name shape fields
//	operation = 0 | site+1 closed holder on value cases
//	stack     = goroutine operation calls
//	call      = number site omitted variables
//	variable  = name object
//	object    = number value
//	value     = type parts, and then each part that is present
//
// A plural is a count and that many items. So are on and value, of which there is at most one.
// The types are those that no earlier frame had.

// Shape says how the values of a type are drawn.
type Shape uint8

// The shapes, which are those of package trace.
const (
	Text Shape = iota
	Struct
	Array
	Slice
	Pointer
	Map
	Channel
	Entries
	Buffer
)

// The parts of a value, in their order.
const (
	HasText   = 1 << iota
	HasKeys   // values
	HasItems  // values
	HasMore   // a count
	HasTarget // an object, and the indexes of a path
	HasWindow // offset, length and capacity
	IsClosed
)

// Moment tells apart the steps that one site can make.
type Moment uint8

// A site usually makes the step that the judge's table says.
const (
	Usual Moment = iota
	Waiting
	Panicking
)

// What an operation has done, beside what the judge's table says.
const (
	FoundClosed = iota + 1
	TookLock
	FreedLock
)

// A traced program prints MarkStart, the index of a frame and MarkEnd before it sends that frame.
// They need not be secret, since forging one only moves the program's own output to another step.
const (
	MarkStart = "\x00\x04"
	MarkEnd   = "\x05"
)

// Bounds on all that a traced program sends, and on the marks that it prints.
const (
	MaxTraced = 12 << 20
	MaxMarks  = 192 << 10
)
