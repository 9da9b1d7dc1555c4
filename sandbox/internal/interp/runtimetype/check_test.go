package runtimetype

import (
	"reflect"
	"runtime"
	"strings"
	"testing"
)

func TestTheLayoutOfThisReleaseIsKnown(t *testing.T) {
	if err := CheckLayout(); err != nil {
		t.Error(err)
	}
}

// A mirror that is too short or too long is what a descriptor that has grown or shrunk looks like.
func TestADescriptorOfAnotherSizeIsRefused(t *testing.T) {
	const word = 8
	for i := range expectations() {
		for _, words := range []int{-4, -3, -2, -1, 1, 2, 3, 4} {
			changed := expectations()
			changed[i].size += uintptr(words * word)
			expectRefusal(t, changed, changed[i].sample.Kind())
		}
		changed := expectations()
		changed[i].extra += word
		expectRefusal(t, changed, changed[i].sample.Kind())
	}
}

func TestADescriptorWithItsFieldsInAnotherOrderIsRefused(t *testing.T) {
	type swapped struct {
		_    header
		dir  reflect.ChanDir
		elem *header
	}
	changed := expect[sampleChan](0, func(c *swapped) bool { return c.dir == reflect.RecvDir && c.elem == descriptor[string]() })
	expectRefusal(t, []expectation{changed}, reflect.Chan)
}

func TestAnotherAssertionErrorIsRefused(t *testing.T) {
	type longer struct {
		_, _, _ *header
		_       string
		_       bool
	}
	type reordered struct {
		_       string
		_, _, _ *header
	}
	for _, changed := range []reflect.Type{reflect.TypeFor[longer](), reflect.TypeFor[reordered]()} {
		if sameFields(reflect.TypeFor[runtime.TypeAssertionError](), changed) {
			t.Errorf("%s was accepted", changed)
		}
	}
}

func TestEveryKindWithItsOwnDescriptorHasASample(t *testing.T) {
	checked := map[reflect.Kind]bool{}
	for _, e := range expectations() {
		checked[e.sample.Kind()] = true
	}
	for kind := reflect.Array; kind <= reflect.Struct; kind++ {
		if !checked[kind] && kind != reflect.String {
			t.Errorf("nothing checks the descriptor of %s types", kind)
		}
	}
}

func expectRefusal(t *testing.T, changed []expectation, kind reflect.Kind) {
	t.Helper()
	if err := checkLayout(changed); err == nil || !strings.Contains(err.Error(), " "+kind.String()+" types") {
		t.Errorf("a changed descriptor of %s types gave %v", kind, err)
	}
}
