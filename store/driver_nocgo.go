//go:build !cgo

package store

// Without cgo the driver is a stub that refuses to open anything, and has no error codes.

func isDiskFull(error) bool  { return false }
func isDuplicate(error) bool { return false }
