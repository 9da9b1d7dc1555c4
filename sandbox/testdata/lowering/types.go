package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

type animal interface{ name() string }
type speaker interface {
	animal
	speak(times ...int) string
}
type dog struct{ tricks int }

func (dog) name() string { return "dog" }
func (d *dog) speak(times ...int) string {
	d.tricks++
	return fmt.Sprint(times == nil, times, d.tricks)
}

type puppy struct {
	*dog
	age int
}
type kennel struct {
	puppy
	other animal
}
type loud struct{ animal }

func (l loud) name() string { return strings.ToUpper(l.animal.name()) }

type op func(int) int

func (f op) twice(x int) int { return f(f(x)) }

type stack[T any] []T

func (s *stack[T]) push(v ...T) { *s = append(*s, v...) }
func (s stack[_]) size() int    { return len(s) }

type tree[K cmp.Ordered, V any] struct {
	kids  [2]*tree[K, V]
	key   K
	value V
}

func (t *tree[K, V]) put(key K, value V) *tree[K, V] {
	if t == nil {
		return &tree[K, V]{key: key, value: value}
	}
	side := max(cmp.Compare(key, t.key), 0)
	t.kids[side] = t.kids[side].put(key, value)
	return t
}

func (t *tree[K, V]) all(yield func(K, V) bool) {
	if t != nil {
		t.kids[0].all(yield)
		yield(t.key, t.value)
		t.kids[1].all(yield)
	}
}

type set[T comparable] = map[T]struct{}
type chain []chain
type state func() (string, state)
type link *link

func names[T animal](all ...T) (list []string) {
	for _, a := range all {
		method := T.name
		list = append(list, a.name(), method(a))
	}
	return
}

func train[T any, P interface {
	*T
	speaker
}]() string {
	var t T
	P(&t).speak()
	return P(&t).speak(1, 2)
}

func kind[T any](v T) string {
	switch any(v).(type) {
	case int:
		return "int"
	case T:
		return fmt.Sprintf("%T", *new(T))
	}
	return "none"
}

func last[S ~string | ~[]byte](s S) (byte, S) { return s[len(s)-1], s[:1] }
func sum[A ~[2]int | ~[]int](a A) int         { a[0] = 5; return a[0] + a[1] + len(a) }
func ping() (string, state)                   { return "ping", func() (string, state) { return "pong", ping } }
func adder(n int) op                          { return func(x int) int { return x + n } }

func methods() {
	k := kennel{puppy{&dog{}, 1}, loud{dog{}}}
	var s speaker = k
	var a animal = s
	bound, unbound := k.speak, (*kennel).speak
	fmt.Println(s.speak(), bound(1), unbound(&k, []int{2, 3}...), a.name(), k.other.name(), animal.name(k), a == animal(k), a == k.other)
	_, valueSpeaks := animal(dog{}).(speaker)
	_, pointerSpeaks := animal(&dog{}).(speaker)
	var nothing *dog
	fmt.Println(valueSpeaks, pointerSpeaks, animal(nothing) == nil, names(k.other, a), names(dog{}), train[dog]())
	var f op
	for i := range 3 {
		f = adder(i)
		f = op(f.twice)
		makers := []func(int) op{adder}
		f = makers[0](f(1))
	}
	fmt.Println(f(0), op(func(x int) int { return x * x }).twice(3))
}

func generics() {
	var s stack[stack[string]]
	s.push(nil, stack[string]{"a"})
	s[0].push("b", "c")
	var t *tree[string, set[int]]
	for i, key := range strings.Fields("m c x a") {
		t = t.put(key, set[int]{i: {}})
	}
	for key, value := range t.all {
		fmt.Print(key, value)
	}
	fmt.Println(s, s[0].size(), kind(1), kind(s), kind[error](nil), sum([2]int{}), sum([]int{1, 2, 3}))
	fmt.Println(last("abc"))
	fmt.Println(last([]byte("abc")))
	compare := cmp.Compare[int]
	fmt.Println(compare(1, 2), slices.MaxFunc([]string{"a", "b"}, cmp.Compare), cmp.Or("", "x"))
}

func structure() {
	type a struct {
		x int `a:"1"`
		_ int
		p *int
	}
	type b struct {
		x int
		_ int
		p *int
	}
	one := a{1, 2, nil}
	(*b)(&one).x++
	fmt.Println(b(one), one == a{x: 2}, *new(one), *new(3))
	rows := &[2][2]int{}
	row := &rows[1]
	cell := &row[1]
	*cell++
	fmt.Println(rows[1][:], *rows)
	slice := []int{4: 1, 2, 1: 7}
	pointer, copied := (*[2]int)(slice), [2]int(slice)
	pointer[0], copied[1] = 8, 9
	fmt.Println(slice, copied, pointer[:1], len(pointer), [...]string{2: "c"}, []*a{{x: 1}}[0].x, map[a]*[]int{{x: 1}: {5}}[a{x: 1}])
	c := chain{nil}
	c = append(c, c)
	c = append(c, c...)
	var l link
	l = &l
	word, next := ping()
	other, next := next()
	fmt.Println(c, **l == l, word, other, next != nil)
	grid := map[string][2][]int{"a": {{1}, {2}}}
	grid["a"][1][0]++
	buffer := append([]byte("a"), "bc"...)
	copy(buffer, "z")
	clear(slice[1:])
	var anything []any
	anything = append(anything, anything, nil)
	anything = append(anything, anything...)
	fmt.Println(grid, string(buffer), slice, anything, []int{} == nil, []int(nil)[:0] == nil, cap(slice[1:2:3]))
}

func main() {
	methods()
	generics()
	structure()
}
