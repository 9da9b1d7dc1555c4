//go:build go1.27

package runtimetype

import "unsafe"

// mapType mirrors abi.MapType of Go 1.27, which is the same with and without GOEXPERIMENT=mapsplitgroup.
//
//nolint:unused // Some fields are only ever copied, along with the whole descriptor.
type mapType struct {
	header
	key, elem, group        *header
	hasher                  func(unsafe.Pointer, uintptr) uintptr
	groupSize               uintptr
	keysOffset, keyStride   uintptr
	elemsOffset, elemStride uintptr
	elemOffset              uintptr
	mapFlags                uint32
}
