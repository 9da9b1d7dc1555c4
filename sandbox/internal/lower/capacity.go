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

// uncertainCapKey names the flag of a working slice type.
type uncertainCapKey link.TypeID

// stackRoom is how many elements of a slice fit in the compiler's buffer.
func stackRoom(slice types.Type) int {
	return stackBufferBytes / max(int(sizes.Sizeof(elem(slice))), 1)
}

func (f *function) uncertainCapFlag(slice types.Type) string {
	return f.global(uncertainCapKey(f.table.Working(slice)), "uncertainCap", boolType).text
}

func (f *function) noteConvertedCapacity(slice types.Type) {
	if f.capSites.UsesCap || len(f.capSites.Reslices) > 0 {
		f.body.Assign(f.uncertainCapFlag(slice), "true")
	}
}

// noteAppend comes before count elements are appended to a slice.
func (f *function) noteAppend(call *ast.CallExpr, slice operand, count int) {
	room := stackRoom(slice.typ)
	if !f.capSites.Exist() || count > room {
		return
	}
	flag, length, capacity := f.uncertainCapFlag(slice.typ), f.length(slice), f.capacity(slice)
	if f.capSites.SharingAppends[call] {
		certain := f.body.NewLabel()
		f.body.GotoIf(length.text+" == 0 || "+length.text+" > "+number(room-count).text, certain)
		f.declineIf(flag, call.Lparen, "an append whose result may or may not share its argument's elements, "+
			"as the compiler's optimiser chooses; copy the slice first, with slices.Clone")
		f.body.Place(certain)
	}
	if f.capSites.OnHeap[call] {
		return
	}
	done := f.body.NewLabel()
	f.body.GotoIf(length.text+" > 0 || "+capacity.text+" >= "+number(count).text, done)
	f.body.Assign(flag, "true")
	f.body.Place(done)
}

// noteReslice comes before a slice is given a new length.
func (f *function) noteReslice(e *ast.SliceExpr, slice, length operand) {
	if !f.capSites.Reslices[e] {
		return
	}
	certain, wanted := f.body.NewLabel(), f.runtimeValue(length).text
	f.body.GotoIf(wanted+" <= "+f.length(slice).text+" || "+wanted+" > "+number(stackRoom(slice.typ)).text, certain)
	f.declineIf(f.uncertainCapFlag(slice.typ), e.Lbrack, "slicing a small slice beyond its length, which may or may not panic, "+
		"as the compiler's optimiser chooses; give the slice a capacity with make")
	f.body.Place(certain)
}

// builtinCap is the built-in function.
func (f *function) builtinCap(o operand, pos token.Pos) operand {
	if f.unit == f.user && is[*types.Slice](o.typ) {
		f.declineIf(f.uncertainCapFlag(o.typ), pos, "cap of a small slice, which the compiler's optimiser chooses; give the slice a capacity with make")
	}
	return f.capacity(o)
}
