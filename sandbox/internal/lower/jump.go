package lower

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/fore-judge/fore/sandbox/internal/lower/emit"
)

// destination is a label, and the lowered function that it is in.
type destination struct {
	owner *function
	label emit.Label
}

// breakable is a loop, switch or select around the statement in hand.
type breakable struct {
	name      string
	end, next destination // next has no owner outside a loop
}

func (f *function) newDestination() destination { return destination{f, f.body.NewLabel()} }

// jump goes to a destination, leaving the bodies of any loops over functions on the way.
func (f *function) jump(to destination) {
	if to.owner == f {
		f.body.Goto(to.label)
		return
	}
	f.leaveLoopFor(to)
}

// within lowers statements that can break out of, or continue, a construct.
func (f *function) within(construct breakable, lower func()) {
	a := f.activation
	a.breakables = append(a.breakables, construct)
	lower()
	a.breakables = a.breakables[:len(a.breakables)-1]
}

func (f *function) branchStmt(statement *ast.BranchStmt) {
	switch statement.Tok {
	case token.FALLTHROUGH: // the switch lays its clauses out in order
		return
	case token.GOTO:
		f.jump(f.activation.labels[statement.Label.Name])
		return
	}
	for _, construct := range slices.Backward(f.activation.breakables) {
		to := construct.end
		if statement.Tok == token.CONTINUE {
			to = construct.next
		}
		if to.owner != nil && (statement.Label == nil || statement.Label.Name == construct.name) {
			f.jump(to)
			return
		}
	}
}

// declareLabels makes the labels of a block known before any goto that jumps ahead to them.
func (f *function) declareLabels(block []ast.Stmt) {
	for _, statement := range block {
		for labeled, ok := statement.(*ast.LabeledStmt); ok; labeled, ok = labeled.Stmt.(*ast.LabeledStmt) {
			f.activation.labels[labeled.Label.Name] = f.newDestination()
		}
	}
}
