package instrument

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/trace"
	"github.com/fore-judge/fore/sandbox/internal/lower/capture"
)

// function is the body in hand. In one that is shown, §f is the frame.
type function struct {
	*program
	title string
	// shown is false in the author's code, and outside any function.
	shown, defers bool
	// results are what a return assigns to, and inScope counts the variables.
	results []string
	inScope int
	// latest is the site of the latest line.
	latest int
	// iterating is set within a loop over a function.
	iterating bool
}

func (f *function) site(pos token.Pos, event trace.Event) int {
	place := f.Fset.Position(pos)
	f.Sites = append(f.Sites, Site{Event: event, Function: f.title, Line: place.Line, Column: place.Column, Provided: place.Filename != gosource.UserFile})
	if event == trace.EventLine {
		f.latest = len(f.Sites) - 1
	}
	return len(f.Sites) - 1
}

func (f *function) declaration(decl *ast.FuncDecl) {
	title := decl.Name.Name
	if decl.Recv != nil {
		receiver, _, _ := strings.Cut(types.ExprString(decl.Recv.List[0].Type), "[")
		title = strings.Trim(receiver, "(*)") + "." + title
	}
	if decl.Body != nil {
		f.enter(decl, AsWritten(title), decl.Recv, decl.Type, decl.Body, title == "main")
	}
}

// literal is named after the variable that it is given to, if any. A root begins a goroutine.
func (f *function) literal(literal *ast.FuncLit, variable ast.Expr, root bool) {
	title := "func"
	if name, ok := variable.(*ast.Ident); ok && name.Name != "_" && f.isShown(name.Pos()) {
		title = AsWritten(name.Name)
	} else if f.shown {
		title = "func in " + strings.TrimPrefix(f.title, "func in ")
	}
	f.enter(literal, title, nil, literal.Type, literal.Body, root)
}

func (f *function) enter(node ast.Node, title string, receiver *ast.FieldList, signature *ast.FuncType, body *ast.BlockStmt, root bool) {
	inner := &function{program: f.program, title: title, shown: f.isShown(body.Lbrace), defers: capture.TraitsOf(body, f.Info).Defers}
	start := body.Lbrace + 1
	if root || inner.defers && !inner.shown {
		inner.insert(start, "defer T.Unwind(T.Innermost(), %s);", truth(root))
	}
	if !inner.shown {
		inner.expression(body)
		return
	}
	inner.insert(start, "§f := T.Enter();")
	for _, fields := range []*ast.FieldList{receiver, signature.Params, signature.Results} {
		for i := 0; fields != nil && i < len(fields.List); i++ {
			inner.show(start, ";", inner.defined(fields.List[i].Names...), false)
		}
	}
	inner.show(start, ";", f.captured(node), true)
	inner.nameResults(signature.Results, start)
	end := inner.site(body.Rbrace, trace.EventReturn)
	if inner.defers {
		inner.insert(start, "defer T.Leave(§f, %d);", end)
	}
	inner.insert(start, "T.Step(§f, %d, %d);", inner.site(node.Pos(), trace.EventCall), inner.inScope)
	for _, statement := range body.List {
		inner.statement(statement, statement.Pos())
	}
	if len(inner.results) == 0 {
		inner.report(body.Rbrace, end)
	}
}

// nameResults reaches each result through a pointer, since its name may be hidden where the function returns.
func (f *function) nameResults(results *ast.FieldList, start token.Pos) {
	if results.NumFields() == 0 {
		return
	}
	if !results.Opening.IsValid() {
		f.insert(results.Pos(), "(")
		defer f.insert(results.End(), ")")
	}
	for _, field := range results.List {
		for i := range max(len(field.Names), 1) {
			n := len(f.results)
			name := fmt.Sprintf("%sresult%d", f.prefix, n)
			switch {
			case field.Names == nil:
				f.insert(field.Pos(), "%s ", name)
			case field.Names[i].Name == "_":
				f.replace(field.Names[i].Pos(), field.Names[i].End(), "%s", name)
			default:
				name = field.Names[i].Name
			}
			f.insert(start, "§to%d := &%s; T.Result(§f, §to%[1]d);", n, name)
			f.results = append(f.results, fmt.Sprintf("*%sto%d", f.prefix, n))
		}
	}
}

// report tells the tracer that the function returns.
func (f *function) report(pos token.Pos, site int) {
	if f.defers {
		f.insert(pos, "; T.Returning(§f, %d, %d);", site, f.inScope)
	} else {
		f.insert(pos, "; T.Return(§f, %d, %d);", site, f.inScope)
	}
}

func (f *function) returnStatement(s *ast.ReturnStmt) {
	site, afterKeyword := f.site(s.Pos(), trace.EventReturn), s.Pos()+token.Pos(len("return"))
	if len(s.Results) == 0 {
		f.report(s.Pos(), site)
		return
	}
	results := strings.Join(f.results, ", ")
	f.step(s.Pos(), s.Pos())
	f.replace(s.Pos(), afterKeyword, "%s = ", results)
	f.expressions(s.Results...)
	f.report(s.End(), site)
	f.insert(s.End(), "return %s", results)
}

// show brings variables into scope. Each call that does so is followed by the given text.
func (f *function) show(pos token.Pos, after string, variables []*types.Var, captured bool) {
	for _, v := range variables {
		f.insert(pos, "T.Var(§f, %d, %d, &%s)%s", f.inScope, f.name(v, captured), v.Name(), after)
		f.inScope++
	}
}

// defined returns the variables that some names declare.
func (p *program) defined(names ...*ast.Ident) (variables []*types.Var) {
	for _, name := range names {
		if v, ok := p.Info.Defs[name].(*types.Var); ok && name.Name != "_" {
			variables = append(variables, v)
		}
	}
	return variables
}

// captured returns the variables of enclosing functions that a function uses.
func (p *program) captured(function ast.Node) (variables []*types.Var) {
	for node := range ast.Preorder(function) {
		name, _ := node.(*ast.Ident)
		v, ok := p.Info.Uses[name].(*types.Var)
		if ok && v.Pkg().Path() == "main" && !v.IsField() && v.Kind() != types.PackageVar && v.Pos() < function.Pos() && p.isShown(v.Pos()) && !slices.Contains(variables, v) {
			variables = append(variables, v)
		}
	}
	return variables
}
