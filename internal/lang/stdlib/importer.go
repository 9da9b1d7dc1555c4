package stdlib

import (
	"bytes"
	"embed"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
	"sync"

	"golang.org/x/tools/go/gcexportdata"
)

//go:embed export
var exportData embed.FS

// ExportFile names the file in the export folder that describes a package.
func ExportFile(importPath string) string { return strings.ReplaceAll(importPath, "/", "_") + ".bin" }

// Reading one package adds to those it mentions, so all are read before any is shared.
var packages = sync.OnceValues(func() (map[string]*types.Package, error) {
	fset, loaded := token.NewFileSet(), map[string]*types.Package{}
	for _, importPath := range All() {
		data, err := exportData.ReadFile("export/" + ExportFile(importPath))
		if err == nil {
			_, err = gcexportdata.Read(bytes.NewReader(data), fset, loaded, importPath)
		}
		if err != nil {
			return nil, fmt.Errorf("reading the types of %s: %w", importPath, err)
		}
	}
	return loaded, nil
})

// Import returns a known package's types. It is safe for concurrent use.
func Import(importPath string) (*types.Package, error) {
	if !IsKnown(importPath) {
		return nil, fmt.Errorf("package %s is not allowed", importPath)
	}
	loaded, err := packages()
	return loaded[importPath], err
}

// ImporterFunc makes a function such as Import a types.Importer.
type ImporterFunc func(importPath string) (*types.Package, error)

// Import implements types.Importer.
func (f ImporterFunc) Import(importPath string) (*types.Package, error) { return f(importPath) }

// Config returns the settings under which snippets are type-checked.
func Config() *types.Config {
	return &types.Config{
		GoVersion: GoVersion,
		Importer:  ImporterFunc(Import),
		Sizes:     types.SizesFor("gc", "amd64"),
	}
}

// NewInfo returns a types.Info that records everything about a package.
func NewInfo() *types.Info {
	return &types.Info{
		Types:      map[ast.Expr]types.TypeAndValue{},
		Instances:  map[*ast.Ident]types.Instance{},
		Defs:       map[*ast.Ident]types.Object{},
		Uses:       map[*ast.Ident]types.Object{},
		Implicits:  map[ast.Node]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
		Scopes:     map[ast.Node]*types.Scope{},
	}
}
