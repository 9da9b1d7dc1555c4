package snippet

import (
	"go/ast"
	"go/token"
	"maps"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// models is what the author's own solutions do to the provided declarations.
type models struct {
	// methods are those that they give provided types.
	methods []want
	// unwritten are the provided names that they never assign to. It is empty if there is no model.
	unwritten nameSet
}

func readModels(texts []string, provided nameSet) (m models) {
	for _, text := range texts {
		parsed, ok := gosource.Parse(text)
		if !ok || text == "" {
			continue
		}
		if m.unwritten == nil {
			m.unwritten = maps.Clone(provided)
		}
		for node := range ast.Preorder(parsed.Root) {
			if method, ok := node.(*ast.FuncDecl); ok && method.Recv.NumFields() == 1 {
				if owner := namesOnPath(method.Recv.List[0].Type); len(owner) > 0 && provided[owner[0].Name] {
					m.methods = append(m.methods, want{name: method.Name.Name})
				}
			}
			for _, target := range writtenBy(node) {
				if names := namesOnPath(target); len(names) > 0 {
					delete(m.unwritten, names[0].Name)
				}
			}
		}
	}
	return m
}

// fixedVariables are the provided names that the tests use, and that the snippet has no call to change.
func (m models) fixedVariables(tests []*part) nameSet {
	used := identifiers(tests...)
	maps.DeleteFunc(used, func(name string, _ bool) bool { return !m.unwritten[name] })
	return used
}

// namesOnPath returns the names by which an expression such as (*a.b)[i].c finds its place: a, b and c.
func namesOnPath(expr ast.Expr) []*ast.Ident {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return []*ast.Ident{expr}
	case *ast.SelectorExpr:
		return append(namesOnPath(expr.X), expr.Sel)
	case *ast.StarExpr:
		return namesOnPath(expr.X)
	case *ast.IndexExpr:
		return namesOnPath(expr.X)
	case *ast.IndexListExpr:
		return namesOnPath(expr.X)
	case *ast.SliceExpr:
		return namesOnPath(expr.X)
	}
	return nil
}

// identifiers returns every name that some parts mention, or declare.
func identifiers(parts ...*part) nameSet {
	names := nameSet{}
	for _, p := range parts {
		for node := range ast.Preorder(p.file) {
			if name, ok := node.(*ast.Ident); ok {
				names[name.Name] = true
			}
		}
	}
	return names
}

// writtenBy returns the expressions that a node assigns to, or takes the address of.
func writtenBy(node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.AssignStmt:
		return node.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{node.X}
	case *ast.RangeStmt:
		return []ast.Expr{node.Key, node.Value}
	case *ast.UnaryExpr:
		if node.Op == token.AND {
			return []ast.Expr{node.X}
		}
	}
	return nil
}
