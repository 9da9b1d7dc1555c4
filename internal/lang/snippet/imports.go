package snippet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return stdlib.Name(pathOf(spec))
}

func pathOf(spec *ast.ImportSpec) string {
	importPath, _ := strconv.Unquote(spec.Path.Value) // The parser has checked it.
	return importPath
}

func (p *part) imports(name string) bool {
	return slices.ContainsFunc(p.file.Imports, func(spec *ast.ImportSpec) bool { return importName(spec) == name })
}

// addImports imports each allowed package whose name stands before a dot and is
// not taken. The name may turn out to be a local's; keepUsedImports settles that.
func (p *part) addImports(taken nameSet) {
	p.addImportsBy(taken, func(name, _ string) (string, bool) { return stdlib.PathOf(name) })
}

func (p *part) addImportsBy(taken nameSet, find func(name, member string) (importPath string, known bool)) {
	decl := &ast.GenDecl{Tok: token.IMPORT}
	ast.Inspect(p.file, func(node ast.Node) bool {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			return true
		}
		qualifier, ok := selector.X.(*ast.Ident)
		if !ok || taken[qualifier.Name] {
			return true
		}
		importPath, known := find(qualifier.Name, selector.Sel.Name)
		if known && !p.imports(qualifier.Name) {
			if importPath == newerRand && FitsOnlyOlderRand(p.file, "") {
				importPath = olderRand
			}
			spec := &ast.ImportSpec{Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(importPath)}}
			decl.Specs, p.added, p.file.Imports = append(decl.Specs, spec), append(p.added, spec), append(p.file.Imports, spec)
		}
		return true
	})
	if len(decl.Specs) > 0 {
		p.file.Decls = slices.Insert(p.file.Decls, 0, ast.Decl(decl))
	}
}

const olderRand, newerRand = "math/rand", "math/rand/v2"

// FitsOnlyOlderRand reports whether math/rand has all that a file selects from rand, and math/rand/v2 does not.
// A name that is still being typed does not count.
func FitsOnlyOlderRand(file *ast.File, unfinished string) bool {
	return !randFits(file, unfinished, newerRand) && randFits(file, unfinished, olderRand)
}

func randFits(file *ast.File, unfinished, importPath string) bool {
	pkg, err := stdlib.Import(importPath)
	if err != nil {
		return false
	}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok && selector.Sel.Name != unfinished {
			if qualifier, ok := selector.X.(*ast.Ident); ok && qualifier.Name == "rand" && pkg.Scope().Lookup(selector.Sel.Name) == nil {
				return false
			}
		}
	}
	return true
}

// keepUsedImports returns the names of the added imports that it drops.
func (p *part) keepUsedImports(info *types.Info) (dropped []string) {
	used := map[types.Object]bool{}
	for _, obj := range info.Uses {
		if _, ok := obj.(*types.PkgName); ok {
			used[obj] = true
		}
	}
	p.added = slices.DeleteFunc(p.added, func(spec *ast.ImportSpec) bool {
		if !used[info.PkgNameOf(spec)] {
			dropped = append(dropped, importName(spec))
		}
		return !used[info.PkgNameOf(spec)]
	})
	return dropped
}

func (p *part) addedImports() string {
	var lines strings.Builder
	for _, spec := range p.added {
		lines.WriteString("import " + importName(spec) + " " + spec.Path.Value + "\n")
	}
	return lines.String()
}

func (p *part) source() string { return packageClause + p.addedImports() + p.body + "\n" }
