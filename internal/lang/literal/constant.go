package literal

import (
	"go/ast"
	"go/constant"
	"go/token"
	"math"
	"math/big"
	"strings"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/lang/value"
)

const (
	// maxBits bounds what arithmetic may give, as the compiler does.
	maxBits = 512
	// maxExponent bounds the power of two in an operand. A sum takes a bit of memory for each power between its operands.
	maxExponent = 4096
)

// namedConstants are those of the library that a value may use.
var namedConstants = sync.OnceValue(func() map[string]constant.Value {
	all := map[string]constant.Value{
		"true": constant.MakeBool(true), "false": constant.MakeBool(false),
		"math.MaxUint": constant.MakeUint64(math.MaxUint64), "math.MaxUint64": constant.MakeUint64(math.MaxUint64),
	}
	for name, n := range map[string]int64{
		"math.MaxInt": math.MaxInt64, "math.MinInt": math.MinInt64, "math.MaxInt64": math.MaxInt64, "math.MinInt64": math.MinInt64,
		"math.MaxInt32": math.MaxInt32, "math.MinInt32": math.MinInt32, "math.MaxInt16": math.MaxInt16, "math.MinInt16": math.MinInt16,
		"math.MaxInt8": math.MaxInt8, "math.MinInt8": math.MinInt8,
		"math.MaxUint32": math.MaxUint32, "math.MaxUint16": math.MaxUint16, "math.MaxUint8": math.MaxUint8,
		"time.Nanosecond": 1, "time.Microsecond": 1e3, "time.Millisecond": 1e6, "time.Second": 1e9, "time.Minute": 60e9, "time.Hour": 3600e9,
	} {
		all[name] = constant.MakeInt64(n)
	}
	for name, x := range map[string]float64{
		"math.Pi": math.Pi, "math.E": math.E, "math.Sqrt2": math.Sqrt2, "math.MaxFloat32": math.MaxFloat32,
		"math.MaxFloat64": math.MaxFloat64, "math.SmallestNonzeroFloat64": math.SmallestNonzeroFloat64,
	} {
		all[name] = constant.MakeFloat64(x)
	}
	for month := time.January; month <= time.December; month++ {
		all["time."+month.String()] = constant.MakeInt64(int64(month))
	}
	for day := time.Sunday; day <= time.Saturday; day++ {
		all["time."+day.String()] = constant.MakeInt64(int64(day))
	}
	return all
})

// constant is Unknown for anything but literals, named constants and arithmetic on them.
func (r *reader) constant(e ast.Expr) constant.Value {
	switch e := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		return constant.MakeFromLiteral(e.Value, e.Kind, 0)
	case *ast.UnaryExpr:
		if x := r.constant(e.X); isNumber(x) && (e.Op == token.SUB || e.Op == token.ADD) {
			return constant.UnaryOp(e.Op, x, 0)
		}
	case *ast.BinaryExpr:
		return r.arithmetic(e, r.constant(e.X), r.constant(e.Y))
	default:
		if known, ok := namedConstants()[nameOf(e)]; ok {
			return known
		}
	}
	return constant.MakeUnknown()
}

func isNumber(x constant.Value) bool { return x.Kind() >= constant.Int }

func isExtreme(x constant.Value) bool {
	if x.Kind() == constant.Complex {
		return isExtreme(constant.Real(x)) || isExtreme(constant.Imag(x))
	}
	// Package constant keeps all other numbers exactly, so their size follows from that of the text.
	float, rounded := constant.Val(x).(*big.Float)
	return rounded && max(float.MantExp(nil), -float.MantExp(nil)) > maxExponent
}

func (r *reader) arithmetic(e *ast.BinaryExpr, x, y constant.Value) constant.Value {
	whole, numbers := x.Kind() == constant.Int && y.Kind() == constant.Int, isNumber(x) && isNumber(y)
	switch op := e.Op; {
	case x.Kind() == constant.Int && constant.BitLen(x) > maxBits:
		r.fail(e, "%s is too large", show(e.X))
	case numbers && (isExtreme(x) || isExtreme(y)):
		r.fail(e, "%s has a number that is too large or too small", show(e))
	case op == token.ADD && x.Kind() == constant.String && y.Kind() == constant.String,
		numbers && (op == token.ADD || op == token.SUB || op == token.MUL):
		return constant.BinaryOp(x, op, y)
	case numbers && op == token.QUO && constant.Sign(y) == 0:
		r.fail(e, "division by zero")
	case whole && op == token.QUO:
		return constant.BinaryOp(x, token.QUO_ASSIGN, y)
	case numbers && op == token.QUO:
		return constant.BinaryOp(x, op, y)
	case whole && (op == token.SHL || op == token.SHR):
		if by, ok := constant.Uint64Val(y); ok && by <= maxBits {
			return constant.Shift(x, op, uint(by))
		}
		r.fail(e, "cannot shift by %s", show(e.Y))
	}
	return constant.MakeUnknown()
}

