// Package words writes numbers as the judge's messages and pages show them.
package words

import (
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Number writes an integer with commas between its thousands.
func Number[N ~int | ~int64 | ~uint64](n N) string {
	printer := message.NewPrinter(language.English)
	if n < 0 {
		return printer.Sprintf("%d", int64(n))
	}
	return printer.Sprintf("%d", uint64(n))
}

// Count writes a number with its regular noun: "1 test", "2 tests".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Bytes writes a size in the largest unit that it fills, to a tenth of that: "12 bytes", "1.5 KiB", "8 MiB".
func Bytes(n int) string {
	size, unit := float64(n)/(1<<10), " KiB"
	if size < 1 {
		return Count(n, "byte")
	} else if size >= 1<<10 {
		size, unit = size/(1<<10), " MiB"
	}
	return strings.TrimSuffix(strconv.FormatFloat(size, 'f', 1, 64), ".0") + unit
}

// Rounded writes a number to so many significant digits, with commas and never with an exponent: "0.0000057", "1,200".
func Rounded(v float64, digits int) string {
	return message.NewPrinter(language.English).Sprint(number.Decimal(v, number.Precision(digits), number.MaxFractionDigits(-1)))
}
