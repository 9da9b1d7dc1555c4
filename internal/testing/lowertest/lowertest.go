// Package lowertest type-checks small programs for the tests of the lowering and the interpreter.
package lowertest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// Checked is a package main of one file.
type Checked struct {
	Fset  *token.FileSet
	Files []*ast.File
	Pkg   *types.Package
	Info  *types.Info
}

// Check treats source as the user's text, and fails the test unless it is valid.
func Check(t testing.TB, source string) Checked {
	t.Helper()
	c := Checked{Fset: token.NewFileSet(), Info: stdlib.NewInfo()}
	file, err := parser.ParseFile(c.Fset, gosource.UserFile, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	c.Files = []*ast.File{file}
	if c.Pkg, err = stdlib.Config().Check("main", c.Fset, c.Files, c.Info); err != nil {
		t.Fatal(err)
	}
	return c
}

// Declared returns what a name stands for. The source must declare it exactly once, at any depth.
func (c Checked) Declared(t testing.TB, name string) types.Object {
	t.Helper()
	var found []types.Object
	for ident, object := range c.Info.Defs {
		if ident.Name == name && object != nil {
			found = append(found, object)
		}
	}
	if len(found) != 1 {
		t.Fatalf("%s is declared %d times", name, len(found))
	}
	return found[0]
}
