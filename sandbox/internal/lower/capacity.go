package lower

import (
	"go/token"
	"go/types"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// The compiler gives a small slice a buffer on the stack if the slice does not escape, and cap shows the difference.
// The lowering does not know what escapes. So, in a program that uses cap, it keeps a flag for each slice type that says
// whether such a slice has been made, and declines to tell the capacity of any slice of that type from then on.

const stackBufferBytes = 32

// doubtKey names the flag of a working slice type.
type doubtKey link.TypeID

func usesCap(info *types.Info) bool {
	builtin := types.Universe.Lookup("cap")
	for _, object := range info.Uses {
		if object == builtin {
			return true
		}
	}
	return false
}

func (f *function) doubtFlag(slice types.Type) string {
	return f.global(doubtKey(f.table.Working(slice)), "doubt", boolType).text
}

func (f *function) noteConvertedCapacity(slice types.Type) {
	if f.readsCap {
		f.body.Assign(f.doubtFlag(slice), "true")
	}
}

// noteAppend comes before count elements are appended to a slice.
func (f *function) noteAppend(slice operand, count int) {
	size := sizes.Sizeof(elem(slice.typ)) * int64(count)
	if f.readsCap && size > 0 && size <= stackBufferBytes {
		f.body.Statement("if " + f.capacity(slice).text + " < " + number(count).text + " { " + f.doubtFlag(slice.typ) + " = true }")
	}
}

// builtinCap is the built-in function.
func (f *function) builtinCap(o operand, pos token.Pos) operand {
	if f.unit == f.user && is[*types.Slice](o.typ) {
		f.declineIf(f.doubtFlag(o.typ), pos, "cap of a small slice whose size the compiler's optimiser chooses")
	}
	return f.capacity(o)
}
