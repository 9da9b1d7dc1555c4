package instrument

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// The compiler starts a small slice in a buffer on the stack if it does not escape, which changes
// its capacity. Every variable that is watched escapes. So the compiler is asked what it does with the
// plain program, and the compiled form of the traced one makes those buffers by hand.
// The interpreter's form does not: it declines a program that could tell.

// Probe is a plain program in which a line has at most one call, so that the compiler's positions name them.
type Probe struct {
	Files []string
	// Calls are those in code that is shown, by their file's index and their line.
	Calls map[[2]int]Call
	// Prefix is that of the instrumented program's names.
	Prefix string
}

// Call is a call, an append or a conversion.
type Call struct {
	// Site is that of the step in which it is made.
	Site int
	// Maker numbers, from 1, those that make a slice whose capacity is in question.
	Maker int
	// InPlace marks x = append(x, ...).
	InPlace bool
	// InIteration marks one in a loop over a function. The compiler makes its body a function, and the tracer does not.
	InIteration bool
}

// redeclaresBuiltins reports whether a whole program has taken a name that making buffers needs.
func redeclaresBuiltins(pkg Package) bool {
	scope := pkg.Info.Scopes[pkg.Files[0]].Parent()
	return slices.ContainsFunc([]string{"len", "cap", "make", "append"}, func(name string) bool { return scope.Lookup(name) != nil })
}

// noteCall reports whether a call may make such a slice, and if so instruments it.
func (f *function) noteCall(call *ast.CallExpr) bool {
	if !f.compiled {
		return false
	}
	noted := Call{Site: f.latest, InPlace: f.inPlace[call], InIteration: f.iterating}
	appends, converts := f.appendsToSettled(call), f.convertsString(call)
	if appends || converts {
		f.makers++
		noted.Maker = f.makers
	}
	f.calls[call] = noted
	switch {
	case appends:
		f.insert(call.Args[0].Pos(), "%s(§f, %d, %d, ", f.need("grow"), noted.Maker, len(call.Args)-1)
		f.expression(call.Args[0])
		f.insert(call.Args[0].End(), ")")
		f.expressions(call.Args[1:]...)
	case converts:
		f.insert(call.Pos(), "%s(§f, %d, ", f.need("converted"), noted.Maker)
		f.expressions(call.Args...)
		f.insert(call.End(), ")")
	}
	return appends || converts
}

func (f *function) noteAssignment(s *ast.AssignStmt) {
	if call, ok := s.Rhs[0].(*ast.CallExpr); ok && f.compiled && f.callsBuiltin(call, "append") {
		f.inPlace[call] = s.Tok == token.ASSIGN && types.ExprString(s.Lhs[0]) == types.ExprString(call.Args[0])
	}
}

// appendsToSettled recognises append(s, x), unless a call in x could change s: Go reads s after such a call.
func (f *function) appendsToSettled(call *ast.CallExpr) bool {
	if !f.callsBuiltin(call, "append") || call.Ellipsis.IsValid() || len(call.Args) < 2 {
		return false
	}
	switch slice := ast.Unparen(call.Args[0]).(type) {
	case *ast.CompositeLit, *ast.CallExpr:
		return true
	case *ast.Ident:
		if v, ok := f.Info.Uses[slice].(*types.Var); ok && v.Kind() != types.PackageVar && !f.shared()[v] {
			return true
		}
	}
	return !slices.ContainsFunc(call.Args[1:], f.mayRunCode)
}

func (p *program) mayRunCode(e ast.Expr) bool {
	for node := range ast.Preorder(e) {
		call, isCall := node.(*ast.CallExpr)
		operation, isUnary := node.(*ast.UnaryExpr)
		if isCall && p.Info.Types[call.Fun].IsValue() || isUnary && operation.Op == token.ARROW {
			return true
		}
	}
	return false
}

// findShared returns the variables that a call could reach: those that are captured, or may have their address taken.
func (p *program) findShared() map[*types.Var]bool {
	shared := map[*types.Var]bool{}
	note := func(e ast.Expr) {
		name, _ := ast.Unparen(e).(*ast.Ident)
		if v, ok := p.Info.Uses[name].(*types.Var); ok {
			shared[v] = true
		}
	}
	for _, file := range p.Files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncLit:
				for _, v := range p.captured(node) {
					shared[v] = true
				}
			case *ast.UnaryExpr:
				note(node.X)
			case *ast.SelectorExpr:
				note(node.X)
			}
		}
	}
	return shared
}

// convertsString recognises []byte(s) and []rune(s), for an s that is not constant.
func (p *program) convertsString(call *ast.CallExpr) bool {
	if !p.Info.Types[call.Fun].IsType() {
		return false
	}
	_, toSlice := p.Info.TypeOf(call).Underlying().(*types.Slice)
	from, basic := p.Info.TypeOf(call.Args[0]).Underlying().(*types.Basic)
	return toSlice && basic && from.Kind() == types.String && p.Info.Types[call.Args[0]].Value == nil
}

// probe is nil if no capacity is in question.
func (p *program) probe() *Probe {
	if p.makers == 0 {
		return nil
	}
	probe := &Probe{Calls: map[[2]int]Call{}, Prefix: p.prefix}
	for i, file := range p.Files {
		var calls []*ast.CallExpr
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				calls = append(calls, call)
			}
		}
		slices.SortFunc(calls, func(a, b *ast.CallExpr) int { return int(a.Lparen - b.Lparen) })
		var edits gosource.Edits
		for earlier, call := range calls {
			edits.Insert(p.offset(call.Lparen+1), "\n")
			if noted, ok := p.calls[call]; ok {
				probe.Calls[[2]int{i, p.Fset.PositionFor(call.Lparen, false).Line + earlier}] = noted
			}
		}
		probe.Files = append(probe.Files, edits.Apply(p.Texts[i]))
	}
	return probe
}

// callAt reads a position such as file0002.go:14:7, and finds the call so many lines before it.
func (p *Probe) callAt(position string, linesBefore int) (Call, bool) {
	file, rest, _ := strings.Cut(position, ".go:")
	line, _, _ := strings.Cut(rest, ":")
	index, err := strconv.Atoi(strings.TrimPrefix(file, "file"))
	number, _ := strconv.Atoi(line)
	call, found := p.Calls[[2]int{index, number - linesBefore}]
	return call, found && err == nil
}
