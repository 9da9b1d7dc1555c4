package main

import (
	"bufio"
	"bytes"
	"container/list"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"math/rand/v2"
	"sort"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

type color int

func (c color) String() string               { return [...]string{"red", "green"}[c] }
func (c color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }
func (c *color) UnmarshalText(text []byte) error {
	if string(text) == "green" {
		*c = 1
	}
	return nil
}

type base struct {
	ID     int `json:"id"`
	hidden color
}
type item struct {
	base
	Color   color
	ByColor map[color][]*item `json:",omitempty"`
	Extra   any
	When    time.Duration
}
type box[T any] struct{ Value T }
type tree map[string]tree
type chain []chain
type state func(int) state
type hex uint16

func (h hex) Format(s fmt.State, verb rune) { fmt.Fprintf(s, "<%c %x>", verb, uint16(h)) }
func (h hex) GoString() string              { return "hex" }

type lazy struct{ text *string }

func (l *lazy) String() string { return *l.text }

type codeError struct{ code int }

func (e codeError) Error() string        { return "code " + strconv.Itoa(e.code) }
func (e codeError) Is(target error) bool { return target == io.EOF }
func (e codeError) Temporary() bool      { return true }

type many []error

func (m many) Error() string   { return "many" }
func (m many) Unwrap() []error { return m }

type rot13 struct{ io.Reader }

func (r rot13) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	copy(p, bytes.ToUpper(p[:n]))
	return n, err
}

type counting struct {
	sync.Mutex
	strings.Builder
	big.Int
}
type byLength []string

func (b byLength) Len() int           { return len(b) }
func (b byLength) Less(i, j int) bool { return len(b[i]) < len(b[j]) }
func (b byLength) Swap(i, j int)      { b[i], b[j] = b[j], b[i] }

type steady uint64

func (s *steady) Uint64() uint64 { *s += 1 << 60; return uint64(*s) }

type stamp time.Time
type key struct{}

func local[T any]() any {
	type inner struct{ v T }
	return inner{}
}

func formatting() {
	it := item{base{1, 1}, 1, map[color][]*item{0: nil}, color(0), time.Second}
	fmt.Printf("%v %+v %#v %d %s\n", it, &it, it, color(1), []color{0, 1})
	type mine int
	for _, v := range []any{box[color]{}, box[box[[]*big.Int]]{}, box[mine]{}, local[string](), tree{"a": {"b": nil}}, chain{{}, nil},
		state(nil), struct {
			a int
			B string `x:"y"`
			color
		}{}, []interface{ m(...int) (a, b int) }{}, map[[2]byte]<-chan rune{}, iter.Seq[mine](nil), []error{nil}, (*color)(nil), box[struct{ a any }]{}, hex(255), [1]hex{}} {
		fmt.Printf("%T %v %#v\n", v, v, v)
	}
	fmt.Println(&lazy{}, (*lazy)(nil), color(5), local[int]() == local[int](), local[int]() == local[uint]())
	encoded, err := json.Marshal(it)
	fmt.Println(string(encoded), err)
	var decoded []item
	err = json.Unmarshal([]byte(`[{"id":4,"Color":"green","ByColor":{"green":[{"id":5}]},"Extra":{"a":[1]}},{"id":"x"}]`), &decoded)
	fmt.Println(decoded[0].ByColor[1][0].ID, decoded[0].Extra, decoded[0].Color, err.(*json.UnmarshalTypeError).Type) // the wording varies by release
	var c color
	var word string
	fmt.Sscan("1 two", &c, &word)
	fmt.Println(c, word)
}

func errorChains() {
	_, parse := strconv.Atoi("x")
	err := fmt.Errorf("outer: %w", many{parse, codeError{7}})
	var temporary interface{ Temporary() bool }
	var number *strconv.NumError
	code, found := errors.AsType[codeError](err)
	fmt.Println(err, errors.Is(err, io.EOF), errors.Is(err, io.ErrNoProgress), errors.As(err, &temporary), temporary.Temporary(), code, found)
	fmt.Println(errors.As(err, &number), number.Func, number.Err == strconv.ErrSyntax, &strconv.NumError{Func: "f", Err: codeError{1}})
	_, unwraps := err.(interface{ Unwrap() error })
	fmt.Println(unwraps, error(codeError{1}) == codeError{1}, map[error]int{codeError{1}: 2}[codeError{1}])
}

func library() {
	lines := bufio.NewScanner(rot13{strings.NewReader("one two")})
	lines.Split(bufio.ScanWords)
	var c counting
	for lines.Scan() {
		c.Lock()
		fmt.Fprint(&c.Builder, lines.Text())
		c.Add(&c.Int, big.NewInt(2))
		c.Unlock()
	}
	words := []string{"ccc", "a", "bb"}
	sort.Sort(sort.Reverse(byLength(words)))
	sort.StringSlice(words[1:]).Sort()
	fmt.Println(c.Builder.String(), c.Int64(), words, rand.New(new(steady)).IntN(100), time.Time(stamp(time.Unix(0, 0).UTC())).Weekday())
	l := list.New()
	l.PushBack(color(1)).Value = box[int]{2}
	var buffer bytes.Buffer
	binary.Write(&buffer, binary.BigEndian, struct{ A hex }{258})
	fmt.Println(l.Front().Value.(box[int]).Value, buffer.Bytes(), binary.LittleEndian.Uint16(buffer.Bytes()))
	var current atomic.Pointer[item]
	current.Store(&item{Color: 1})
	pool := sync.Pool{New: func() any { return color(1) }}
	ctx, cancel := context.WithTimeout(context.WithValue(context.Background(), key{}, hex(1)), 60*time.Millisecond)
	defer cancel()
	<-ctx.Done()
	fmt.Println(current.Load().Color, pool.Get(), ctx.Value(key{}), ctx.Err(), sync.OnceValue(current.Load)().Color)
}

func main() {
	formatting()
	errorChains()
	library()
}
