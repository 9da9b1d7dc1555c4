package gosource

import (
	"fmt"
	"go/types"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
)

// FreePrefix returns the start of an identifier that occurs in none of the
// texts, so that names made from it can neither clash nor be mentioned.
func FreePrefix(texts ...string) string {
	prefix := "fore_"
	hash := fnv.New64a()
	for slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, prefix) }) {
		for _, text := range texts {
			hash.Write([]byte(text))
		}
		prefix = fmt.Sprintf("fore%x_", hash.Sum64())
	}
	return prefix
}

// File builds a file of package main, importing packages as they are named.
type File struct {
	prefix  string
	imports []string
	body    strings.Builder
}

// NewFile begins a file whose imports get names that start with prefix.
func NewFile(prefix string) *File { return &File{prefix: prefix} }

// Import returns the name of a package in this file.
func (f *File) Import(importPath string) string {
	index := slices.Index(f.imports, importPath)
	if index < 0 {
		index, f.imports = len(f.imports), append(f.imports, importPath)
	}
	return f.prefix + "pkg" + strconv.Itoa(index)
}

// Type spells a type in this file.
func (f *File) Type(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg.Name() == "main" {
			return ""
		}
		return f.Import(pkg.Path())
	})
}

// Printf adds declarations.
func (f *File) Printf(format string, args ...any) { fmt.Fprintf(&f.body, format, args...) }

func (f *File) String() string {
	var header strings.Builder
	for _, importPath := range f.imports {
		fmt.Fprintf(&header, "import %s %q\n", f.Import(importPath), importPath)
	}
	return "package main\n" + header.String() + f.body.String()
}
