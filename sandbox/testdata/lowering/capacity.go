package main

import "fmt"

// The capacities here do not depend on the compiler's optimiser, so the interpreter must not decline them.

var global []int16

func main() {
	var printed []int
	for i := range 6 {
		printed = append(printed, i)
		global = append(global, 1)
		fmt.Println(cap(printed), printed, cap(global))
	}
	left, right := append(printed, 7), append(printed, 8)
	fmt.Println(left, right)

	var digits []byte
	digits = append(digits, '1')
	reserved := make([]byte, 0, 8)
	fmt.Println(digits[0], reserved[:4])
}
