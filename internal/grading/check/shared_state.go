package check

import (
	"fmt"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// sharing gives every caller the same variable, with the latest caller's value in it.
const sharing = `
var shared_ any
func share_[T any](v T) *T { p, ok := shared_.(*T); if !ok { p = new(T); shared_ = p }; *p = v; return p }`

// sharedState moves what a constructor makes, or what a returned closure or channel depends on, to a package variable.
func sharedState(src gosource.Parsed, f *ast.FuncDecl) []oversight {
	if f.Recv != nil || f.Type.Results.NumFields() == 0 || len(f.Body.List) == 0 {
		return nil
	}
	start, result := src.Offset(f.Body.Pos()), src.TextOf(f.Type.Results.List[0].Type)
	var edits gosource.Edits
	var what string
	if last, ok := f.Body.List[len(f.Body.List)-1].(*ast.ReturnStmt); ok && result[0] == '*' && len(last.Results) == 1 && strings.HasPrefix(f.Name.Name, "New") {
		edits.Replace(src.Offset(last.Results[0].Pos())-start, src.Offset(last.End())-start, "share_(*("+src.TextOf(last.Results[0])+"))")
		what = "every " + result[1:]
	} else if regexp.MustCompile(`^(func|chan|<-chan|iter\.)`).MatchString(result) {
		what = shareCaptured(src, f, &edits)
	}
	if what == "" {
		return nil
	}
	body := src.TextOf(f.Body)
	return []oversight{{mutation{start, body, edits.Apply(body) + sharing}, "keeps " + what + " in one package variable", "add a test that uses two at once"}}
}

// shareCaptured edits f's body so that its closures use a shared copy of one variable, which it returns.
func shareCaptured(src gosource.Parsed, f *ast.FuncDecl, edits *gosource.Edits) (shared string) {
	var own []string
	for _, field := range f.Type.Params.List {
		for _, name := range field.Names {
			own = append(own, name.Name)
		}
	}
	start := src.Offset(f.Body.Pos())
	for _, statement := range f.Body.List {
		uses := captured(statement)
		// The latest to be declared is the likeliest to be the state.
		for _, name := range slices.Backward(own) {
			if shared == "" && slices.ContainsFunc(uses, func(use *ast.Ident) bool { return use.Name == name }) {
				shared = name
				edits.Insert(src.Offset(statement.Pos())-start, "state_ := share_("+name+"); ")
			}
		}
		for _, use := range uses {
			if use.Name == shared {
				edits.Replace(src.Offset(use.Pos())-start, src.Offset(use.End())-start, "(*state_)")
			}
		}
		own = append(own, declaredBy(statement)...)
	}
	return shared
}

// captured lists the names within a statement's function literals, apart from those after a dot.
func captured(statement ast.Stmt) (uses []*ast.Ident) {
	ast.PreorderStack(statement, nil, func(node ast.Node, stack []ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && slices.ContainsFunc(stack, func(n ast.Node) bool { _, is := n.(*ast.FuncLit); return is }) {
			if selector, ok := stack[len(stack)-1].(*ast.SelectorExpr); !ok || selector.Sel != name {
				uses = append(uses, name)
			}
		}
		return true
	})
	return uses
}

func declaredBy(statement ast.Stmt) (names []string) {
	if assign, ok := statement.(*ast.AssignStmt); ok && assign.Tok == token.DEFINE {
		for _, name := range assign.Lhs {
			names = append(names, fmt.Sprint(name))
		}
	}
	if decl, ok := statement.(*ast.DeclStmt); ok && decl.Decl.(*ast.GenDecl).Tok == token.VAR {
		for _, declared := range decl.Decl.(*ast.GenDecl).Specs {
			for _, name := range declared.(*ast.ValueSpec).Names {
				names = append(names, name.Name)
			}
		}
	}
	return names
}
