package main

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"time"
)

func upTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		defer fmt.Print("[done ", n, "]")
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

func search() (found int, err error) {
outer:
	for i := range upTo(5) {
		defer fmt.Print("deferred", i)
		for j := range upTo(4) {
			switch {
			case j == 1 && i == 0:
				continue outer
			case j == 2 && i == 1:
				goto skip
			case i == 2:
				break
			case i == 3:
				return i*10 + j, nil
			}
			fmt.Print(i, j, ";")
		}
		fmt.Print("finished")
	skip:
	}
	return
}

func classify(values ...any) {
	for _, value := range values {
		switch v := value.(type) {
		default:
			fmt.Print("other ", v, ";")
		case nil:
			fmt.Print("nil ", v, ";")
		case int, string:
			fmt.Print("basic ", v, ";")
		case []int:
			v = append(v, 1)
			defer func() { fmt.Println(v) }()
		case fmt.Stringer:
			fmt.Print(v.String(), ";")
		case func() int:
			fmt.Print(v(), ";")
		}
	}
}

func switches() {
	for i := range uint8(5) {
		switch j := i * 2; j {
		case 0:
			fmt.Print("zero")
			fallthrough
		default:
			fmt.Print("default")
			fallthrough
		case 4, 6:
			if j == 6 {
				break
			}
			fmt.Print("four")
		case 8:
			continue
		}
		fmt.Print(";")
	}
	switch any(2) {
	case "2", 2.0:
	case 2:
		fmt.Print("int")
	}
	switch {
	}
	var f func()
	switch f {
	case nil:
		fmt.Println("nil func")
	}
}

func variables() {
	var getters []func() int
	for i, j := 0, 10; i < 6; i++ {
		var fresh [1]int
		fresh[0] += j
		getters = append(getters, func() int { i += 100; return i + fresh[0] })
		i, j = i+1, j+1
	}
	n := 0
again:
	x := n
	getters = append(getters, func() int { return x })
	if n++; n < 3 {
		goto again
	}
	for _, get := range getters {
		fmt.Print(get(), get(), ";")
	}
	array, slice := [3]int{1, 2, 3}, []int{1, 2, 3}
	for i, v := range array {
		array[2], i = 9, 5
		fmt.Print(i, v)
	}
	for i, v := range slice {
		slice[2] = 9
		slice = append(slice, i)
		fmt.Print(v)
	}
	for i, v := range &array {
		array[2] = i
		fmt.Print(v)
	}
	var at int
	var r rune
	for at, r = range "aé\xffz" {
		fmt.Print(at, r, ";")
	}
	fmt.Println(at, r)
}

func channels() {
	numbers, done := make(chan any), make(chan struct{})
	go func(out chan<- any, values ...any) {
		defer close(out)
		for _, v := range values {
			out <- v
		}
	}(numbers, 1, nil, time.March)
	time.AfterFunc(70*time.Millisecond, func() { close(done) })
	got := map[bool][]any{}
	var last [1]any
	for open := true; ; {
		select {
		case last[0], open = <-numbers:
			if got[open] = append(got[open], last[0]); !open {
				numbers = nil
			}
			continue
		case <-done:
		}
		break
	}
	select {
	case numbers <- 1:
	default:
		time.Sleep(60 * time.Millisecond)
		fmt.Println(got)
	}
}

func main() {
	fmt.Println(search())
	classify(1, "a", nil, 2.5, []int{0}, time.May, func() int { return 3 })
	switches()
	variables()
	channels()
	next, stop := iter.Pull2(maps.All(map[string]int{"a": 1}))
	fmt.Println(next())
	fmt.Println(next())
	stop()
	for range slices.Chunk([]int{1, 2, 3}, 2) {
		fmt.Println("chunk")
	}
}
