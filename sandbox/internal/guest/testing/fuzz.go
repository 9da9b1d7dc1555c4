package testing

import (
	"reflect"
	"strconv"
)

// F is what a Fuzz function is given. Only its seeds are tried, as by go test without -fuzz.
type F struct {
	*common
	seeds [][]any
}

// Add adds a seed.
func (f *F) Add(args ...any) { f.seeds = append(f.seeds, args) }

// Fuzz runs the target, a func(*T, ...), on each seed as a subtest.
func (f *F) Fuzz(target any) {
	for i, seed := range f.seeds {
		f.start("seed#"+strconv.Itoa(i), false, func(t *T) {
			args := []reflect.Value{reflect.ValueOf(t)}
			for _, arg := range seed {
				args = append(args, reflect.ValueOf(arg))
			}
			reflect.ValueOf(target).Call(args)
		})
	}
}