// defaultKind is the kind that an expression has where nothing gives it a type.
func (r *reader) defaultKind(e ast.Expr) value.Kind {
	call, isCall := e.(*ast.CallExpr)
	switch kind := r.constant(e).Kind(); {
	case kind == constant.Bool:
		return value.Bool
	case kind == constant.String:
		return value.String
	case kind == constant.Complex || isCall && isName(call.Fun, "complex"):
		return value.Complex
	case kind == constant.Float || isCall && strings.HasPrefix(nameOf(call.Fun), "math."):
		return value.Float
	}
	return value.Int
}

// basic reads a bool, a number or a string.
func (r *reader) basic(e ast.Expr, t value.Type) value.Value {
	switch x, form := r.constant(e), t.Form(); {
	case form == value.FloatForm:
		return r.float(e, t, t.Size())
	case form == value.ComplexForm:
		if parts, ok := callOf(e, "complex", 2); ok {
			return value.OfComplex(complex(r.float(parts[0], t, t.Size()/2).Float(), r.float(parts[1], t, t.Size()/2).Float()))
		} else if isNumber(x) {
			return value.OfComplex(complex(r.round(e, constant.Real(x), t, t.Size()/2), r.round(e, constant.Imag(x), t, t.Size()/2)))
		}
	case form == value.BoolForm && x.Kind() == constant.Bool:
		return value.OfBool(constant.BoolVal(x))
	case form == value.StringForm && x.Kind() == constant.String:
		return value.OfString(constant.StringVal(x))
	case (form == value.IntForm || form == value.UintForm) && constant.ToInt(x).Kind() == constant.Int:
		return r.integer(e, constant.ToInt(x), t)
	}
	return r.misfit(e, t)
}

func (r *reader) integer(e ast.Expr, x constant.Value, t value.Type) value.Value {
	spare := 64 - t.Size()
	if n, exact := constant.Int64Val(x); exact && t.Form() == value.IntForm && n<<spare>>spare == n {
		return value.OfInt(n)
	}
	if n, exact := constant.Uint64Val(x); exact && t.Form() == value.UintForm && n<<spare>>spare == n {
		return value.OfUint(n)
	}
	return r.fail(e, "%s does not fit in %s", show(e), t.Name())
}

func (r *reader) float(e ast.Expr, t value.Type, bits int) value.Value {
	if args, ok := callOf(e, "float32", 1); ok && bits == 32 {
		e = args[0]
	}
	if _, ok := callOf(e, "math.NaN", 0); ok {
		return value.OfFloat(math.NaN())
	}
	if args, ok := callOf(e, "math.Inf", 1); ok {
		return value.OfFloat(math.Inf(r.whole(args[0])))
	}
	x := constant.ToFloat(r.constant(e))
	if x.Kind() != constant.Float {
		return r.misfit(e, t)
	}
	rounded := r.round(e, x, t, bits)
	// Negative zero is shown as -0, though Go's constants have none.
	if sign, ok := e.(*ast.UnaryExpr); ok && sign.Op == token.SUB && rounded == 0 {
		rounded = math.Copysign(0, -1)
	}
	return value.OfFloat(rounded)
}

func (r *reader) round(e ast.Expr, x constant.Value, t value.Type, bits int) float64 {
	rounded, _ := constant.Float64Val(x)
	if bits == 32 {
		narrow, _ := constant.Float32Val(x)
		rounded = float64(narrow)
	}
	if math.IsInf(rounded, 0) {
		r.fail(e, "%s does not fit in %s", show(e), t.Name())
	}
	return rounded
}

func (r *reader) whole(e ast.Expr) int { return int(r.value(e, basicType(value.Int)).Int()) }
