package webtest

// OneIfCompiled declares a function on which the engines really differ, in what Go leaves open:
// the compiler gives the slice room to spare, so both appends write to the same element.
const OneIfCompiled = `
func with(s []int, x int) []int { return append(s, x) }

func oneIfCompiled() int {
	var s []int
	s = append(s, 0)
	first := with(s, 0)
	with(s, 1)
	return first[1]
}
`
