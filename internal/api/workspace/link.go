package workspace

import (
	"bytes"
	"go/ast"
	"go/format"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// A unit is one Go file of the workspace, on its way to compiling.
type unit struct {
	name string
	source
	// hidden says that the solver cannot use its names, and so may declare them too.
	hidden bool
}

func importPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
	return path
}

func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return stdlib.Name(importPath(spec))
}

// link does for plain Go what the judge does for a snippet: it keeps the author's
// hidden names out of the solver's way, and adds the imports that were left out.
func link(units []unit) {
	declared, renamed := map[string]bool{}, map[string]bool{}
	for _, u := range units {
		for name, object := range u.topLevel() {
			declared[name] = true
			// A type's name can show in a result.
			renamed[name] = u.hidden && object.Kind != ast.Typ
		}
	}
	for _, u := range units {
		for _, key := range u.keys() {
			delete(renamed, key)
		}
	}
	for _, u := range units {
		names := slices.Collect(u.globals(u.File))
		u.addImports(names, declared, stdlib.PathOf)
		for _, name := range names {
			if renamed[name.Name] && u.name != solutionFile {
				name.Name += "_"
			}
		}
	}
}

// keys returns the names that are keys in composite literals, where only types tell a field from a constant.
func (s source) keys() (names []string) {
	for node := range ast.Preorder(s.File) {
		if pair, ok := node.(*ast.KeyValueExpr); ok {
			if key, ok := pair.Key.(*ast.Ident); ok {
				names = append(names, key.Name)
			}
		}
	}
	return names
}

func (s source) addImports(globals []*ast.Ident, declared map[string]bool, pathOf func(name string) (string, bool)) {
	qualifiers := map[ast.Expr]bool{}
	for node := range ast.Preorder(s.File) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			qualifiers[selector.X] = true
		}
	}
	for _, name := range globals {
		path, known := pathOf(name.Name)
		imported := slices.ContainsFunc(s.Imports, func(spec *ast.ImportSpec) bool { return importName(spec) == name.Name })
		if known && qualifiers[name] && !declared[name.Name] && !imported {
			astutil.AddImport(s.fset, s.File, path)
		}
	}
}

// dropUnusedImports removes those whose users were not sent.
func (s source) dropUnusedImports() {
	used := s.namesIn(s.File)
	for _, spec := range slices.Clone(s.Imports) {
		if name := importName(spec); name != "." && !slices.Contains(used, name) {
			if spec.Name == nil {
				name = ""
			}
			astutil.DeleteNamedImport(s.fset, s.File, name, importPath(spec))
		}
	}
}

func (s source) formatAs(packageName string) ([]byte, error) {
	s.Name.Name = packageName
	var out bytes.Buffer
	if err := format.Node(&out, s.fset, s.File); err != nil {
		return nil, err
	}
	return format.Source(out.Bytes()) // once more, for the layout around added imports
}
