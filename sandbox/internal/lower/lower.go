// Package lower compiles a type-checked program to the small subset of Go that yaegi is known to run correctly.
//
// It does not patch the source. It writes a new program, much as a compiler writes assembly: plain functions of
// one-operation statements and gotos, over the structural types of package layout. There are no methods, generics,
// declared types, loops, switches, defers, nested expressions or untyped constants left in it. Whatever needs to know
// a value's real type, or can panic, goes through package host.
//
// Only code that main can reach is lowered, once for each list of type arguments.
package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// Unsupported reports a construct that the interpreter declines to run.
type Unsupported struct {
	Construct, Advice string
	Pos               token.Position
}

func (u *Unsupported) Error() string { return "the interpreter cannot run " + u.Construct }

// Program lowers a valid package main. A program that it declines gives an *Unsupported.
func Program(fset *token.FileSet, files []*ast.File, pkg *types.Package, info *types.Info) (source string, err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case *Unsupported:
			err = stop
		default:
			panic(stop)
		}
	}()
	p := newProgram(fset, files, pkg, info)
	p.refuseChangedConstants()
	p.refuseUnfaithfulMembers()
	start := p.lowerStart()
	p.drain()
	return p.render(start)
}

// decline abandons the lowering, at the statement in hand.
func (p *program) decline(construct, advice string) {
	panic(&Unsupported{Construct: construct, Advice: advice, Pos: p.fset.Position(p.at)})
}

func (p *program) refuse(construct string) { p.decline(construct, "") }
