package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

const standInFolder = "../../../sandbox/internal/guest/testing"

// checkStandIn gives the judge's package testing the import path of Go's.
func checkStandIn(compiled types.Importer) (*types.Package, error) {
	names, err := filepath.Glob(standInFolder + "/*.go")
	if err != nil {
		return nil, err
	}
	fset := token.NewFileSet()
	var files []*ast.File
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return (&types.Config{Importer: compiled}).Check(stdlib.Testing, fset, files, nil)
}
