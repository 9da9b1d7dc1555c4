package value

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// maxDecimalBytes bounds a number that Format writes out, since finding its digits takes more than linear time.
const maxDecimalBytes = 32 << 10

func (p *printer) time(v Value) {
	t, zone := v.Time(), "time.UTC"
	if _, offset := t.Zone(); t.Location() != time.UTC {
		zone = fmt.Sprintf("time.FixedZone(%q, %d)", v.Text[:min(len(v.Text), p.limit)], offset)
		if offset%3600 == 0 && offset != 0 {
			zone = fmt.Sprintf("time.FixedZone(%q, %d*3600)", v.Text[:min(len(v.Text), p.limit)], offset/3600)
		}
	} else if t.IsZero() {
		p.WriteString("time.Time{}")
		return
	}
	fmt.Fprintf(p, "time.Date(%d, time.%s, %d, %d, %d, %d, %d, %s)", t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), zone)
}

// duration writes a sum such as time.Hour + 30*time.Minute.
func duration(d time.Duration) string {
	var terms []string
	for _, unit := range []struct {
		name string
		size time.Duration
	}{
		{"Hour", time.Hour}, {"Minute", time.Minute}, {"Second", time.Second},
		{"Millisecond", time.Millisecond}, {"Microsecond", time.Microsecond}, {"Nanosecond", time.Nanosecond},
	} {
		switch count := int64(d / unit.size); count {
		case 0:
		case 1:
			terms = append(terms, "time."+unit.name)
		default:
			terms = append(terms, fmt.Sprintf("%d*time.%s", count, unit.name))
		}
		d %= unit.size
	}
	if len(terms) == 0 {
		return "time.Duration(0)"
	}
	return strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "- ")
}

// big writes a BigInt or BigRat from its parts. Go has no literal for parts
// beyond an int64: people are shown the same call, and the compiler a longer one.
func (p *printer) big(name string, parts ...Value) {
	digits, small := make([]string, len(parts)), true
	for i, part := range parts {
		n := part.BigInt()
		small = small && n.IsInt64()
		if len(part.Text) > max(maxDecimalBytes, p.limit) {
			digits[i] = fmt.Sprintf("/* about %.0f digits */", float64(n.BitLen())*math.Log10(2))
		} else {
			digits[i] = n.String()
		}
	}
	if small || p.limit == MaxFormatted {
		fmt.Fprintf(p, "big.New%s(%s)", name, strings.Join(digits, ", "))
		return
	}
	base := ""
	if len(parts) == 1 {
		base = ", 10"
	}
	fmt.Fprintf(p, "func() *big.%[1]s { n, _ := new(big.%[1]s).SetString(%q%s); return n }()", name, strings.Join(digits, "/"), base)
}
