package value

import (
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// MaxFormatted is the length in bytes beyond which Format cuts a value short.
const MaxFormatted = 2000

// Format writes v as a Go literal for people to read, cut short if it is long.
func Format(v Value, t Type) string {
	p := printer{limit: MaxFormatted}
	p.value(v, t, false)
	return p.text()
}

// Literal writes the whole of v as a Go expression that is assignable to t. It
// may need the packages math, errors, time and math/big.
func Literal(v Value, t Type) string {
	p := printer{limit: math.MaxInt}
	p.value(v, t, false)
	return p.text()
}

// FormatCall writes a call of the named function for people to read.
func FormatCall(name string, sig Signature, args []Value) string {
	var parts []string
	for i, arg := range args[:min(len(args), len(sig.Params))] {
		t := sig.Params[i].Type
		if !sig.Variadic || i < len(sig.Params)-1 {
			parts = append(parts, Format(arg, t))
		} else if len(arg.Items) > 0 {
			p := printer{limit: MaxFormatted}
			p.each(len(arg.Items), func(j int) { p.value(arg.Items[j], t.Elem(), false) })
			parts = append(parts, p.text())
		}
	}
	return name + "(" + strings.Join(parts, ", ") + ")"
}

type printer struct {
	strings.Builder
	limit int
}

func (p *printer) text() string { return plaintext.Shorten(p.String(), p.limit) }

// value leaves out a composite's type where elide says that Go would infer it.
func (p *printer) value(v Value, t Type, elide bool) {
	if t.Form() == AnyForm {
		p.dynamic(v)
		return
	}
	switch v.Kind {
	case Nil:
		p.WriteString("nil")
	case Bool:
		p.WriteString(strconv.FormatBool(v.Bool()))
	case Int, Uint:
		p.WriteString(integer(v, t))
	case Float:
		p.WriteString(float(v.Float(), t.Size(), t.Name()))
	case Complex:
		part := "float" + strconv.Itoa(t.Size()/2)
		p.WriteString("complex(" + float(v.Items[0].Float(), t.Size()/2, part) + ", " + float(v.Items[1].Float(), t.Size()/2, part) + ")")
	case String:
		p.quote(v.Text)
	case Error:
		p.WriteString("errors.New(")
		p.quote(v.Text)
		p.WriteString(")")
	case Time:
		p.time(v)
	case BigInt:
		p.big("Int", v)
	case BigRat:
		p.big("Rat", v.Items...)
	case Pointer:
		p.pointer(v.Items[0], t.Elem(), elide)
	case List, Map:
		if !elide {
			p.WriteString(t.Name())
		}
		p.WriteString("{")
		p.elements(v, t)
		p.WriteString("}")
	}
}

// dynamic keeps the type of a number whose bare literal would be an int.
func (p *printer) dynamic(v Value) {
	t := Dynamic(v)
	switch v.Kind {
	case Nil:
		p.WriteString("nil")
	case Uint:
		p.WriteString("uint64(" + integer(v, t) + ")")
	case Float:
		text := float(v.Float(), 64, t.Name())
		if !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
		p.WriteString(text)
	default:
		p.value(v, t, false)
	}
}

func (p *printer) pointer(target Value, t Type, elide bool) {
	if (target.Kind == List || target.Kind == Map) && t.Form() != AnyForm {
		if !elide {
			p.WriteString("&")
		}
		p.value(target, t, elide)
		return
	}
	conversion := t.Name()
	if t.Form() == TimeForm || t.IsDuration() {
		p.WriteString("new(")
		p.value(target, t, false)
		p.WriteString(")")
		return
	}
	if strings.HasPrefix(conversion, "*") {
		conversion = "(" + conversion + ")"
	}
	p.WriteString("new(" + conversion + "(")
	p.value(target, t, false)
	p.WriteString("))")
}

func (p *printer) elements(v Value, t Type) {
	switch t.Form() {
	case MapForm:
		entries := v.Entries()
		p.each(len(entries), func(i int) {
			p.value(entries[i][0], t.Key(), true)
			p.WriteString(": ")
			p.value(entries[i][1], t.Elem(), true)
		})
	case StructForm:
		fields, separator := t.Fields(), ""
		for i, item := range v.Items[:min(len(fields), len(v.Items))] {
			if item.Kind != Nil && p.Len() <= p.limit {
				p.WriteString(separator + fields[i].Name + ": ")
				p.value(item, fields[i].Type, false)
				separator = ", "
			}
		}
	default:
		p.each(len(v.Items), func(i int) { p.value(v.Items[i], t.Elem(), true) })
	}
}

func (p *printer) each(n int, write func(i int)) {
	for i := 0; i < n && p.Len() <= p.limit; i++ {
		if i > 0 {
			p.WriteString(", ")
		}
		write(i)
	}
}

func (p *printer) quote(s string) { p.WriteString(strconv.Quote(s[:min(len(s), p.limit)])) }

func integer(v Value, t Type) string {
	if v.Kind == Uint {
		return strconv.FormatUint(v.Bits, 10)
	}
	if t.IsDuration() {
		return duration(time.Duration(v.Int()))
	}
	if t.Name() == "rune" && unicode.IsPrint(rune(v.Int())) {
		return strconv.QuoteRune(rune(v.Int()))
	}
	return strconv.FormatInt(v.Int(), 10)
}

func float(f float64, bits int, typeName string) string {
	var special string
	switch {
	case math.IsNaN(f):
		special = "math.NaN()"
	case math.IsInf(f, 1):
		special = "math.Inf(1)"
	case math.IsInf(f, -1):
		special = "math.Inf(-1)"
	case f != 0 && (math.Abs(f) < 1e-4 || math.Abs(f) >= 1e15):
		return strconv.FormatFloat(f, 'e', -1, bits)
	default:
		return strconv.FormatFloat(f, 'f', -1, bits)
	}
	if typeName == "float64" {
		return special
	}
	return typeName + "(" + special + ")"
}
