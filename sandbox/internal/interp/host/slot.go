package host

import (
	"fmt"
	"io"
	"math/rand"
	"reflect"
	"time"
	"unsafe"
)

// slot has a method for each signature through which the library calls user code. Its type argument, a pointer to an
// array, has the slot's number as its length, so every instantiation is distinct code that knows which slot it is.
//
// Each method is named after one of the library's with its signature, and serves all that share it.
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

func (s *slot[Number]) call(slotMethod string, args ...reflect.Value) []reflect.Value {
	return trampolines.targets[slotMethod][reflect.TypeFor[Number]().Elem().Len()](unsafe.Pointer(s), args)
}

// arg keeps the static type of an argument, which may be a nil interface.
func arg[T any](value T) reflect.Value { return reflect.ValueOf(&value).Elem() }

func one[A any](results []reflect.Value) (a A) {
	reflect.ValueOf(&a).Elem().Set(results[0])
	return a
}

func two[A, B any](results []reflect.Value) (A, B) { return one[A](results), one[B](results[1:]) }

func (s *slot[_]) LikeLock()                    { s.call("LikeLock") }
func (s *slot[_]) LikeString() string           { return one[string](s.call("LikeString")) }
func (s *slot[_]) LikeLen() int                 { return one[int](s.call("LikeLen")) }
func (s *slot[_]) LikeIsZero() bool             { return one[bool](s.call("LikeIsZero")) }
func (s *slot[_]) LikeClose() error             { return one[error](s.call("LikeClose")) }
func (s *slot[_]) LikeUnwrap() []error          { return one[[]error](s.call("LikeUnwrap")) }
func (s *slot[_]) LikePop() any                 { return one[any](s.call("LikePop")) }
func (s *slot[_]) LikeUint64() uint64           { return one[uint64](s.call("LikeUint64")) }
func (s *slot[_]) LikeInt63() int64             { return one[int64](s.call("LikeInt63")) }
func (s *slot[_]) LikeMarshal() ([]byte, error) { return two[[]byte, error](s.call("LikeMarshal")) }
func (s *slot[_]) LikeReadByte() (byte, error)  { return two[byte, error](s.call("LikeReadByte")) }
func (s *slot[_]) LikePush(x any)               { s.call("LikePush", arg(x)) }
func (s *slot[_]) LikeSeed(seed int64)          { s.call("LikeSeed", arg(seed)) }
func (s *slot[_]) LikeSwap(i int, j int)        { s.call("LikeSwap", arg(i), arg(j)) }
func (s *slot[_]) LikeLess(i int, j int) bool   { return one[bool](s.call("LikeLess", arg(i), arg(j))) }
func (s *slot[_]) LikeIs(err error) bool        { return one[bool](s.call("LikeIs", arg(err))) }
func (s *slot[_]) LikeAs(x any) bool            { return one[bool](s.call("LikeAs", arg(x))) }
func (s *slot[_]) LikeUnmarshal(data []byte) error {
	return one[error](s.call("LikeUnmarshal", arg(data)))
}
func (s *slot[_]) LikeRead(data []byte) (int, error) {
	return two[int, error](s.call("LikeRead", arg(data)))
}
func (s *slot[_]) LikeAppendText(data []byte) ([]byte, error) {
	return two[[]byte, error](s.call("LikeAppendText", arg(data)))
}
func (s *slot[_]) LikeWriteString(text string) (int, error) {
	return two[int, error](s.call("LikeWriteString", arg(text)))
}
func (s *slot[_]) LikeReadFrom(r io.Reader) (int64, error) {
	return two[int64, error](s.call("LikeReadFrom", arg(r)))
}
func (s *slot[_]) LikeWriteTo(w io.Writer) (int64, error) {
	return two[int64, error](s.call("LikeWriteTo", arg(w)))
}
func (s *slot[_]) LikeFormat(state fmt.State, verb rune) { s.call("LikeFormat", arg(state), arg(verb)) }

func (s *slot[_]) LikeScan(state fmt.ScanState, verb rune) error {
	return one[error](s.call("LikeScan", arg(state), arg(verb)))
}
func (s *slot[_]) LikeWriteByte(b byte) error { return one[error](s.call("LikeWriteByte", arg(b))) }
func (s *slot[_]) LikeReadAt(data []byte, at int64) (int, error) {
	return two[int, error](s.call("LikeReadAt", arg(data), arg(at)))
}
func (s *slot[_]) LikeSeek(by int64, whence int) (int64, error) {
	return two[int64, error](s.call("LikeSeek", arg(by), arg(whence)))
}
func (s *slot[_]) LikeDeadline() (time.Time, bool) {
	return two[time.Time, bool](s.call("LikeDeadline"))
}
func (s *slot[_]) LikeDone() <-chan struct{} { return one[<-chan struct{}](s.call("LikeDone")) }
func (s *slot[_]) LikeValue(key any) any     { return one[any](s.call("LikeValue", arg(key))) }

func (s *slot[_]) LikeReadRune() (rune, int, error) {
	results := s.call("LikeReadRune")
	return one[rune](results), one[int](results[1:]), one[error](results[2:])
}

func (s *slot[_]) LikeGenerate(r *rand.Rand, size int) reflect.Value {
	return one[reflect.Value](s.call("LikeGenerate", arg(r), arg(size)))
}
