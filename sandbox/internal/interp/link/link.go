// Package link is the contract between the lowering and the interpreter's run-time support.
//
// A lowered program is Go source whose first line is a comment holding a Manifest. The source declares no types and
// imports only Package, whose members are the manifest's symbols and the run-time support's helpers.
package link

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

const (
	// Package is the import path of everything that a lowered program takes from its host.
	Package = "fore/host"
	// Entry is the function that initialises a lowered program and runs its main.
	Entry = "Main"

	manifestPrefix = "// link: "
)

// Manifest lists what the host must build before a lowered program can be compiled.
type Manifest struct {
	Types   []Type
	Symbols []Symbol
}

// SymbolKind says what a Symbol stands for.
type SymbolKind int

const (
	TypeName SymbolKind = iota + 1 // the type itself
	Constant                       // Text is its value
	Variable                       // a pointer to the library variable named by Text
	Function                       // the library function named by Text
	Method                         // method Member of the library type named by Text, receiver first
	Dispatch                       // method Member of whatever its first argument, an interface, holds
)

// Symbol is a name that the source uses and the host supplies.
type Symbol struct {
	Name    string
	Kind    SymbolKind
	Type    TypeID
	Text    string `json:",omitempty"`
	Member  string `json:",omitempty"`
	Pointer bool   `json:",omitempty"` // a Method's receiver is a pointer to the named type
	Line    int    `json:",omitempty"` // the user's line, to blame if the library panics
}

// Join puts a manifest in front of the source that needs it.
func Join(manifest Manifest, source string) (string, error) {
	encoded, err := json.Marshal(manifest)
	if err != nil {
		return "", fmt.Errorf("encode manifest: %w", err)
	}
	return manifestPrefix + string(encoded) + "\n" + source, nil
}

// Split undoes Join.
func Split(program string) (manifest Manifest, source string, err error) {
	first, source, _ := strings.Cut(program, "\n")
	encoded, ok := strings.CutPrefix(first, manifestPrefix)
	if !ok {
		return Manifest{}, "", errors.New("the source was not lowered: it has no manifest")
	}
	if err := json.Unmarshal([]byte(encoded), &manifest); err != nil {
		return Manifest{}, "", fmt.Errorf("decode manifest: %w", err)
	}
	return manifest, source, nil
}
