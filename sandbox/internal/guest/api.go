package guest

import (
	"math/rand/v2"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// Next returns the entry to run, with its arguments ready to be read. After
// the last call it ends the process.
func Next() int {
	if current.Repeat == 0 {
		advance()
	}
	current.Repeat--
	made++
	args = wire.Reader{Data: current.Args}
	return current.Entry
}

// Step counts one loop iteration, call or goto of the snippet. The count is no
// concern of the race detector.
//
//go:norace
func Step() { steps++ }

// Mark records that a construct which the problem requires has run.
//
//go:norace
func Mark(n int) { marks[uint8(n)] = true }

// At counts a site of a program that is run again to find where it stops.
func At(site int) { countSite(site) }

// CaseRand returns the generator of the problem's own code for this call.
//
//go:norace
func CaseRand() *rand.Rand {
	if caseRand == nil {
		caseRand = rand.New(rand.NewPCG(current.Seed, 0))
	}
	return caseRand
}

// ReadBool returns the next part of the arguments.
func ReadBool() bool { return args.Bool() }

// ReadInt returns the next part of the arguments.
func ReadInt() int64 { return args.Int() }

// ReadUint returns the next part of the arguments.
func ReadUint() uint64 { return args.Uint() }

// ReadFloat returns the next part of the arguments.
func ReadFloat() float64 { return args.Float() }

// ReadString returns the next part of the arguments.
func ReadString() string { return args.Text() }

// ReadLen returns the length of a slice or map, or -1 if it is nil.
func ReadLen() int { return int(args.Int()) }

// ReadInts reads a whole slice, which spares the interpreter a loop.
func ReadInts() []int { return readSlice(func() int { return int(ReadInt()) }) }

// ReadFloats reads a whole slice.
func ReadFloats() []float64 { return readSlice(ReadFloat) }

// ReadStrings reads a whole slice.
func ReadStrings() []string { return readSlice(ReadString) }

// WriteBool adds a part to the results.
func WriteBool(b bool) { reserve(1); results.Bool(b) }

// WriteInt adds a part to the results.
func WriteInt(n int64) { reserve(1); results.Int(n) }

// WriteUint adds a part to the results.
func WriteUint(n uint64) { reserve(1); results.Uint(n) }

// WriteFloat adds a part to the results.
func WriteFloat(f float64) { reserve(8); results.Float(f) }

// WriteString adds a part to the results.
func WriteString(s string) { reserve(len(s)); results.Text(s) }

// WriteLen begins a slice or map of n elements.
func WriteLen(n int) { reserve(n); results.Int(int64(n)) }

// WriteInts writes a whole slice.
func WriteInts(items []int) { writeSlice(items, func(n int) { WriteInt(int64(n)) }) }

// WriteFloats writes a whole slice.
func WriteFloats(items []float64) { writeSlice(items, WriteFloat) }

// WriteStrings writes a whole slice.
func WriteStrings(items []string) { writeSlice(items, WriteString) }

// Descend enters a part of the results that could lead back to itself.
func Descend() {
	if depth++; depth > wire.MaxDepth {
		quit(wire.TooDeep, nil)
	}
}

// Ascend leaves the part that Descend entered.
func Ascend() { depth-- }

// Opaque ends the run because an interface holds a value that cannot be sent.
func Opaque() { quit(wire.Opaque, nil) }
