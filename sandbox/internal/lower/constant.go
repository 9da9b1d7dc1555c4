package lower

import (
	"go/constant"
	"go/types"
	"math"
	"strconv"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

// maxConstantBytes bounds a program's constants together. A few lines can double one until it has any length.
const (
	maxConstantBytes = 1 << 20
	hugeConstants    = "constants this long"
)

// number returns a constant int that is not negative.
func number(n int) operand {
	return operand{text: strconv.Itoa(n), typ: intType, value: constant.MakeInt64(int64(n))}
}

func truth(b bool) operand {
	return operand{text: strconv.FormatBool(b), typ: boolType, value: constant.MakeBool(b)}
}

func (p *program) integer(n int) operand { return p.constant(constant.MakeInt64(int64(n)), intType) }

func (p *program) text(s string) operand { return p.constant(constant.MakeString(s), stringType) }

// constant returns a value of a basic type. All but the plainest come from the host, already typed and rounded.
func (p *program) constant(value constant.Value, t types.Type) operand {
	if isBasic(t, types.IsBoolean) {
		return truth(constant.BoolVal(value)).as(t)
	}
	if isBasic(t, types.IsInteger) {
		value = constant.ToInt(value)
		if n, exact := constant.Int64Val(value); exact && n >= 0 && n <= math.MaxInt32 && t.Underlying() == intType {
			return number(int(n)).as(t)
		}
	}
	if isBasic(t, types.IsString) && len(constant.StringVal(value)) > maxConstantBytes {
		p.refuse(hugeConstants)
	}
	name := p.symbol(link.Symbol{Kind: link.Constant, Type: p.table.Working(t), Text: formatConstant(value, t)})
	return operand{text: name, typ: t, value: value}
}

func formatConstant(value constant.Value, t types.Type) string {
	bits := int(sizes.Sizeof(t)) * 8
	switch {
	case isBasic(t, types.IsString):
		return strconv.Quote(constant.StringVal(value))
	case isBasic(t, types.IsFloat):
		return strconv.FormatFloat(round(constant.Real(value), bits), 'g', -1, bits)
	case isBasic(t, types.IsComplex):
		rounded := complex(round(constant.Real(value), bits/2), round(constant.Imag(value), bits/2))
		return strconv.FormatComplex(rounded, 'g', -1, bits)
	}
	return value.ExactString()
}

func round(value constant.Value, bits int) float64 {
	rounded, _ := constant.Float64Val(value)
	if bits == 32 {
		narrow, _ := constant.Float32Val(value)
		rounded = float64(narrow)
	}
	if rounded == 0 {
		return 0 // a constant is never -0
	}
	return rounded
}

// zeroKey names the variable that holds the zero of a working type.
type zeroKey link.TypeID

func (p *program) zero(t types.Type) operand {
	switch {
	case isBasic(t, types.IsBoolean):
		return truth(false).as(t)
	case isBasic(t, types.IsString):
		return p.text("").as(t)
	case isBasic(t, types.IsNumeric):
		return p.constant(constant.MakeInt64(0), t)
	}
	zero := p.global(zeroKey(p.table.Working(t)), "z", t)
	if zero.class == outer {
		zero.class = fixed
	}
	return zero
}

func (p *program) isZero(o operand) bool {
	if o.value != nil {
		return o.text == p.zero(o.typ).text
	}
	return o.text == p.globals[zeroKey(p.table.Working(o.typ))].text
}
