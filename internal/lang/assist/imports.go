package assist

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// addImports imports each package whose name stands before a dot and is not taken, as the judge will.
func (p *program) addImports(declared map[string]bool) {
	for _, file := range p.files {
		imported := map[string]bool{}
		for _, spec := range file.Imports {
			importPath, _ := strconv.Unquote(spec.Path.Value)
			if spec.Name != nil {
				importPath = spec.Name.Name
			}
			imported[stdlib.Name(importPath)] = true
		}
		added := &ast.GenDecl{Tok: token.IMPORT}
		for node := range ast.Preorder(file) {
			selector, ok := node.(*ast.SelectorExpr)
			if !ok {
				continue
			}
			name, ok := selector.X.(*ast.Ident)
			if !ok || declared[name.Name] || imported[name.Name] {
				continue
			}
			if importPath, known := stdlib.PathForTests(name.Name); known {
				if imported[name.Name] = true; name.Name == "rand" && snippet.FitsOnlyOlderRand(file, placeholder) {
					importPath = "math/rand"
				}
				added.Specs = append(added.Specs, &ast.ImportSpec{Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(importPath)}})
			}
		}
		if len(added.Specs) > 0 {
			file.Decls = slices.Insert(file.Decls, 0, ast.Decl(added))
		}
	}
}
