package runtimetype_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
)

// The compiled equivalents of the types that specs describes.
type (
	level int
	node  struct {
		Level  level `json:"level"`
		hidden level
		Kids   map[string][]node `json:",omitempty"`
	}
)

func (l *level) stars() string { return strings.Repeat("*", int(*l)) }

const (
	stringID link.TypeID = iota
	textFuncID
	levelID
	nodeID
	nodesID
	kidsID
	stringerID
)

var specs = []link.Type{
	stringID:   {Kind: reflect.String},
	textFuncID: {Kind: reflect.Func, Out: []link.TypeID{stringID}},
	levelID:    {Kind: reflect.Int, Name: "main.level", Defined: true, Methods: []link.Member{{Name: "String", Type: textFuncID}}},
	nodeID: {Kind: reflect.Struct, Name: "main.node", Defined: true, Fields: []link.Member{
		{Name: "Level", Type: levelID, Tag: `json:"level"`},
		{Name: "hidden", Type: levelID},
		{Name: "Kids", Type: kidsID, Tag: `json:",omitempty"`},
	}},
	nodesID:    {Kind: reflect.Slice, Elem: nodeID},
	kidsID:     {Kind: reflect.Map, Key: stringID, Elem: nodesID},
	stringerID: {Kind: reflect.Interface, Name: "main.stringer", Defined: true, Methods: []link.Member{{Name: "String", Type: textFuncID}}},
}

var environment = runtimetype.Environment{
	Library: func(string) reflect.Type { return nil },
	Code: func(reflect.Type, string, reflect.Type) unsafe.Pointer {
		return reflect.ValueOf((*level).stars).UnsafePointer()
	},
}

func build(t *testing.T) []reflect.Type {
	built, err := runtimetype.Build(specs, environment)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

func TestTheLibrarySeesNamesFieldsAndMethods(t *testing.T) {
	value := runtimetype.Relabel(node{2, 3, map[string][]node{"a": {{Level: 1}}}}, build(t)[nodeID])
	got := fmt.Sprintf("%T %+v", value, value)
	if want := "main.node {Level:** hidden:3 Kids:map[a:[{Level:* hidden:0 Kids:map[]}]]}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestValuesMadeByTheLibrarySurviveCollection(t *testing.T) {
	const text = `{"level":1,"Kids":{"a":[{"level":2,"Kids":{"b":[{"level":3}]}}]}}`
	target := reflect.New(build(t)[nodeID])
	if err := json.Unmarshal([]byte(text), target.Interface()); err != nil {
		t.Fatal(err)
	}
	runtime.GC()
	encoded, err := json.Marshal(runtimetype.Relabel(target.Elem().Interface(), reflect.TypeFor[node]()))
	if string(encoded) != text {
		t.Errorf("got %s, %v", encoded, err)
	}
}

func TestTypesAreDistinctAndImplementInterfaces(t *testing.T) {
	first, second := build(t), build(t)
	one := runtimetype.Relabel(1, first[levelID])
	if one != runtimetype.Relabel(1, first[levelID]) || one == runtimetype.Relabel(1, second[levelID]) || one == any(1) {
		t.Error("a value must equal only those of its own type")
	}
	if !first[levelID].Implements(second[stringerID]) || first[nodeID].Implements(second[stringerID]) {
		t.Error("only level has a String method")
	}
}

func TestAssertionErrorsUseTheRuntimesWords(t *testing.T) {
	built := build(t)
	got := runtimetype.AssertionError(built[stringerID], built[levelID], built[nodeID], "").Error()
	if want := "interface conversion: main.stringer is main.level, not main.node"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhatCannotBeBuiltIsRefused(t *testing.T) {
	for want, spec := range map[string]link.Type{
		"os.File is not available": {Library: "os.File"},
		"methods":                  {Kind: reflect.Int, Name: "main.busy", Methods: make([]link.Member, 500)},
		"parameters":               {Kind: reflect.Func, Name: "main.wide", In: make([]link.TypeID, 500)},
	} {
		if _, err := runtimetype.Build([]link.Type{spec}, environment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
