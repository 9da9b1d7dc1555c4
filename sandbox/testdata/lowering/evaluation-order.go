package main

import "fmt"

type point struct{ x, y int }

var counter, early, late = 0, next(), counter + 100
var first, second = pair()
var _ = next()

func next() int        { counter++; return counter }
func pair() (int, int) { return next(), later }

var later = next() * 10

func init() { fmt.Println("init", counter, early, late, first, second) }
func init() { counter = 0 }

func pop(s *[]int) int {
	top := (*s)[len(*s)-1]
	*s = (*s)[:len(*s)-1]
	return top
}

func both() (int, int) { return counter, next() }

func main() {
	fmt.Println(counter, next(), counter, counter+next(), counter > 1, next())
	fmt.Println(both())
	s := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	fmt.Println(s, len(s), s[1:], pop(&s), len(s))
	s = append(s, pop(&s)+pop(&s))
	s[len(s)-2] += pop(&s)
	fmt.Println(s)
	counter += next()
	counter = counter*100 + next()
	fmt.Println(counter)

	p := point{1, 2}
	alias := &p
	move := func() int { alias.x++; return alias.x }
	fmt.Println(p, point{p.x, 0}, move(), &point{p.x, move()}, []int{p.x, move()}, [2]int{p.x, move()})
	fmt.Println(map[int]int{p.x: move(), p.x + 10: p.x}, byte(p.x), float64(p.x), move())
	m := map[point]int{}
	m[point{p.x, 0}] = move()
	m[p] = move()
	n := map[int]int{}
	n[p.x] = move()
	n[p.x] += move()
	fmt.Println(m, n)

	i, a := 0, []int{0, 0, 0}
	i, a[i] = 1, 7
	a[i], i = 8, 2
	a[0], a[0] = 1, 2
	a[a[0]], a[0] = a[0], a[a[0]]
	fmt.Println(i, a)
	for i, a[i] = range a {
	}
	fmt.Println(i, a)

	type list struct {
		value int
		next  *list
	}
	var previous *list
	for at := (&list{1, &list{2, &list{3, nil}}}); at != nil; {
		at.next, previous, at = previous, at, at.next
	}
	fmt.Println(previous.value, previous.next.value, previous.next.next)
	p = point{p.y, p.x}
	p.x, p = 100, point{p.y, p.x}
	grid := [2][2]int{{1, 2}, {3, 4}}
	grid[0], grid[1] = grid[1], grid[0]
	fmt.Println(p, grid, counter > 0 && next() > 0, counter)
	x, y := 1, 2
	x, z := y, x
	x, y = y+z, x
	fmt.Println(x, y, z)
}
