package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"sort"
	"strings"
)

// A named type of every kind, with methods that the library finds behind the kind's own descriptor.

type (
	flag              bool
	level             int8
	ratio             float64
	wave              complex128
	word              string
	list              []int
	triple            [3]string
	pipe              chan int
	counts            map[string]int
	action            func(int, ...string) bool
	point             struct{ X, Y int }
	cell              struct{ n int }
	ref               *point
	shower            interface{ String() string }
	tree              map[string]tree
	wide              map[[20]int][40]string // its keys and elements are stored indirectly
	set[T comparable] map[T]struct{}
	failures          map[string]error
	sparse            struct { // so many pointers that its bitmap for the collector is made on demand
		names [300]*string
		last  counts
	}
)

func (f flag) String() string   { return fmt.Sprint("flag:", bool(f)) }
func (l level) String() string  { return strings.Repeat("*", int(l)) }
func (r ratio) String() string  { return fmt.Sprintf("%.0f%%", float64(r)*100) }
func (w wave) String() string   { return fmt.Sprint("wave:", real(w)) }
func (w word) String() string   { return strings.ToUpper(string(w)) }
func (l list) String() string   { return fmt.Sprint("list:", []int(l)) }
func (t triple) String() string { return strings.Join(t[:], "-") }
func (p pipe) String() string   { return fmt.Sprint("pipe:", cap(p)) }
func (c counts) String() string { return fmt.Sprint("counts:", len(c)) }
func (a action) String() string { return fmt.Sprint("action:", a(1, "x")) }
func (p point) String() string  { return fmt.Sprint("point:", p.X+p.Y) }
func (c *cell) String() string  { return fmt.Sprint("cell:", c.n) }
func (s set[T]) String() string { return fmt.Sprint("set:", len(s)) }
func (s sparse) String() string { return fmt.Sprint("sparse:", *s.names[299], s.last) }

func (l list) Len() int           { return len(l) }
func (l list) Less(i, j int) bool { return l[i] < l[j] }
func (l list) Swap(i, j int)      { l[i], l[j] = l[j], l[i] }

func (f failures) Error() string { return fmt.Sprint(len(f), " failed") }
func (f failures) Unwrap() error { return f["first"] }

func (c *counts) UnmarshalText(text []byte) error {
	*c = counts{string(text): len(text)}
	return nil
}

func main() {
	name := "end"
	for _, value := range []any{
		flag(true), level(3), ratio(0.5), wave(2i + 1), word("go"), list{1}, triple{"a", "b", "c"}, make(pipe, 2),
		counts{"a": 1}, &counts{}, action(func(n int, rest ...string) bool { return n == len(rest) }), point{1, 2}, &cell{4},
		set[word]{"a": {}}, sparse{names: [300]*string{299: &name}},
	} {
		shown, ok := value.(shower)
		fmt.Printf("%T %v %v %s\n", value, value, ok, shown.String())
	}
	fmt.Printf("%T %T %#v\n", ref(nil), new(shower), counts{"b": 2, "a": 1})

	numbers := list{3, 1, 2}
	sort.Sort(numbers)
	cause := errors.New("cause")
	wrapped := fmt.Errorf("all: %w", failures{"first": cause})
	var found failures
	fmt.Println(numbers, wrapped, errors.Is(wrapped, cause), errors.As(wrapped, &found), len(found))

	var decoded struct {
		Tree   tree
		Counts counts
	}
	err := json.Unmarshal([]byte(`{"Tree": {"a": {"b": {}}, "c": null}, "Counts": "four"}`), &decoded)
	for i := range 20 { // more than one group of slots
		decoded.Tree[fmt.Sprint(i)] = nil
	}
	encoded, _ := json.Marshal(decoded)
	fmt.Println(err, string(encoded), len(fmt.Sprint(wide{{1}: {"x"}, {2}: {"y"}})))
}
