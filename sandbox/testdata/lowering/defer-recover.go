package main

import (
	"errors"
	"fmt"
	"sync"
)

func catch(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("caught %v", r)
	}
}

func named() (err error) {
	defer catch(&err)
	panic("named")
}

type guard struct{ name string }

func (g guard) rescue()   { fmt.Println(g.name, recover()) }
func (g *guard) report()  { fmt.Println("report", g.name) }
func tooDeep() any        { return recover() }
func handler() func()     { return func() { fmt.Println("made", recover()) } }
func doubled() (n int)    { defer func() { n *= 2 }(); return 4 }
func unnamed() (int, int) { defer func() { recover() }(); panic(1) }

func kept() int {
	n := 1
	defer func() { n++ }()
	return n
}

func swapped() (a, b int) {
	defer func() { a++ }()
	a, b = 1, 2
	return b, a
}

type wrapper struct{ guard }

func forms() {
	func() { g := guard{"method"}; defer g.rescue(); g.name = "late"; panic(1) }()
	func() { w := &wrapper{guard{"promoted"}}; defer w.rescue(); panic(2) }()
	func() { f := guard{"method value"}.rescue; defer f(); panic(3) }()
	func() { defer (*wrapper).rescue(&wrapper{guard{"expression"}}); panic(4) }()
	func() { defer handler()(); panic(5) }()
	func() { g := guard{"early"}; defer g.report(); g.name = "late" }()
	func() {
		defer func() { fmt.Println("outer", recover()) }()
		defer func() { fmt.Println("too deep", tooDeep()) }()
		panic(6)
	}()
	func() {
		defer func() { fmt.Println("second", recover(), recover()) }()
		defer func() { panic(fmt.Sprint("again ", recover())) }()
		panic(7)
	}()
	func() {
		defer func() {
			func() { defer func() { fmt.Println("inner", recover()) }(); panic("nested") }()
			defer func() { fmt.Println("not panicking", recover()) }()
			fmt.Println("own", recover())
		}()
		panic(8)
	}()
	func() {
		defer func() { fmt.Println(recover()) }()
		var f func()
		defer f()
		fmt.Println("deferred nil")
	}()
}

func builtins() {
	m, c, s := map[int]int{1: 1}, make(chan int), []int{1, 2}
	defer func() { _, open := <-c; fmt.Println(m, open, s, recover()) }()
	defer delete(m, 1)
	defer close(c)
	defer copy(s, []int{9})
	defer panic("deferred")
	for i := range 3 {
		defer fmt.Println(i, s, len(s))
	}
}

func main() {
	fmt.Println(named(), doubled(), kept(), recover())
	fmt.Println(unnamed())
	fmt.Println(swapped())
	forms()
	builtins()
	var wg sync.WaitGroup
	failures := make([]error, 50)
	for i := range failures {
		wg.Go(func() {
			defer catch(&failures[i])
			if i%10 == 0 {
				panic(i)
			}
		})
	}
	wg.Wait()
	fmt.Println(errors.Join(failures...))
}
