package advice

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/lang/snippet"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// mendImports adds the imports that a fix needs, and drops those that it leaves unused. Code that
// left its imports to the judge still does.
func mendImports(before, fixed string, needed []string) string {
	old, ok := parseFile(before)
	if !ok {
		return fixed
	}
	slices.Sort(needed)
	for _, spec := range slices.Compact(needed) {
		renamed := !strings.HasPrefix(spec, `"`)
		if f, ok := parseFile(fixed); ok && (renamed || len(old.Imports) > 0 || old.hasPackageClause()) {
			fixed = f.withImport(spec)
		}
	}
	for _, spec := range old.Imports {
		if f, ok := parseFile(fixed); ok && old.uses(nameOf(spec)) && !f.uses(nameOf(spec)) {
			fixed = f.withoutImport(nameOf(spec))
		}
	}
	return fixed
}

// file is a snippet of declarations with its tree.
type file struct {
	*ast.File
	code   string
	syntax snippet.Syntax
}

func parseFile(code string) (file, bool) {
	syntax, _ := snippet.Parse(code) // Without a tree it is no file.
	root, ok := syntax.Root.(*ast.File)
	return file{root, code, syntax}, ok && len(root.Decls) > 0 && len(syntax.Text) == len(code)
}

func (f file) offset(pos token.Pos) int { return int(pos - f.syntax.Base) }

// hasPackageClause goes by the parser's text, in which the clause is blanked.
func (f file) hasPackageClause() bool { return f.syntax.Text != f.code }

func nameOf(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	path, _ := strconv.Unquote(spec.Path.Value) // The parser has checked it.
	return stdlib.Name(path)
}

func (f file) uses(qualifier string) bool {
	for node := range ast.Preorder(f.File) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok && name.Name == qualifier {
				return true
			}
		}
	}
	return false
}

func (f file) edited(start, end int, text string) string {
	code, _ := applyEdits(f.code, []edit{{start, end, text}}) // One edit overlaps none.
	return code
}

func (f file) insert(offset int, text string) string { return f.edited(offset, offset, text) }

// withImport puts a spec beside the first that sorts after it, or else after the last.
func (f file) withImport(spec string) string {
	if len(f.Imports) == 0 {
		if !f.hasPackageClause() {
			return "import " + spec + "\n\n" + f.code
		}
		end := len(f.code)
		for f.code[end-1] == f.syntax.Text[end-1] {
			end--
		}
		if f.code[end-1] == ';' {
			return f.insert(end, "import "+spec+";")
		}
		return f.insert(end, "\n\nimport "+spec)
	}
	path := spec[strings.IndexByte(spec, '"'):]
	next := slices.IndexFunc(f.Imports, func(other *ast.ImportSpec) bool { return other.Path.Value > path })
	neighbour := f.Imports[len(f.Imports)-1]
	if next >= 0 {
		neighbour = f.Imports[next]
	}
	var beside ast.Node = neighbour
	if decl := f.declOf(neighbour); !decl.Lparen.IsValid() {
		beside, spec = decl, "import "+spec
	}
	start, end, separator := f.offset(beside.Pos()), f.offset(beside.End()), "\n"
	if strings.TrimSpace(f.code[strings.LastIndexByte(f.code[:start], '\n')+1:start]) != "" {
		separator = ";"
	}
	if next >= 0 {
		return f.insert(start, spec+separator)
	}
	return f.insert(end, separator+spec)
}

func (f file) withoutImport(name string) string {
	index := slices.IndexFunc(f.Imports, func(spec *ast.ImportSpec) bool { return nameOf(spec) == name })
	if index < 0 {
		return f.code
	}
	var gone ast.Node = f.Imports[index]
	if decl := f.declOf(f.Imports[index]); len(decl.Specs) == 1 {
		gone = decl
	}
	rest := strings.TrimPrefix(f.code[f.offset(gone.End()):], ";")
	return f.edited(f.offset(gone.Pos()), len(f.code)-len(rest), "")
}

func (f file) declOf(spec *ast.ImportSpec) *ast.GenDecl {
	index := slices.IndexFunc(f.Decls, func(decl ast.Decl) bool { return decl.Pos() <= spec.Pos() && spec.End() <= decl.End() })
	return f.Decls[index].(*ast.GenDecl)
}
