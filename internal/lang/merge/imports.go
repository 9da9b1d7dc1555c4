package merge

import (
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

type mergedImport struct {
	name, path, text string
	at               Place
}

// mergeImports lists each import once. Where two files give one name to different packages, as with
// math/rand and math/rand/v2, the later one gets another.
func mergeImports(parts []*part) (merged []mergedImport) {
	for _, p := range parts {
		for _, spec := range p.tree.Imports {
			i := mergedImport{text: spec.Path.Value, at: p.place(spec.Pos())}
			i.path, _ = strconv.Unquote(spec.Path.Value) // It has parsed.
			if i.name = stdlib.Name(i.path); spec.Name != nil {
				i.name, i.text = spec.Name.Name, spec.Name.Name+" "+i.text
			}
			if name := freeName(i, merged, parts); name != i.name {
				p.extendQualifier(i.name, name[len(i.name):])
				i.name, i.text = name, name+" "+spec.Path.Value
			}
			if !slices.ContainsFunc(merged, func(m mergedImport) bool { return m.name == i.name && m.path == i.path }) {
				merged = append(merged, i)
			}
		}
	}
	return merged
}

// freeName returns the import's name, followed by a number if another package has it.
func freeName(i mergedImport, merged []mergedImport, parts []*part) string {
	for name, n := i.name, 2; ; name, n = i.name+strconv.Itoa(n), n+1 {
		taken := slices.ContainsFunc(merged, func(m mergedImport) bool { return m.name == name && m.path != i.path })
		written := name != i.name && slices.ContainsFunc(parts, func(p *part) bool { return strings.Contains(p.Text, name) })
		if name == "_" || name == "." || !taken && !written {
			return name
		}
	}
}

// extendQualifier adds a suffix wherever a name stands for an import, rather than for a local.
func (p *part) extendQualifier(name, suffix string) {
	ast.Inspect(p.tree, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok && qualifier.Name == name && qualifier.Obj == nil {
				at := p.place(qualifier.End())
				p.edits.Insert(p.offset(qualifier.End()), suffix)
				p.added[at.Line] = append(p.added[at.Line], slices.Repeat([]int{at.Column}, len(suffix))...)
			}
		}
		return true
	})
}
