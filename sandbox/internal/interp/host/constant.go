package host

import (
	"fmt"
	"reflect"
	"strconv"
)

// parseConstant reads a value of a basic type, as package strconv writes it.
func parseConstant(text string, t reflect.Type) (reflect.Value, error) {
	var (
		parsed any
		err    error
	)
	switch zero := reflect.Zero(t); {
	case zero.CanInt():
		parsed, err = strconv.ParseInt(text, 10, t.Bits())
	case zero.CanUint():
		parsed, err = strconv.ParseUint(text, 10, t.Bits())
	case zero.CanFloat():
		parsed, err = strconv.ParseFloat(text, t.Bits())
	case zero.CanComplex():
		parsed, err = strconv.ParseComplex(text, t.Bits())
	default:
		parsed, err = strconv.Unquote(text)
	}
	if err != nil {
		return reflect.Value{}, fmt.Errorf("constant of type %s: %w", t, err)
	}
	return reflect.ValueOf(parsed).Convert(t), nil
}
