package main

import (
	"fmt"
	"sort"
)

type visitor func(int) int

func (v visitor) twice(n int) int { return v(v(n)) }

func depth[T int | float64](limit T) (total T) {
	step := T(1)
	add := func(n T) { total += n }
	var descend func(T)
	descend = func(n T) {
		if n < limit {
			defer add(n)
			func() { descend(n + step) }()
		}
	}
	descend(0)
	return
}

func helpers() {
	seen, base := map[int]bool{}, 10
	var walk visitor
	walk = func(n int) int {
		if seen[n] || n > 3 {
			return base
		}
		seen[n] = true
		inner := func() int { base++; return walk(n + 1) }
		return inner() + n
	}
	fmt.Println(walk(0), walk.twice(1), base, walk != nil)

	var later []func() int
	for i := 0; i < 3; i++ {
		square := i * i
		get := func() int { i++; return i + square }
		later = append(later, get)
		if i == 0 {
			get()
		}
	}
	for _, get := range later {
		fmt.Print(get(), get(), ";")
	}

	words := []string{"b", "c", "a"}
	less := func(i, j int) bool { return words[i] > words[j] }
	sort.Slice(words, less)
	done := make(chan []string)
	send := func(extra ...string) { done <- append(words, extra...) }
	go send("x", "y")
	fmt.Println(<-done)

	replaced := func() int { return 1 }
	call := func() int { return replaced() }
	replaced = func() int { return 2 }
	var held any
	held = func() {}
	var sum func(int) int
	sum = func(n int) int {
		if n == 0 {
			return 0
		}
		return n + sum(n-1)
	}
	fmt.Println(call(), held != nil, sum(100))
}

type table struct {
	rows  [40][300]int
	total int
}

var global table

func (t *table) add(i, j int) { t.rows[i][j]++; t.total += t.rows[i][j] }

func large() {
	var local table
	for i := range 2 {
		var fresh [500]int
		fresh[i]++
		local.add(1, 2)
		global.rows[i] = local.rows[1]
		fmt.Print(fresh[:2], global == table{})
	}
	copied, tables := local, []table{local, {total: 7}}
	copied.add(1, 2)
	for i, t := range tables {
		t.total++
		tables[i].rows[0][0] = t.total
	}
	local = table{}
	fmt.Println(local.total, copied.total, global.rows[1][:3], tables[1].rows[0][0], tables[0].total)

	text, runes := []byte("abc"), []rune("abc")
	fmt.Println(string(append(text, 'x')[:4]), cap(text), cap(runes), &append(text, 'x')[0] == &text[0])
}

func main() {
	fmt.Println(depth(4), depth(2.5))
	helpers()
	large()
}
