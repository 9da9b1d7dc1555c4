package host

import (
	"fmt"
	"io"
	"reflect"
	"time"
	"unsafe"
)

// slot has a method for each signature through which the library calls user code. Its type argument, a pointer to an
// array, has the slot's number as its length, so every instantiation is distinct code that knows which slot it is.
//
// The receiver is never a slot at all, but the data word of the interface that holds the user's value.
type slot[Number any] struct{}

var slots = [...]any{
	(*slot[*[0]byte])(nil), (*slot[*[1]byte])(nil), (*slot[*[2]byte])(nil), (*slot[*[3]byte])(nil),
	(*slot[*[4]byte])(nil), (*slot[*[5]byte])(nil), (*slot[*[6]byte])(nil), (*slot[*[7]byte])(nil),
	(*slot[*[8]byte])(nil), (*slot[*[9]byte])(nil), (*slot[*[10]byte])(nil), (*slot[*[11]byte])(nil),
	(*slot[*[12]byte])(nil), (*slot[*[13]byte])(nil), (*slot[*[14]byte])(nil), (*slot[*[15]byte])(nil),
	(*slot[*[16]byte])(nil), (*slot[*[17]byte])(nil), (*slot[*[18]byte])(nil), (*slot[*[19]byte])(nil),
	(*slot[*[20]byte])(nil), (*slot[*[21]byte])(nil), (*slot[*[22]byte])(nil), (*slot[*[23]byte])(nil),
	(*slot[*[24]byte])(nil), (*slot[*[25]byte])(nil), (*slot[*[26]byte])(nil), (*slot[*[27]byte])(nil),
	(*slot[*[28]byte])(nil), (*slot[*[29]byte])(nil), (*slot[*[30]byte])(nil), (*slot[*[31]byte])(nil),
	(*slot[*[32]byte])(nil), (*slot[*[33]byte])(nil), (*slot[*[34]byte])(nil), (*slot[*[35]byte])(nil),
	(*slot[*[36]byte])(nil), (*slot[*[37]byte])(nil), (*slot[*[38]byte])(nil), (*slot[*[39]byte])(nil),
	(*slot[*[40]byte])(nil), (*slot[*[41]byte])(nil), (*slot[*[42]byte])(nil), (*slot[*[43]byte])(nil),
	(*slot[*[44]byte])(nil), (*slot[*[45]byte])(nil), (*slot[*[46]byte])(nil), (*slot[*[47]byte])(nil),
	(*slot[*[48]byte])(nil), (*slot[*[49]byte])(nil), (*slot[*[50]byte])(nil), (*slot[*[51]byte])(nil),
	(*slot[*[52]byte])(nil), (*slot[*[53]byte])(nil), (*slot[*[54]byte])(nil), (*slot[*[55]byte])(nil),
	(*slot[*[56]byte])(nil), (*slot[*[57]byte])(nil), (*slot[*[58]byte])(nil), (*slot[*[59]byte])(nil),
	(*slot[*[60]byte])(nil), (*slot[*[61]byte])(nil), (*slot[*[62]byte])(nil), (*slot[*[63]byte])(nil),
}

func (s *slot[Number]) call(shape string, args ...reflect.Value) []reflect.Value {
	return trampolines.targets[shape][reflect.TypeFor[Number]().Elem().Len()](unsafe.Pointer(s), args)
}

// arg keeps the static type of an argument, which may be a nil interface.
func arg[T any](value T) reflect.Value { return reflect.ValueOf(&value).Elem() }

func one[A any](results []reflect.Value) (a A) {
	reflect.ValueOf(&a).Elem().Set(results[0])
	return a
}

func two[A, B any](results []reflect.Value) (A, B) { return one[A](results), one[B](results[1:]) }

func (s *slot[_]) Act()                          { s.call("Act") }
func (s *slot[_]) Text() string                  { return one[string](s.call("Text")) }
func (s *slot[_]) Count() int                    { return one[int](s.call("Count")) }
func (s *slot[_]) Test() bool                    { return one[bool](s.call("Test")) }
func (s *slot[_]) Fail() error                   { return one[error](s.call("Fail")) }
func (s *slot[_]) Causes() []error               { return one[[]error](s.call("Causes")) }
func (s *slot[_]) Take() any                     { return one[any](s.call("Take")) }
func (s *slot[_]) Draw() uint64                  { return one[uint64](s.call("Draw")) }
func (s *slot[_]) DrawSigned() int64             { return one[int64](s.call("DrawSigned")) }
func (s *slot[_]) Encode() ([]byte, error)       { return two[[]byte, error](s.call("Encode")) }
func (s *slot[_]) NextByte() (byte, error)       { return two[byte, error](s.call("NextByte")) }
func (s *slot[_]) Give(x any)                    { s.call("Give", arg(x)) }
func (s *slot[_]) Reseed(seed int64)             { s.call("Reseed", arg(seed)) }
func (s *slot[_]) Swap(i int, j int)             { s.call("Swap", arg(i), arg(j)) }
func (s *slot[_]) Less(i int, j int) bool        { return one[bool](s.call("Less", arg(i), arg(j))) }
func (s *slot[_]) Match(err error) bool          { return one[bool](s.call("Match", arg(err))) }
func (s *slot[_]) Fit(x any) bool                { return one[bool](s.call("Fit", arg(x))) }
func (s *slot[_]) Decode(data []byte) error      { return one[error](s.call("Decode", arg(data))) }
func (s *slot[_]) Move(data []byte) (int, error) { return two[int, error](s.call("Move", arg(data))) }
func (s *slot[_]) MoveText(text string) (int, error) {
	return two[int, error](s.call("MoveText", arg(text)))
}
func (s *slot[_]) Fill(r io.Reader) (int64, error) { return two[int64, error](s.call("Fill", arg(r))) }
func (s *slot[_]) Drain(w io.Writer) (int64, error) {
	return two[int64, error](s.call("Drain", arg(w)))
}
func (s *slot[_]) Print(state fmt.State, verb rune) { s.call("Print", arg(state), arg(verb)) }

func (s *slot[_]) Parse(state fmt.ScanState, verb rune) error {
	return one[error](s.call("Parse", arg(state), arg(verb)))
}
func (s *slot[_]) PutByte(b byte) error { return one[error](s.call("PutByte", arg(b))) }
func (s *slot[_]) MoveAt(data []byte, at int64) (int, error) {
	return two[int, error](s.call("MoveAt", arg(data), arg(at)))
}
func (s *slot[_]) Jump(by int64, whence int) (int64, error) {
	return two[int64, error](s.call("Jump", arg(by), arg(whence)))
}
func (s *slot[_]) Due() (time.Time, bool)  { return two[time.Time, bool](s.call("Due")) }
func (s *slot[_]) Signal() <-chan struct{} { return one[<-chan struct{}](s.call("Signal")) }
func (s *slot[_]) Find(key any) any        { return one[any](s.call("Find", arg(key))) }

func (s *slot[_]) NextRune() (rune, int, error) {
	results := s.call("NextRune")
	return one[rune](results), one[int](results[1:]), one[error](results[2:])
}
