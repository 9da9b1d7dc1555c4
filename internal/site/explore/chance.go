// Package explore computes what the site's explorers show, from the functions of reference/.
// Each explorer reads its inputs as people type them, and bounds the work that they can ask for.
package explore

import (
	"math"
	"strconv"
	"strings"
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

// String writes the chance as a percentage. Only a certainty is 100%, and only an impossibility 0%.
func (c Chance) String() string {
	yes, no := 100*c.Yes, 100*c.No
	switch {
	case c.Exact && yes == 0:
		return "0%"
	case c.Exact && no == 0:
		return "100%"
	case no < 1e-10:
		return "more than 99.9999999999%"
	case yes < 1e-300:
		return "less than 1e-300%"
	case yes < 1e-6:
		return strconv.FormatFloat(yes, 'g', 3, 64) + "%"
	}
	// Show at least two digits of the distance to the nearer end.
	decimals := min(max(2, 1-int(math.Floor(math.Log10(min(yes, no))))), mostDecimals)
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(yes, 'f', decimals, 64), "0"), ".") + "%"
}

// Not is the chance of the opposite.
func (c Chance) Not() Chance { return Chance{Yes: c.No, No: c.Yes, Exact: c.Exact} }

// Point is one point of a curve.
type Point struct{ X, Y float64 }
