// Package standin supplies source code for the library's generic functions. A compiled generic function exists only
// for the types that the binary used it with, so the lowering instantiates these in its place.
package standin

import (
	"embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

//go:embed generic/cmp.go generic/iter.go generic/maps.go generic/other.go generic/slices_edit.go
//go:embed generic/slices_iter.go generic/slices_order.go generic/slices_search.go
var sources embed.FS

// Library is the type-checked source of package generic.
type Library struct {
	Files []*ast.File
	Info  *types.Info
	pkg   *types.Package
}

// Load checks the stand-ins the first time that it is called.
var Load = sync.OnceValues(func() (*Library, error) {
	entries, err := sources.ReadDir("generic")
	if err != nil {
		return nil, err
	}
	fset, library := token.NewFileSet(), &Library{Info: stdlib.NewInfo()}
	for _, entry := range entries {
		text, err := sources.ReadFile("generic/" + entry.Name())
		if err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(fset, entry.Name(), text, parser.SkipObjectResolution)
		if err != nil {
			return nil, fmt.Errorf("parse the stand-ins: %w", err)
		}
		library.Files = append(library.Files, file)
	}
	if library.pkg, err = stdlib.Config().Check("generic", fset, library.Files, library.Info); err != nil {
		return nil, fmt.Errorf("check the stand-ins: %w", err)
	}
	return library, nil
})

// For returns the stand-in for a generic library function, or nil. That of slices.Sort is SlicesSort.
func (l *Library) For(function *types.Func) *types.Func {
	pkg := function.Pkg().Name()
	found, _ := l.pkg.Scope().Lookup(strings.ToUpper(pkg[:1]) + pkg[1:] + function.Name()).(*types.Func)
	return found
}
