package main

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
)

type shape interface{ area() int }
type square struct{ side int }

func (s square) area() int { return s.side * s.side }

type node struct {
	next *node
	vals [3]int
}

func try(name string, f func()) {
	defer func() {
		r := recover()
		_, isError := r.(error)
		_, isRuntime := r.(interface{ RuntimeError() })
		fmt.Println(name, r, isError, isRuntime)
	}()
	f()
}

func main() {
	s, text, array := make([]int, 3, 5), "abc", [3]int{}
	five, six, minus, zero := 5, 6, -1, 0
	var huge uint = 1<<64 - 1
	var none *node
	try("index", func() { _ = s[five] })
	try("negative", func() { s[minus] = 1 })
	try("unsigned", func() { s[huge]++ })
	try("byte", func() { _ = array[text[0]] })
	try("string", func() { _ = text[five] })
	try("constant string", func() { _ = "abc"[five] })
	try("slice within capacity", func() { fmt.Println(s[:five]) })
	try("slice", func() { _ = s[:six] })
	try("slice low", func() { _ = s[five:] })
	try("slice crossed", func() { _ = s[2:zero] })
	try("slice negative", func() { _ = s[minus:] })
	try("slice negative high", func() { _ = text[:minus] })
	try("slice string", func() { _ = text[1:five] })
	try("slice array", func() { _ = array[1:five] })
	try("slice three", func() { _ = s[1:2:six] })
	try("slice three crossed", func() { _ = s[1:five:4] })
	try("field", func() { _ = none.next })
	try("field store", func() { none.vals[1] = 2 })
	try("address of field", func() { _ = &none.vals })
	try("deref", func() { _ = *none })
	try("nil func", func() { var f func(); f() })
	try("nil interface", func() { var x shape; x.area() })
	try("nil method value", func() { var x shape; _ = x.area })
	try("nil array", func() {
		var p *[3]int
		for i := range p {
			fmt.Print(i, len(p))
		}
		for _, v := range p {
			fmt.Print(v)
		}
	})
	try("nil array from a call", func() {
		for range *func() *[3]int { return nil }() {
		}
	})
	try("huge shift", func() { fmt.Println(five >> (1<<64 - 1)) })
	try("nil map", func() { var m map[string]int; fmt.Print(m["a"], len(m)); delete(m, "a"); m["a"]++ })
	try("divide", func() { _ = five / zero })
	try("remainder", func() { five %= zero })
	try("float divide", func() { fmt.Println(float64(five) / float64(zero)) })
	try("shift", func() { _ = 1 << minus })
	try("make", func() { _ = make([]int, minus) })
	try("make cap", func() { _ = make([]int, six, five) })
	try("make huge", func() { _ = make([]int, five<<59) })
	try("make chan", func() { _ = make(chan int, minus) })
	try("assert", func() { _ = any(square{}).(int) })
	try("assert nil", func() { _ = any(nil).(square) })
	try("assert pointer", func() { _ = shape(square{}).(*square) })
	try("assert interface", func() { _ = any(five).(shape) })
	try("assert own interface", func() { _ = any(square{}).(fmt.Stringer) })
	try("assert nil interface", func() { var e error; _ = e.(shape) })
	try("compare", func() { _ = any(s) == any(s) })
	try("compare field", func() { type box struct{ x any }; _ = box{s} == box{s} })
	try("close nil", func() { var c chan int; close(c) })
	try("close twice", func() { c := make(chan int); close(c); close(c) })
	try("send closed", func() { c := make(chan int, 1); close(c); c <- 1 })
	try("panic nil", func() {
		// The wording varies by release.
		defer func() { panic(fmt.Errorf("%T", recover())) }()
		panic(nil)
	})
	try("panic error", func() { panic(errors.New("plain")) })
	try("panic struct", func() { panic(square{4}) })
	try("library", func() { strings.Repeat("a", minus) })
	try("library method", func() { new(big.Int).Div(big.NewInt(1), big.NewInt(0)) })
	try("library nil", func() { var b *strings.Builder; b.WriteByte('a') })
	try("wait group", func() { var wg sync.WaitGroup; wg.Done() })
	try("rand", func() { rand.IntN(zero) })
	try("rand generic", func() { rand.N(zero) })
	try("stand-in", func() { slices.Max([]int{}) })
	try("stand-in bounds", func() { _ = slices.Delete(s, 2, five) })
	try("callback", func() { slices.SortFunc(s, func(a, b int) int { return a / b }) })
	try("partial assignment", func() { s[0], s[five] = 7, 8 })
	fmt.Println(s)
}
