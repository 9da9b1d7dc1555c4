package main

import (
	"cmp"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib/docs"
)

// readComments returns the comments in the toolchain's source of a package, by their keys.
func readComments(importPath string) (map[string]string, error) {
	platform := build.Default
	platform.GOOS, platform.GOARCH, platform.CgoEnabled = "linux", "amd64", false
	pkg, err := platform.Import(importPath, "", 0)
	if err != nil {
		return nil, err
	}
	comments := map[string]string{}
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(pkg.Dir, name), nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		comments[""] = cmp.Or(comments[""], docs.Plain(file.Doc.Text()))
		for _, decl := range file.Decls {
			for c := range gosource.Comments(decl) {
				comments[strings.TrimPrefix(c.Owner+"."+c.Name.Name, ".")] = docs.Plain(c.Text)
			}
			if function, ok := decl.(*ast.FuncDecl); ok && importPath == docs.Builtin {
				key := docs.DeclarationKey(function.Name.Name)
				comments[key] = key + strings.TrimPrefix(types.ExprString(function.Type), "func")
			}
		}
	}
	return comments, nil
}
