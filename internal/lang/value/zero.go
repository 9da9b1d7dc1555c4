package value

import "time"

// Zero returns the zero value of any form but a slice, an array or a struct, which the caller builds from its parts.
func (form Form) Zero() Value {
	switch form {
	case BoolForm:
		return OfBool(false)
	case IntForm:
		return OfInt(0)
	case UintForm:
		return OfUint(0)
	case FloatForm:
		return OfFloat(0)
	case ComplexForm:
		return OfComplex(0)
	case StringForm:
		return OfString("")
	case MapForm:
		return OfMap()
	case TimeForm:
		return OfTime(time.Time{})
	}
	return Value{}
}
