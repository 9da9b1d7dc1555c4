// Package codec carries values into and out of the jail. Outside it encodes
// arguments and decodes results; for the inside it writes the Go harness that
// does the reverse, so that both engines run the very same code.
package codec

import (
	"fmt"

	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// kindOf is the kind of value that each form of type holds when it is not nil.
var kindOf = [...]value.Kind{
	value.BoolForm: value.Bool, value.IntForm: value.Int, value.UintForm: value.Uint,
	value.FloatForm: value.Float, value.ComplexForm: value.Complex, value.StringForm: value.String,
	value.SliceForm: value.List, value.ArrayForm: value.List, value.StructForm: value.List,
	value.MapForm: value.Map, value.PointerForm: value.Pointer, value.ErrorForm: value.Error,
	value.TimeForm: value.Time, value.BigIntForm: value.BigInt, value.BigRatForm: value.BigRat,
}

// Encode packs the arguments of one call. It fails if they do not fit the parameters.
func Encode(args []value.Value, params []value.Field) ([]byte, error) {
	var e encoder
	err := e.fields(args, params)
	return e.Data, err
}

type encoder struct{ wire.Writer }

func (e *encoder) fields(values []value.Value, fields []value.Field) error {
	if len(values) != len(fields) {
		return fmt.Errorf("%d values where %d belong", len(values), len(fields))
	}
	for i, field := range fields {
		if err := e.value(values[i], field.Type); err != nil {
			return err
		}
	}
	return nil
}

func (e *encoder) value(v value.Value, t value.Type) error {
	form := t.Form()
	switch {
	case form == value.AnyForm:
		return e.dynamic(v)
	case v.Kind == value.Nil && (form == value.SliceForm || form == value.MapForm):
		e.Int(-1)
		return nil
	case v.Kind == value.Nil && (form == value.PointerForm || form == value.ErrorForm || form == value.BigIntForm || form == value.BigRatForm):
		e.Bool(false)
		return nil
	case v.Kind != kindOf[form] || !fitsLength(v, t):
		return fmt.Errorf("a value does not fit the type %s", t.Name())
	}
	switch form {
	case value.BoolForm, value.UintForm:
		e.Uint(v.Bits)
	case value.IntForm:
		e.Int(v.Int())
	case value.FloatForm:
		e.Float(v.Float())
	case value.ComplexForm:
		e.Float(v.Items[0].Float())
		e.Float(v.Items[1].Float())
	case value.StringForm:
		e.Text(v.Text)
	case value.ErrorForm:
		e.Bool(true)
		e.Text(v.Text)
	case value.TimeForm, value.BigIntForm, value.BigRatForm:
		e.library(v)
	case value.StructForm:
		return e.fields(v.Items, t.Fields())
	default:
		return e.container(v, t)
	}
	return nil
}

func fitsLength(v value.Value, t value.Type) bool {
	switch t.Form() {
	case value.ArrayForm:
		return len(v.Items) == t.Size()
	case value.ComplexForm, value.TimeForm, value.BigRatForm:
		return len(v.Items) == 2
	case value.PointerForm:
		return len(v.Items) == 1
	case value.MapForm:
		return len(v.Items)%2 == 0
	}
	return true
}

func (e *encoder) container(v value.Value, t value.Type) error {
	switch t.Form() {
	case value.PointerForm:
		e.Bool(true)
	case value.SliceForm:
		e.Int(int64(len(v.Items)))
	case value.MapForm:
		e.Int(int64(len(v.Items) / 2))
	}
	for i, item := range v.Items {
		if err := e.value(item, itemType(t, i)); err != nil {
			return err
		}
	}
	return nil
}

// itemType is the type of Items[i] of a slice, array, map or pointer.
func itemType(t value.Type, i int) value.Type {
	if t.Form() == value.MapForm && i%2 == 0 {
		return t.Key()
	}
	return t.Elem()
}

func (e *encoder) dynamic(v value.Value) error {
	e.Uint(uint64(v.Kind))
	switch {
	case v.Kind == value.Nil:
		return nil
	case !travelsAsAny(uint64(v.Kind)):
		return fmt.Errorf("a value of kind %d does not fit the type any", v.Kind)
	}
	return e.value(v, value.Dynamic(v))
}

func travelsAsAny(kind uint64) bool { return kind <= uint64(value.Map) }
