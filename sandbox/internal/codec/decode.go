package codec

import (
	"errors"

	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// The ways in which results are refused.
var (
	ErrTooLarge  = errors.New("too many values")
	ErrTooDeep   = errors.New("nested too deeply")
	ErrMalformed = errors.New("malformed results")
)

// Decoder unpacks the results of one run, which may come from a hostile child.
type Decoder struct {
	// Room is how many more values it may make, every element counted. A byte on
	// the wire can stand for a far larger Value.
	Room int

	in  wire.Reader
	err error
}

// Samples unpacks the results of a call that ran repeat times.
func (d *Decoder) Samples(payload []byte, results []value.Field, repeat int) ([][]value.Value, error) {
	d.in = wire.Reader{Data: payload}
	var samples [][]value.Value
	for i := 0; i < repeat && d.err == nil; i++ {
		samples = append(samples, d.fields(results, 0))
	}
	if d.in.Failed || len(d.in.Data) > 0 {
		d.fail(ErrMalformed)
	}
	if d.err != nil {
		return nil, d.err
	}
	return samples, nil
}

func (d *Decoder) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

// allocate returns room for n values, or none once decoding has failed.
func (d *Decoder) allocate(n int64, depth int) []value.Value {
	switch {
	case n < 0 || d.in.Failed:
		d.fail(ErrMalformed)
	case n > int64(d.Room):
		d.fail(ErrTooLarge)
	case depth > wire.MaxDepth:
		d.fail(ErrTooDeep)
	}
	if d.err != nil || n == 0 {
		return nil
	}
	d.Room -= int(n)
	return make([]value.Value, n)
}

func (d *Decoder) fields(fields []value.Field, depth int) []value.Value {
	items := d.allocate(int64(len(fields)), depth)
	for i := range items {
		items[i] = d.value(fields[i].Type, depth+1)
	}
	return items
}

func (d *Decoder) items(n int64, t value.Type, depth int) []value.Value {
	items := d.allocate(n, depth)
	for i := 0; i < len(items) && d.err == nil; i++ {
		items[i] = d.value(itemType(t, i), depth+1)
	}
	return items
}

func (d *Decoder) value(t value.Type, depth int) value.Value {
	switch t.Form() {
	case value.BoolForm:
		return value.OfBool(d.in.Bool())
	case value.IntForm:
		return value.OfInt(d.in.Int())
	case value.UintForm:
		return value.OfUint(d.in.Uint())
	case value.FloatForm:
		return value.OfFloat(d.in.Float())
	case value.ComplexForm:
		return value.OfComplex(complex(d.in.Float(), d.in.Float()))
	case value.StringForm:
		return value.OfString(d.in.Text())
	case value.SliceForm:
		return value.OfList(d.items(d.in.Int(), t, depth)...)
	case value.ArrayForm:
		return value.OfList(d.items(int64(t.Size()), t, depth)...)
	case value.MapForm:
		return value.OfMap(d.items(2*d.in.Int(), t, depth)...)
	case value.StructForm:
		return value.OfList(d.fields(t.Fields(), depth)...)
	case value.PointerForm:
		if d.in.Bool() {
			return value.Value{Kind: value.Pointer, Items: d.items(1, t, depth)}
		}
	case value.ErrorForm:
		if d.in.Bool() {
			return value.OfError(d.in.Text())
		}
	case value.TimeForm:
		return d.time(depth)
	case value.BigIntForm:
		return d.bigInt()
	case value.BigRatForm:
		return d.bigRat(depth)
	case value.AnyForm:
		return d.dynamic(depth)
	}
	return value.Value{}
}

func (d *Decoder) dynamic(depth int) value.Value {
	kind := d.in.Uint()
	if !travelsAsAny(kind) {
		d.fail(ErrMalformed)
	}
	if d.err != nil || value.Kind(kind) == value.Nil {
		return value.Value{}
	}
	return d.value(value.Dynamic(value.Value{Kind: value.Kind(kind)}), depth)
}
