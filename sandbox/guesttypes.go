package sandbox

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"sync"

	"github.com/fore-judge/fore/internal/lang/stdlib"
	"github.com/fore-judge/fore/sandbox/internal/guest"
	"github.com/fore-judge/fore/sandbox/internal/guest/tracer"
)

func importWithGuest(importPath string) (*types.Package, error) {
	switch importPath {
	case guest.ImportPath:
		return guestTypes()
	case tracer.ImportPath:
		return tracerTypes()
	}
	return stdlib.Import(importPath)
}

var (
	guestTypes  = sync.OnceValues(func() (*types.Package, error) { return readAPI(guest.ImportPath, "internal/guest/api.go") })
	tracerTypes = sync.OnceValues(func() (*types.Package, error) { return readAPI(tracer.ImportPath, "internal/guest/tracer/api.go") })
)

// readAPI gives a package the functions of one file, whose signatures mention only standard types.
func readAPI(importPath, name string) (*types.Package, error) {
	source, err := guestSource.ReadFile(name)
	if err != nil {
		return nil, err
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "api.go", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	if imports, ok := file.Decls[0].(*ast.GenDecl); ok {
		imports.Specs = slices.DeleteFunc(imports.Specs, func(spec ast.Spec) bool {
			imported, _ := strconv.Unquote(spec.(*ast.ImportSpec).Path.Value)
			return !stdlib.IsAllowed(imported)
		})
	}
	config := stdlib.Config()
	config.IgnoreFuncBodies = true
	return config.Check(importPath, fset, []*ast.File{file}, nil)
}
