package spec

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/fore-judge/fore/internal/lang/value"
)

// maxNumberBytes keeps arbitrary-precision arithmetic on numbers cheap.
const maxNumberBytes = 400

var numberPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[-+]?(?:0x[\da-fA-F_]+|0o[0-7_]+|0b[01_]+|` +
		`(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:[eE][-+]?\d{1,4})?|\.(?:inf|Inf|INF))|\.(?:nan|NaN|NAN))$`)
})

// isNumber reports whether an unquoted scalar is a number.
func isNumber(text string) bool {
	return text != "" && len(text) <= maxNumberBytes && strings.Contains("+-.0123456789", text[:1]) &&
		(strings.TrimLeft(strings.TrimPrefix(text, "-"), "0123456789") == "" && text != "-" || numberPattern().MatchString(text))
}

// exactNumber reads a finite number. A leading zero does not make it octal.
func exactNumber(text string) (*big.Rat, bool) {
	return new(big.Rat).SetString(strings.ReplaceAll(text, "_", ""))
}

// wholeNumber reads a literal such as 12, 0xff or 1e6.
func wholeNumber(l Literal) (*big.Int, bool) {
	if l.Kind != NumberLiteral {
		return nil, false
	}
	exact, ok := exactNumber(l.Text)
	if !ok || !exact.IsInt() {
		return nil, false
	}
	return exact.Num(), true
}

// realNumber reads a number, a fraction such as 25/108, an infinity or NaN.
func realNumber(l Literal) (float64, bool) {
	if !l.plain {
		return 0, false
	}
	switch strings.ToLower(strings.Replace(strings.TrimPrefix(l.Text, "+"), ".", "", 1)) {
	case "nan":
		return math.NaN(), true
	case "inf":
		return math.Inf(1), true
	case "-inf":
		return math.Inf(-1), true
	}
	above, below, isFraction := strings.Cut(l.Text, "/")
	if !isFraction {
		below = "1"
	}
	above, below = strings.TrimSpace(above), strings.TrimSpace(below)
	if !isNumber(above) || !isNumber(below) {
		return 0, false
	}
	numerator, ok := exactNumber(above)
	denominator, ok2 := exactNumber(below)
	if !ok || !ok2 || denominator.Sign() == 0 {
		return 0, false
	}
	x, _ := numerator.Quo(numerator, denominator).Float64()
	return x, !math.IsInf(x, 0)
}

func (f *fitter) integer(l Literal, t value.Type) value.Value {
	n, ok := wholeNumber(l)
	if r, isOne := character(l); isOne && holdsCharacters(t) {
		n, ok = big.NewInt(int64(r)), true
	}
	if !ok {
		return f.mismatch(l, t, quotedNumberHint(l))
	}
	unused := 64 - t.Size()
	switch {
	case t.Form() == value.IntForm && n.IsInt64() && n.Int64()<<unused>>unused == n.Int64():
		return value.OfInt(n.Int64())
	case t.Form() == value.UintForm && n.IsUint64() && n.Uint64()<<unused>>unused == n.Uint64():
		return value.OfUint(n.Uint64())
	}
	return f.fail(l, "%s is out of the range of %s", l.describe(), t.Name())
}

// character reads a string of one character, or one of Go's escapes as in '\n'.
func character(l Literal) (r rune, ok bool) {
	if l.Kind != StringLiteral {
		return 0, false
	}
	if r, size := utf8.DecodeRuneInString(l.Text); size == len(l.Text) {
		return r, size > 0
	}
	r, _, rest, err := strconv.UnquoteChar(l.Text, '\'')
	return r, err == nil && rest == ""
}

// holdsCharacters reports whether t is like rune or byte.
func holdsCharacters(t value.Type) bool {
	return t.Form() == value.IntForm && t.Size() == 32 || t.Form() == value.UintForm && t.Size() == 8
}

func quotedNumberHint(l Literal) string {
	if l.Kind == StringLiteral && isNumber(l.Text) {
		return "; remove the quotes"
	}
	return ""
}

func (f *fitter) float(l Literal, t value.Type) value.Value {
	x, ok := realNumber(l)
	if !ok {
		return f.mismatch(l, t, quotedNumberHint(l))
	}
	if t.Size() == 32 {
		if math.Abs(x) > math.MaxFloat32 && !math.IsInf(x, 0) {
			return f.fail(l, "%s is out of the range of %s", l.describe(), t.Name())
		}
		x = float64(float32(x))
	}
	return value.OfFloat(x)
}

func (f *fitter) complex(l Literal, t value.Type) value.Value {
	c, err := strconv.ParseComplex(strings.ReplaceAll(l.Text, " ", ""), t.Size())
	if err != nil {
		return f.mismatch(l, t, "; write it as 1+2i")
	}
	return value.OfComplex(c)
}

func (f *fitter) string(l Literal, t value.Type) value.Value {
	switch l.Kind {
	case StringLiteral:
		return value.OfString(l.Text)
	case ListLiteral, MapLiteral:
		return f.mismatch(l, t, "")
	}
	return f.mismatch(l, t, "; put it in quotes")
}

var errorCall = pattern(`^(?:errors\.New|fmt\.Errorf)\("([^"\\%]*)"\)$`)

func (f *fitter) error(l Literal, t value.Type) value.Value {
	switch {
	case isNil(l):
		return value.Value{}
	case l.Kind == StringLiteral:
		if call := errorCall().FindStringSubmatch(l.Text); call != nil && l.plain {
			return value.OfError(call[1])
		}
		return value.OfError(l.Text)
	}
	return f.mismatch(l, t, "; write null for no error, or the message")
}

// isNil accepts Go's nil beside YAML's null. As an error's message it would
// silently ask for the opposite of what the author meant.
func isNil(l Literal) bool { return l.Kind == NullLiteral || l.plain && l.Text == "nil" }
