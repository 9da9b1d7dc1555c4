// Package docs carries the documentation of Go's builtins and of the allowed
// packages, so that showing it needs no toolchain. The folder text is the Go
// Authors' work, under the licence that it holds.
package docs

//go:generate go run ./gen

import (
	"compress/gzip"
	"embed"
	"encoding/json"
	"go/token"
	"go/types"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// Builtin is the path under which Go documents its predeclared names.
const Builtin = "builtin"

//go:embed text
var text embed.FS

// File names the file in the text folder that documents a package.
func File(importPath string) string { return strings.ReplaceAll(importPath, "/", "_") + ".json.gz" }

// Comments returns what a package's File holds: a comment for each of its Keys, and its own under the empty key.
func Comments(importPath string) (comments map[string]string, _ error) {
	file, err := text.Open("text/" + File(importPath))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err == nil {
		err = json.NewDecoder(unpacked).Decode(&comments)
	}
	return comments, err
}

// Entry is the documentation of one name.
type Entry struct {
	// Text has a blank line between paragraphs, and a tab before each line of code.
	Text string
	// URL is where the whole of it is published.
	URL string
}

// Of returns the documentation of a builtin, an imported package, or a member of
// one that came from stdlib.Import. For anything else it is empty.
func Of(obj types.Object) Entry {
	if name, ok := obj.(*types.PkgName); ok {
		return read(name.Imported().Path()).entry("")
	}
	if obj.Parent() == types.Universe {
		return read(Builtin).entry(obj.Name())
	}
	if obj.Pkg() == nil {
		return Entry{}
	}
	p := read(obj.Pkg().Path())
	if key, ok := p.keys[obj]; ok {
		return p.entry(key)
	}
	return Entry{}
}

// Declaration returns a builtin function as Go's documentation declares it, or nothing.
func Declaration(builtin string) string { return read(Builtin).comments[DeclarationKey(builtin)] }

// DeclarationKey is the key of a Declaration in the file of the builtins.
func DeclarationKey(builtin string) string { return "func " + builtin }

// Keys names a package's exported members, and the exported fields and methods of its types as Type.Name.
func Keys(pkg *types.Package) map[types.Object]string {
	keys := map[types.Object]string{}
	for _, name := range pkg.Scope().Names() {
		obj := pkg.Scope().Lookup(name)
		if obj.Exported() {
			keys[obj] = name
		}
		if named, ok := obj.Type().(*types.Named); ok && named.Obj() == obj {
			for _, member := range declaredIn(named) {
				if member.Exported() {
					keys[member] = name + "." + member.Name()
				}
			}
		}
	}
	return keys
}

func declaredIn(named *types.Named) (members []types.Object) {
	for method := range named.Methods() {
		members = append(members, method)
	}
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		for field := range underlying.Fields() {
			members = append(members, field)
		}
	case *types.Interface:
		for method := range underlying.ExplicitMethods() {
			members = append(members, method)
		}
	}
	return members
}

type page struct {
	importPath string
	comments   map[string]string
	keys       map[types.Object]string
}

// pages holds each package's *page from when it is first asked for.
var pages sync.Map

func read(importPath string) *page {
	if p, ok := pages.Load(importPath); ok {
		return p.(*page)
	}
	comments, err := Comments(importPath)
	if err != nil {
		return &page{}
	}
	p := &page{importPath: importPath, comments: comments}
	if pkg, err := stdlib.Import(importPath); err == nil {
		p.keys = Keys(pkg)
	}
	pages.Store(importPath, p)
	return p
}

func (p *page) entry(key string) Entry {
	if p.comments[key] == "" {
		return Entry{}
	}
	url := "https://pkg.go.dev/" + p.importPath
	// The methods that testing.T shares with B and F are published under each.
	if anchor := strings.Replace(key, "common.", "T.", 1); token.IsExported(anchor) || p.importPath == Builtin {
		url += "#" + anchor
	}
	return Entry{Text: p.comments[key], URL: url}
}
