package runtimetype

import (
	"errors"
	"io"
	"reflect"
	"sort"
	"sync"
	"time"
	"unsafe"
)

type (
	probeMap   map[string]int16
	probeFunc  func(int, ...string) bool
	probeArray [3]string
	probeChan  <-chan int
)

// checkLayout guards against a Go release whose descriptors differ from the mirrors here.
var checkLayout = sync.OnceValue(func() error {
	if !headsMatch() || !tailsMatch() {
		return errors.New("this Go release lays out its types in a way that the interpreter does not know")
	}
	return nil
})

func descriptor[T any]() *header { return headerOf(reflect.TypeFor[T]()) }

func headsMatch() bool {
	table := view[mapType](descriptor[probeMap]())
	array := view[arrayType](descriptor[probeArray]())
	function := view[funcType](descriptor[probeFunc]())
	record := view[structType](descriptor[io.LimitedReader]())
	return table.key == descriptor[string]() && table.elem == descriptor[int16]() &&
		reflect.Kind(table.kind) == reflect.Map && table.flags&flagDefined != 0 &&
		array.length == 3 && array.size == unsafe.Sizeof(probeArray{}) &&
		function.in == 2 && function.out == 1|variadicBit &&
		view[chanType](descriptor[probeChan]()).dir == reflect.RecvDir &&
		len(record.fields) == 2 && record.fields[1].typ == descriptor[int64]() &&
		len(view[interfaceType](descriptor[sort.Interface]()).methods) == 3
}

// tailsMatch checks each head's size, by looking for the method table that follows it.
func tailsMatch() bool {
	return tailFollows[mapType, probeMap]() && tailFollows[funcType, probeFunc]() &&
		tailFollows[arrayType, probeArray]() && tailFollows[chanType, probeChan]() &&
		tailFollows[structType, time.Time]() && tailFollows[elemType, sort.IntSlice]() &&
		tailFollows[header, time.Month]()
}

func tailFollows[Head, T any]() bool {
	tail := view[struct {
		_ Head
		uncommon
	}](descriptor[T]())
	return int(tail.exported) == reflect.TypeFor[T]().NumMethod() && uintptr(tail.methodsAt) >= unsafe.Sizeof(uncommon{})
}
