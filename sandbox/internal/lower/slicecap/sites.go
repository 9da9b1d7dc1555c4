// Package slicecap finds the places where a program could learn a slice's capacity, which for a small slice depends on
// the compiler's escape analysis.
//
// It follows plain variables only, and takes the order of the text for the order of events. Treating every append as
// such a place would be safe, but would decline most programs that have a stack or a queue.
package slicecap

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Sites holds the places where a program could learn a capacity.
type Sites struct {
	UsesCap bool
	// SharingAppends are the appends after which it matters whether the elements have moved.
	SharingAppends map[*ast.CallExpr]bool
	// Reslices are the slice expressions that may reach past a slice's length.
	Reslices map[*ast.SliceExpr]bool
	// OnHeap are the appends whose result is sure to escape, and so has the capacity that the runtime gives it.
	OnHeap map[*ast.CallExpr]bool
}

// Exist reports whether the program has any such place.
func (s Sites) Exist() bool { return s.UsesCap || len(s.SharingAppends) > 0 || len(s.Reslices) > 0 }

// Find examines a package.
func Find(files []*ast.File, info *types.Info) Sites {
	s := &scanner{info: info, uses: map[*types.Var]*usage{}, sites: Sites{
		SharingAppends: map[*ast.CallExpr]bool{}, Reslices: map[*ast.SliceExpr]bool{}, OnHeap: map[*ast.CallExpr]bool{},
	}}
	for _, file := range files {
		ast.PreorderStack(file, nil, s.visit)
	}
	for _, a := range s.appends {
		if s.sharingMatters(a) {
			s.sites.SharingAppends[a.call] = true
		}
		if a.to != nil && (a.to.Kind() == types.PackageVar || s.of(a.to).printed) {
			s.sites.OnHeap[a.call] = true
		}
	}
	return s.sites
}

func (s *scanner) sharingMatters(a appending) bool {
	if a.from == nil || a.to == nil || a.from.Kind() == types.PackageVar {
		return false
	}
	source, at := s.of(a.from), a.call.Pos()
	switch {
	case a.from != a.to:
		return a.from.Kind() == types.LocalVar || source.branches > 1 || s.writtenAfter(at, a.from, a.to)
	case source.firstPointer.IsValid() && source.firstPointer < at:
		return true
	case a.from.Kind() == types.ParamVar && !source.handedOn && s.writtenAfter(at, a.from):
		return true // the caller may or may not see the write
	}
	for _, alias := range source.aliases {
		if alias.since < at && s.writtenAfter(at, a.from, alias.Var) {
			return true
		}
	}
	return false
}

func (s *scanner) writtenAfter(at token.Pos, vars ...*types.Var) bool {
	return slices.ContainsFunc(vars, func(v *types.Var) bool { return s.of(v).lastWrite > at })
}
