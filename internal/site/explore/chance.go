// Package explore computes what the site's explorers show, from the functions of reference/.
// Each explorer reads its inputs as people type them, and bounds the work that they can ask for.
package explore

import (
	"math"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/base/words"
)

// Chance is a probability that keeps its digits at both ends.
type Chance struct {
	// Yes and No add up to 1, but each is computed apart from the other.
	Yes, No float64
	// Exact says that a 0 in either is truly 0, and not a number too small to hold.
	Exact bool
}

// mostDecimals is as many as a float64 near 100 can be trusted for.
const mostDecimals = 11

// String writes the chance as a percentage, or as odds if it is below one in a million.
// Only a certainty is 100%, and only an impossibility 0%.
func (c Chance) String() string {
	yes, no := 100*c.Yes, 100*c.No
	switch {
	case c.Exact && yes == 0:
		return "0%"
	case c.Exact && no == 0:
		return "100%"
	case no < 1e-10:
		return "more than 99.9999999999%"
	case c.Yes < 1e-300:
		return "less than 1 in 10³⁰⁰"
	case c.Yes < 1e-6:
		return "1 in " + largeNumber(1/c.Yes)
	}
	// Show at least two digits of the distance to the nearer end.
	decimals := min(max(2, 1-int(math.Floor(math.Log10(min(yes, no))))), mostDecimals)
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(yes, 'f', decimals, 64), "0"), ".") + "%"
}

// largeNumber writes a million or more to three digits: "189 million", "2.5 × 10²⁰".
func largeNumber(n float64) string {
	digits, power, _ := strings.Cut(strconv.FormatFloat(n, 'e', 2, 64), "e+")
	leading, _ := strconv.ParseFloat(digits, 64)
	exponent, _ := strconv.Atoi(power)
	if names := []string{"million", "billion", "trillion"}; exponent/3-2 < len(names) {
		return words.Rounded(leading*math.Pow10(exponent%3), 3) + " " + names[exponent/3-2]
	}
	raised := "10" + strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, power)
	if leading == 1 {
		return raised
	}
	return words.Rounded(leading, 3) + " × " + raised
}

// Not is the chance of the opposite.
func (c Chance) Not() Chance { return Chance{Yes: c.No, No: c.Yes, Exact: c.Exact} }

// Point is one point of a curve.
type Point struct{ X, Y float64 }
