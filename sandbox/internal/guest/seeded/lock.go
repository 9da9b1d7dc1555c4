//go:build !race

package seeded

func lock()   { mu.Lock() }
func unlock() { mu.Unlock() }
