package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"
)

// violations collects the comparisons that would make an index or a bound wrong.
type violations []string

func (v *violations) add(f *function, x operand, op token.Token, y operand) {
	if x.value != nil && y.value != nil {
		if !constant.Compare(x.value, op, y.value) {
			return
		}
		x = f.runtimeValue(x)
	}
	if x.text != y.text || op == token.GEQ {
		*v = append(*v, x.text+" "+op.String()+" "+y.text)
	}
}

func (v violations) check(f *function, pos token.Pos, fail string, args ...operand) {
	if len(v) > 0 {
		f.failIf(strings.Join(v, " || "), pos, fail, args...)
	}
}

func (f *function) sliceExpr(e *ast.SliceExpr) operand {
	finish := f.expr(e.X)
	low, high, most := f.bound(e.Low), f.bound(e.High), f.bound(e.Max)
	whole := f.sequence(finish(), e.Lbrack)
	bounds := []operand{number(0), {}}
	if low != nil {
		bounds[0] = low()
	}
	if high != nil {
		bounds[1] = high()
	} else {
		bounds[1] = f.length(whole)
	}
	if most != nil {
		bounds = append(bounds, most())
	}
	f.noteReslice(e, whole, bounds[1])
	f.checkBounds(whole, bounds, high == nil, e.Lbrack)
	// yaegi gets the type wrong when it slices through a pointer.
	if whole.pointer != "" {
		all := f.temp(f.typeOf(e))
		f.helper("SliceArray", f.ref(whole), f.ref(all))
		whole = all
	}
	return f.compute(f.typeOf(e), whole.text+"["+strings.ReplaceAll(list(bounds), ", ", ":")+"]")
}

// bound lowers one of a slice expression's bounds, or returns nil if it is left out.
func (f *function) bound(e ast.Expr) lazy {
	if e == nil {
		return nil
	}
	finish := f.expr(e)
	convert := func() operand {
		o := finish()
		converted := f.toInt(o)
		if o.value == nil && isBasic(o.typ, types.IsUnsigned) && sizes.Sizeof(o.typ) == sizes.Sizeof(intType) {
			f.declineIf(converted.text+" < 0", e.Pos(), "an unsigned slice bound that has wrapped around")
		}
		return converted
	}
	// The compiler reads a plain variable late, and computes anything else at once.
	if _, isName := ast.Unparen(e).(*ast.Ident); isName {
		return convert
	}
	return ready(f.freeze(convert()))
}

func (f *function) checkBounds(whole operand, bounds []operand, toEnd bool, pos token.Pos) {
	limit := bounds[1]
	if !toEnd {
		limit = f.capacity(whole)
	}
	var bad violations
	bad.add(f, bounds[0], token.LSS, number(0))
	args := append(bounds[:len(bounds):len(bounds)], limit)
	for i := range bounds {
		bad.add(f, args[i], token.GTR, args[i+1])
	}
	fail := "FailSlice"
	if len(bounds) == 3 {
		fail = "FailSlice3"
	}
	bad.check(f, pos, fail, append(args, truth(!is[*types.Slice](whole.typ)))...)
}
