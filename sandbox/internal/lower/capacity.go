package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// The compiler starts a small slice in a buffer on the stack if it does not escape, which changes its capacity. The
// lowering does not know what escapes. So, in a program that could tell the difference, it keeps a flag for each slice
// type that says whether such a slice has been made, and from then on declines whatever would reveal its capacity.

const stackBufferBytes = 32

// doubtKey names the flag of a working slice type.
type doubtKey link.TypeID

// capacityProbes holds the places where a program could learn a slice's capacity.
type capacityProbes struct {
	usesCap bool
	forks   map[*ast.CallExpr]bool
}

func findCapacityProbes(files []*ast.File, info *types.Info) capacityProbes {
	probes := capacityProbes{forks: map[*ast.CallExpr]bool{}}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.CallExpr:
				probes.usesCap = probes.usesCap || callsBuiltin(node, "cap", info)
			case *ast.AssignStmt:
				for i, right := range node.Rhs {
					if call, ok := right.(*ast.CallExpr); ok && isFork(node.Lhs[i], call, info) {
						probes.forks[call] = true
					}
				}
			}
		}
	}
	return probes
}

func (c capacityProbes) exist() bool { return c.usesCap || len(c.forks) > 0 }

func callsBuiltin(call *ast.CallExpr, name string, info *types.Info) bool {
	callee, ok := ast.Unparen(call.Fun).(*ast.Ident)
	return ok && callee.Name == name && info.Types[callee].IsBuiltin()
}

// isFork recognises b = append(a, x) for local variables, after which the capacity decides whether b shares a's elements.
func isFork(left ast.Expr, call *ast.CallExpr, info *types.Info) bool {
	if !callsBuiltin(call, "append", info) || call.Ellipsis.IsValid() {
		return false
	}
	to, _ := left.(*ast.Ident)
	from, _ := call.Args[0].(*ast.Ident)
	source, ok := info.Uses[from].(*types.Var)
	return ok && to != nil && source.Kind() == types.LocalVar && info.ObjectOf(to) != source
}

func (f *function) doubtFlag(slice types.Type) string {
	return f.global(doubtKey(f.table.Working(slice)), "doubt", boolType).text
}

func (f *function) noteConvertedCapacity(slice types.Type) {
	if f.probes.usesCap {
		f.body.Assign(f.doubtFlag(slice), "true")
	}
}

// noteAppend comes before count elements are appended to a slice.
func (f *function) noteAppend(call *ast.CallExpr, slice operand, count int) {
	room := stackBufferBytes / max(int(sizes.Sizeof(elem(slice.typ))), 1)
	if !f.probes.exist() || count > room {
		return
	}
	flag, length, capacity, done := f.doubtFlag(slice.typ), f.length(slice), f.capacity(slice), f.body.NewLabel()
	if f.probes.forks[call] {
		certain := f.body.NewLabel()
		f.body.GotoIf(length.text+" == 0 || "+length.text+" > "+number(room-count).text, certain)
		f.declineIf(flag, call.Lparen, "an append whose result may or may not share its argument's elements, "+
			"as the compiler's optimiser chooses; copy the slice first, with slices.Clone")
		f.body.Place(certain)
	}
	f.body.GotoIf(length.text+" > 0 || "+capacity.text+" >= "+number(count).text, done)
	f.body.Assign(flag, "true")
	f.body.Place(done)
}

// builtinCap is the built-in function.
func (f *function) builtinCap(o operand, pos token.Pos) operand {
	if f.unit == f.user && is[*types.Slice](o.typ) {
		f.declineIf(f.doubtFlag(o.typ), pos, "cap of a small slice, which the compiler's optimiser chooses; give the slice a capacity with make")
	}
	return f.capacity(o)
}
