package value

import (
	"cmp"
	"math/big"
	"time"
)

// OfTime returns an instant, with the zone that is in force at it.
func OfTime(t time.Time) Value {
	zone, offset := t.Zone()
	return Value{Kind: Time, Bits: uint64(t.Unix()), Text: zone, Items: []Value{OfInt(int64(t.Nanosecond())), OfInt(int64(offset))}}
}

// Time returns the value of a Time.
func (v Value) Time() time.Time {
	t := time.Unix(v.Int(), v.Items[0].Int())
	if offset := int(v.Items[1].Int()); offset != 0 || v.Text != "UTC" {
		return t.In(time.FixedZone(v.Text, offset))
	}
	return t.UTC()
}

// Instant returns a Time in UTC, so that it is the same for all that are equal.
func (v Value) Instant() Value { return OfTime(v.Time().UTC()) }

// OfBigInt returns n, which may be nil, as a Value.
func OfBigInt(n *big.Int) Value {
	if n == nil {
		return Value{}
	}
	return Value{Kind: BigInt, Bits: uint64(n.Sign()), Text: string(n.Bytes())}
}

// BigInt returns the value of a BigInt.
func (v Value) BigInt() *big.Int {
	n := new(big.Int).SetBytes([]byte(v.Text))
	if v.Int() < 0 {
		n.Neg(n)
	}
	return n
}

// OfBigRat returns r, which may be nil, as a Value.
func OfBigRat(r *big.Rat) Value {
	if r == nil {
		return Value{}
	}
	return Value{Kind: BigRat, Items: []Value{OfBigInt(r.Num()), OfBigInt(r.Denom())}}
}

func orderBigInts(a, b Value) int {
	return cmp.Or(cmp.Compare(a.Int(), b.Int()), int(a.Int())*cmp.Or(cmp.Compare(len(a.Text), len(b.Text)), cmp.Compare(a.Text, b.Text)))
}
