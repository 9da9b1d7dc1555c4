package steps

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/sandbox/internal/guest"
)

// With no calls to make, guest.Next sends the count and ends the process.
const exitSource = `package main

import %[1]sguest %[2]q

func main() { %[1]smain(); %[1]sguest.Next() }

func %[1]sexit(exit func(int)) func(int) {
	return func(status int) {
		if status == 0 {
			%[1]sguest.Next()
		}
		exit(status)
	}
}
`

// ReportAtExit makes a whole program send its count when it ends well: as main
// returns, or at os.Exit(0). It moves no line, and adds a file. The names that
// it adds begin with prefix, which must appear nowhere in the program.
func ReportAtExit(texts []string, fset *token.FileSet, files []*ast.File, pkg *types.Package, info *types.Info, prefix string) (rewritten []string) {
	main := pkg.Scope().Lookup("main")
	offset := func(pos token.Pos) int { return fset.PositionFor(pos, false).Offset }
	for i, file := range files {
		var edits gosource.Edits
		ast.Inspect(file, func(node ast.Node) bool {
			name, _ := node.(*ast.Ident)
			if selector, ok := node.(*ast.SelectorExpr); ok {
				name = selector.Sel
			}
			object := info.ObjectOf(name)
			if function, ok := object.(*types.Func); ok && function.FullName() == "os.Exit" {
				edits.Insert(offset(node.Pos()), prefix+"exit(")
				edits.Insert(offset(node.End()), ")")
				return false
			}
			if object != nil && object == main {
				edits.Insert(offset(name.Pos()), prefix)
			}
			return true
		})
		rewritten = append(rewritten, edits.Apply(texts[i]))
	}
	return append(rewritten, fmt.Sprintf(exitSource, prefix, guest.ImportPath))
}
