//go:build race

package seeded

import "runtime"

// The real rand functions put no goroutine after another. If the race detector
// saw this lock, code that draws random numbers would have its races hidden.

func lock() {
	runtime.RaceDisable()
	mu.Lock()
}

func unlock() {
	mu.Unlock()
	runtime.RaceEnable()
}
