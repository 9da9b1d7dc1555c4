package host

import "reflect"

// ConvertNumber converts as compiled code does, where reflect would round twice or overflow differently.
func ConvertNumber(value, target any) {
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		convertTo(v.Int(), target)
	case v.CanUint():
		convertTo(v.Uint(), target)
	case v.Kind() == reflect.Float32:
		convertTo(float32(v.Float()), target)
	default:
		convertTo(v.Float(), target)
	}
}

func convertTo[From int64 | uint64 | float32 | float64](value From, target any) {
	switch target := target.(type) {
	case *int8:
		*target = int8(value)
	case *int16:
		*target = int16(value)
	case *int32:
		*target = int32(value)
	case *uint8:
		*target = uint8(value)
	case *uint16:
		*target = uint16(value)
	case *uint32:
		*target = uint32(value)
	case *uint64:
		*target = uint64(value)
	case *uint:
		*target = uint(value)
	case *uintptr:
		*target = uintptr(value)
	default:
		*target.(*float32) = float32(value)
	}
}

// MinFloat is the built-in min, with its rules for NaN and the two zeros.
func MinFloat(a, b float64) float64 { return min(a, b) }

// MaxFloat is the built-in max, with its rules for NaN and the two zeros.
func MaxFloat(a, b float64) float64 { return max(a, b) }

// Complex is the built-in function.
func Complex(re, im float64) complex128 { return complex(re, im) }

// Real is the built-in function.
func Real(c complex128) float64 { return real(c) }

// Imag is the built-in function.
func Imag(c complex128) float64 { return imag(c) }
