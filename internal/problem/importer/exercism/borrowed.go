package exercism

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// borrowedNames returns what a file uses and does not declare, apart from Go's own names.
func borrowedNames(text string) map[string]bool {
	names := map[string]bool{}
	if file, err := parser.ParseFile(token.NewFileSet(), "", text, 0); err == nil {
		for _, name := range file.Unresolved { //nolint:staticcheck // Rough scopes are enough, as the result is type-checked.
			names[name.Name] = types.Universe.Lookup(name.Name) == nil
		}
	}
	return names
}

// splitBorrowed takes out of a test file the declarations of the wanted names,
// with their methods and whatever else of the file they use. Under go test a
// solution may use those, but the judge checks it alone, so they must be provided.
func splitBorrowed(text []byte, wanted map[string]bool) (tests, borrowed []byte) {
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.ParseComments)
	if err != nil {
		return text, nil
	}
	taken := map[ast.Decl]bool{}
	for before := -1; before < len(taken); {
		before = len(taken)
		for _, decl := range file.Decls {
			if taken[decl] || !slices.ContainsFunc(ownersOf(decl), func(name string) bool { return wanted[name] }) {
				continue
			}
			taken[decl] = true
			for node := range ast.Preorder(decl) {
				if name, ok := node.(*ast.Ident); ok && name.Obj != nil && name.Obj == file.Scope.Lookup(name.Name) { //nolint:staticcheck // As above.
					wanted[name.Name] = true
				}
			}
		}
	}
	if len(taken) == 0 {
		return text, nil
	}
	isImport := func(decl ast.Decl) bool { general, ok := decl.(*ast.GenDecl); return ok && general.Tok == token.IMPORT }
	return without(text, file, func(decl ast.Decl) bool { return taken[decl] }),
		without(text, file, func(decl ast.Decl) bool { return !taken[decl] && !isImport(decl) })
}

// ownersOf returns the names that a declaration declares, or for a method those in its receiver's type.
func ownersOf(decl ast.Decl) (names []string) {
	ast.Inspect(decl, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			owner := ast.Node(node.Name)
			if node.Recv.NumFields() == 1 {
				owner = node.Recv.List[0].Type
			}
			for part := range ast.Preorder(owner) {
				if name, ok := part.(*ast.Ident); ok {
					names = append(names, name.Name)
				}
			}
		case *ast.TypeSpec:
			names = append(names, node.Name.Name)
		case *ast.ValueSpec:
			for _, name := range node.Names {
				names = append(names, name.Name)
			}
		}
		return node == decl && len(names) == 0
	})
	return names
}

// without removes some declarations with the comments before them, and the imports that only they used.
func without(text []byte, file *ast.File, unwanted func(ast.Decl) bool) []byte {
	var edits gosource.Edits
	start := file.Name.End()
	for _, decl := range file.Decls {
		if unwanted(decl) {
			edits.Replace(int(start-file.FileStart), int(decl.End()-file.FileStart), "")
		}
		start = decl.End()
	}
	fset, rest := token.NewFileSet(), edits.Apply(string(text))
	file, err := parser.ParseFile(fset, "", rest, parser.ParseComments)
	if err != nil {
		return []byte(rest)
	}
	used := borrowedNames(rest)
	for _, spec := range slices.Clone(file.Imports) {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name == nil && !used[stdlib.Name(importPath)] {
			astutil.DeleteImport(fset, file, importPath)
		} else if spec.Name != nil && spec.Name.Name != "." && !used[spec.Name.Name] {
			astutil.DeleteNamedImport(fset, file, spec.Name.Name, importPath)
		}
	}
	var out bytes.Buffer
	_ = format.Node(&out, fset, file) // It has just parsed.
	return out.Bytes()
}
