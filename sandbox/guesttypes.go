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
)

func importWithGuest(importPath string) (*types.Package, error) {
	if importPath == guest.ImportPath {
		return guestTypes()
	}
	return stdlib.Import(importPath)
}

// guestTypes are read from the source of the guest's API, whose signatures
// mention only standard types.
var guestTypes = sync.OnceValues(func() (*types.Package, error) {
	source, err := guestSource.ReadFile("internal/guest/api.go")
	if err != nil {
		return nil, err
	}
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "api.go", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	imports := file.Decls[0].(*ast.GenDecl)
	imports.Specs = slices.DeleteFunc(imports.Specs, func(spec ast.Spec) bool {
		importPath, _ := strconv.Unquote(spec.(*ast.ImportSpec).Path.Value)
		return !stdlib.IsAllowed(importPath)
	})
	config := stdlib.Config()
	config.IgnoreFuncBodies = true
	return config.Check(guest.ImportPath, fset, []*ast.File{file}, nil)
})
