package codec

import (
	"fmt"
	"math/big"
	"time"

	"github.com/fore-judge/fore/internal/lang/value"
)

// The library's types hide their fields, so each travels in a form of its own.

func (e *encoder) library(v value.Value) {
	switch v.Kind {
	case value.Time:
		e.Int(v.Int())
		e.Int(v.Items[0].Int())
		e.Text(v.Text)
		e.Int(v.Items[1].Int())
	case value.BigInt:
		e.Bool(true)
		e.Text(v.Text)
		e.Bool(v.Int() < 0)
	case value.BigRat:
		e.Bool(true)
		e.library(v.Items[0])
		e.library(v.Items[1])
	}
}

// libraryParts is how many values a Time or a BigRat holds.
const libraryParts = 2

func (d *Decoder) time(depth int) value.Value {
	d.allocate(libraryParts, depth)
	return value.OfTime(time.Unix(d.in.Int(), d.in.Int()).In(time.FixedZone(d.in.Text(), int(d.in.Int()))))
}

func (d *Decoder) bigInt() value.Value {
	if !d.in.Bool() {
		return value.Value{}
	}
	n := new(big.Int).SetBytes([]byte(d.in.Text()))
	if d.in.Bool() {
		n.Neg(n)
	}
	return value.OfBigInt(n)
}

// bigRat leaves reducing the fraction, which can take long, to the jail. One
// that comes unreduced equals no answer.
func (d *Decoder) bigRat(depth int) value.Value {
	if !d.in.Bool() {
		return value.Value{}
	}
	d.allocate(libraryParts, depth)
	above, below := d.bigInt(), d.bigInt()
	if above.Kind == value.Nil || below.Int() <= 0 {
		d.fail(ErrMalformed)
	}
	return value.Value{Kind: value.BigRat, Items: []value.Value{above, below}}
}

// fillLibrary returns the statements that read the variable §v.
func (h *harness) fillLibrary(form value.Form) string {
	if form == value.TimeForm {
		return fmt.Sprintf(h.expand(`§v = %[1]s.Unix(G.ReadInt(), G.ReadInt()).UTC()
if §zone, §offset := G.ReadString(), int(G.ReadInt()); §zone != "UTC" || §offset != 0 {
§v = §v.In(%[1]s.FixedZone(§zone, §offset))
}`), h.Import("time"))
	}
	readInt := func(name string) string {
		return name + " = new(%[1]s.Int).SetBytes([]byte(G.ReadString()))\nif G.ReadBool() {\n" + name + ".Neg(" + name + ")\n}\n"
	}
	body := readInt("§v")
	if form == value.BigRatForm {
		body = "var §parts [2]*%[1]s.Int\nfor §i := range §parts {\nG.ReadBool()\n" + readInt("§parts[§i]") + "}\n§v = new(%[1]s.Rat).SetFrac(§parts[0], §parts[1])\n"
	}
	return fmt.Sprintf(h.expand("if G.ReadBool() {\n"+body+"}"), h.Import("math/big"))
}

// spillLibrary returns the statements that write the variable §v.
func (h *harness) spillLibrary(form value.Form) string {
	if form == value.TimeForm {
		return h.expand(`§zone, §offset := §v.Zone()
G.WriteInt(§v.Unix())
G.WriteInt(int64(§v.Nanosecond()))
G.WriteString(§zone)
G.WriteInt(int64(§offset))
`)
	}
	writeInt := func(n string) string {
		return "G.WriteString(string(" + n + ".Bytes()))\nG.WriteBool(" + n + ".Sign() < 0)\n"
	}
	body := writeInt("§v")
	if form == value.BigRatForm {
		body = "§v = new(" + h.Import("math/big") + ".Rat).SetFrac(§v.Num(), §v.Denom())\n" +
			"G.WriteBool(true)\n" + writeInt("§v.Num()") + "G.WriteBool(true)\n" + writeInt("§v.Denom()")
	}
	return h.expand("G.WriteBool(§v != nil)\nif §v != nil {\n" + body + "}\n")
}
