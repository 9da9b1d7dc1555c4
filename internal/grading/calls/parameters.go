package calls

import (
	"cmp"
	"go/ast"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// parameterNames gives the target's names as the solver sees them, which need not be the reference's.
func parameterNames(p *spec.Problem) (names []string) {
	source, ok := gosource.Parse(cmp.Or(p.Driver, p.Signature))
	file, isFile := source.Root.(*ast.File)
	if !ok || !isFile {
		return nil
	}
	for _, decl := range file.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && function.Recv == nil && function.Name.Name == p.Target {
			for _, field := range function.Type.Params.List {
				for _, name := range field.Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}

// nameAt is empty for a parameter that has no name.
func nameAt(names []string, i int) string {
	if i >= len(names) || names[i] == "_" {
		return ""
	}
	return names[i]
}
