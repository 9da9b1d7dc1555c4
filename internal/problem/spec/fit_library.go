package spec

import (
	"math/big"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/lang/value"
)

// time reads a date, with or without a time of day. With no offset it is in UTC.
func (f *fitter) time(l Literal, t value.Type) value.Value {
	text := strings.ToUpper(strings.Join(strings.Fields(l.Text), " "))
	for _, date := range []string{"2006-1-2", "2006/1/2", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006"} {
		for _, clock := range []string{"", "T15:04:05", " 15:04:05", "T15:04", " 15:04"} {
			for _, zone := range []string{"", "Z07:00", " Z07:00", "Z0700", " Z0700", "Z07", " UTC", " -0700 UTC"} {
				parsed, err := time.ParseInLocation(date+clock+zone, text, time.UTC)
				if err == nil && (clock != "" || zone == "") {
					return value.OfTime(parsed)
				}
			}
		}
	}
	return f.mismatch(l, t, "; write a date that exists, such as 2026-12-25, 2026-12-25 18:30 or 2026-12-25T18:30:00+01:00")
}

// duration reads a time with units. A bare integer is nanoseconds, as in Go.
func (f *fitter) duration(l Literal, t value.Type) value.Value {
	if l.Kind == NumberLiteral {
		return f.integer(l, t)
	}
	units := strings.NewReplacer(" ", "", "hours", "h", "hour", "h", "minutes", "m", "minute", "m", "min", "m",
		"milliseconds", "ms", "millisecond", "ms", "seconds", "s", "second", "s", "sec", "s")
	d, err := time.ParseDuration(units.Replace(strings.ToLower(l.Text)))
	if err != nil {
		return f.mismatch(l, t, "; write it with units from ns to h, such as 1h30m or 250ms")
	}
	return value.OfInt(int64(d))
}

// big reads a number of any length, in quotes or not, or a fraction.
func (f *fitter) big(l Literal, t value.Type) value.Value {
	if isNil(l) {
		return value.Value{}
	}
	above, below, isFraction := strings.Cut(l.Text, "/")
	if !isFraction {
		below = "1"
	}
	numerator, denominator := longNumber(above), longNumber(below)
	if numerator == nil || denominator == nil || denominator.Sign() == 0 {
		if t.Form() == value.BigIntForm {
			return f.mismatch(l, t, "; write a whole number")
		}
		return f.mismatch(l, t, "; write it as 3/4, 0.75 or 3")
	}
	switch n := numerator.Quo(numerator, denominator); {
	case t.Form() == value.BigRatForm:
		return value.OfBigRat(n)
	case n.IsInt():
		return value.OfBigInt(n.Num())
	}
	return f.mismatch(l, t, "; write a whole number")
}

// longNumber returns nil for text that is no finite number.
func longNumber(text string) *big.Rat {
	if text = strings.TrimSpace(text); numberPattern().MatchString(text) {
		if n, ok := exactNumber(text); ok {
			return n
		}
	}
	return nil
}
