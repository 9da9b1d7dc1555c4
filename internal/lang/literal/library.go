package literal

import (
	"go/ast"
	"go/constant"
	"math/big"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/lang/value"
)

// library reads an error, a time or a big number from the call that would make it.
func (r *reader) library(e ast.Expr, t value.Type) value.Value {
	form := t.Form()
	if args, ok := callOf(e, "errors.New", 1); ok && form == value.ErrorForm {
		return value.OfError(r.value(args[0], basicType(value.String)).Text)
	}
	if args, ok := callOf(e, "time.Date", 8); ok && form == value.TimeForm {
		n := func(i int) int { return r.whole(args[i]) }
		return value.OfTime(time.Date(n(0), time.Month(n(1)), n(2), n(3), n(4), n(5), n(6), r.zone(args[7])))
	}
	if empty, ok := e.(*ast.CompositeLit); ok && form == value.TimeForm && len(empty.Elts) == 0 && (empty.Type == nil || names(empty.Type, t)) {
		return value.OfTime(time.Time{})
	}
	if args, ok := callOf(e, "big.NewInt", 1); ok && form == value.BigIntForm {
		return value.OfBigInt(r.big(args[0]))
	}
	if args, ok := callOf(e, "big.NewRat", 2); ok && form == value.BigRatForm {
		if below := r.big(args[1]); below.Sign() != 0 {
			return value.OfBigRat(new(big.Rat).SetFrac(r.big(args[0]), below))
		}
		return r.fail(args[1], "division by zero")
	}
	return r.misfit(e, t)
}

func (r *reader) zone(e ast.Expr) *time.Location {
	if args, ok := callOf(e, "time.FixedZone", 2); ok {
		return time.FixedZone(r.value(args[0], basicType(value.String)).Text, r.whole(args[1]))
	}
	if !isName(e, "time.UTC") {
		r.fail(e, "the zone must be time.UTC or a time.FixedZone")
	}
	return time.UTC
}

// big takes more digits than an int64 has, since that is how such a number is shown.
func (r *reader) big(e ast.Expr) *big.Int {
	switch n := constant.Val(constant.ToInt(r.constant(e))).(type) {
	case int64:
		return big.NewInt(n)
	case *big.Int:
		return n
	}
	r.fail(e, "%s is not a whole number", show(e))
	return new(big.Int)
}

func examples(fields []value.Field) string {
	texts := make([]string, len(fields))
	for i, field := range fields {
		texts[i] = example(field.Type)
	}
	return strings.Join(texts, ", ")
}

// example shows how a value of the type is written.
func example(t value.Type) string {
	switch t.Form() {
	case value.SliceForm, value.ArrayForm, value.MapForm, value.StructForm:
		return t.Name() + "{…}"
	case value.PointerForm:
		if form := t.Elem().Form(); form >= value.SliceForm && form <= value.StructForm {
			return "&" + example(t.Elem())
		}
		return "new(" + t.Elem().Name() + ")"
	case value.ErrorForm:
		return `errors.New("…")`
	case value.TimeForm:
		return "time.Date(2009, time.November, 10, 23, 0, 0, 0, time.UTC)"
	case value.BigIntForm:
		return "big.NewInt(1)"
	case value.BigRatForm:
		return "big.NewRat(1, 2)"
	}
	return value.Format(t.Form().Zero(), t)
}
