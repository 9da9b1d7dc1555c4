package slicecap

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

type scanner struct {
	info    *types.Info
	uses    map[*types.Var]*usage
	appends []appending
	sites   Sites
}

// appending is to = append(from, x). A side that is not a plain variable is nil.
type appending struct {
	call     *ast.CallExpr
	to, from *types.Var
}

// usage is what a program does with one variable.
type usage struct {
	firstPointer, lastWrite token.Pos // to an element
	aliases                 []alias
	branches                int  // appends to it that are kept in another variable
	handedOn                bool // it is returned, or stored in something other than a variable
	printed                 bool
	reserved                bool // make gives it a capacity
}

// alias is another variable with the same elements.
type alias struct {
	*types.Var
	since token.Pos
}

func (s *scanner) of(v *types.Var) *usage {
	if s.uses[v] == nil {
		s.uses[v] = &usage{}
	}
	return s.uses[v]
}

func (s *scanner) visit(node ast.Node, ancestors []ast.Node) bool {
	switch node := node.(type) {
	case *ast.CallExpr:
		s.sites.UsesCap = s.sites.UsesCap || s.callsBuiltin(node, "cap")
		if s.addsElements(node) && (s.extendsCopy(node) || s.hasSiblingAppend(node, ancestors[len(ancestors)-1])) {
			s.sites.SharingAppends[node] = true
		}
		if s.prints(node) && !slices.ContainsFunc(ancestors, s.mayDropCode) {
			for _, arg := range node.Args {
				s.of(s.variable(arg)).printed = true
			}
		}
	case *ast.AssignStmt:
		for i, left := range node.Lhs {
			s.of(s.container(left)).lastWrite = node.Pos()
			if i < len(node.Rhs) {
				s.assign(left, node.Rhs[i])
			}
		}
	case *ast.ValueSpec:
		for i, value := range node.Values {
			s.assign(node.Names[i], value)
		}
	case *ast.IncDecStmt:
		s.of(s.container(node.X)).lastWrite = node.Pos()
	case *ast.UnaryExpr:
		if u := s.of(s.container(node.X)); node.Op == token.AND && !u.firstPointer.IsValid() {
			u.firstPointer = node.Pos()
		}
	case *ast.ReturnStmt:
		for _, result := range node.Results {
			s.of(s.sliced(result)).handedOn = true
		}
	case *ast.SliceExpr:
		if _, isSlice := s.info.TypeOf(node.X).Underlying().(*types.Slice); isSlice && mayExtend(node.High) && !s.of(s.variable(node.X)).reserved {
			s.sites.Reslices[node] = true
		}
	}
	return true
}

func (s *scanner) assign(left, right ast.Expr) {
	to := s.variable(left)
	if call, ok := ast.Unparen(right).(*ast.CallExpr); ok && s.addsElements(call) {
		from := s.variable(call.Args[0])
		s.appends = append(s.appends, appending{call, to, from})
		if to != nil && to != from {
			s.of(from).branches++
		}
	}
	if call, ok := right.(*ast.CallExpr); ok && s.callsBuiltin(call, "make") && len(call.Args) == 3 && to != nil {
		s.of(to).reserved = true
	}
	switch from := s.sliced(right); {
	case to == nil:
		s.of(from).handedOn = true
	case from != nil && from != to:
		s.of(to).aliases = append(s.of(to).aliases, alias{from, right.Pos()})
		s.of(from).aliases = append(s.of(from).aliases, alias{to, right.Pos()})
	}
}
