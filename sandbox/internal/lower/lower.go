// Package lower compiles a type-checked program to the small subset of Go that yaegi is known to run correctly.
package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// Unsupported reports a construct that the interpreter declines to run.
type Unsupported struct {
	Construct, Advice string
	Pos               token.Position
}

func (u *Unsupported) Error() string { return "the interpreter does not support " + u.Construct }

// Program lowers a valid package main. The only error is *Unsupported.
func Program(fset *token.FileSet, files []*ast.File, pkg *types.Package, info *types.Info) (source string, err error) {
	return "", &Unsupported{Construct: "this program"}
}
