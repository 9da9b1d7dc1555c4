package workspace

import (
	"go/ast"
	"go/parser"
	"go/token"
	"iter"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

const (
	packageClause = "package main\n\n"
	checkerName   = "Check"
	randName      = "caseRand"
)

// A source is one piece of a problem's Go. Names are resolved by the parser,
// which unlike go/types takes linear time on any text.
type source struct {
	text string
	fset *token.FileSet
	*ast.File
}

func parse(text string) (source, error) {
	s := source{text: withPackageClause(text), fset: token.NewFileSet()}
	var err error
	s.File, err = parser.ParseFile(s.fset, "", s.text, parser.ParseComments)
	return s, err
}

func withPackageClause(text string) string {
	for t := range gosource.Tokens(text) {
		if t.Kind == token.PACKAGE {
			return text
		}
		if t.Kind != token.COMMENT {
			break
		}
	}
	return packageClause + text
}

func (s source) textOf(node ast.Node) string {
	return s.text[node.Pos()-s.FileStart : node.End()-s.FileStart]
}

// topLevel returns what the source declares outside any function, by name.
//
//nolint:staticcheck // The parser's scopes are deprecated for being rough, which is allowed for here.
func (s source) topLevel() map[string]*ast.Object { return s.Scope.Objects }

// globals yields the names under a node that are not local variables, fields or
// methods. A key in a composite literal may be a field, and is yielded anyway.
func (s source) globals(root ast.Node) iter.Seq[*ast.Ident] {
	return func(yield func(*ast.Ident) bool) {
		members := map[*ast.Ident]bool{s.Name: true}
		for node := range ast.Preorder(root) {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				members[node.Sel] = true
			case *ast.ImportSpec:
				members[node.Name] = true
			case *ast.FuncDecl:
				members[node.Name] = node.Recv != nil
			case *ast.Ident:
				if !members[node] && (node.Obj == nil || node.Obj == s.topLevel()[node.Name]) && !yield(node) {
					return
				}
			}
		}
	}
}
