//go:build !linux

package interp

func pageInHeap() {}
