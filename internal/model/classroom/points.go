package classroom

import (
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
)

// Points are counted in hundredths, so that totals add up exactly.
type Points int64

// Point is one whole point, and MaxPoints the most that a part can be worth.
const (
	Point     Points = 100
	MaxPoints        = 1000 * Point
)

// ParsePoints reads a number from 0 to most, with a decimal point or comma.
func ParsePoints(text string, most Points) (Points, error) {
	text = strings.TrimSpace(text)
	whole, fraction, _ := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	// Three decimals are refused even if they are zeros, as 1,000 may be a thousand.
	if whole+fraction != "" && len(fraction) <= 2 {
		n, err := strconv.ParseUint(whole+(fraction + "00")[:2], 10, 32)
		if err == nil && Points(n) <= most {
			return Points(n), nil
		}
	}
	return 0, fault.Newf(fault.Invalid, "Points must be a number from 0 to %s, with at most two decimals.", most)
}

// ParseMark is ParsePoints for a mark that replaces a stored one. It lets that one stay even if it
// is more than most, as it is once a part has been made smaller.
func ParseMark(text string, most, stored Points) (Points, error) {
	if same, err := ParsePoints(text, stored); err == nil && same == stored {
		return stored, nil
	}
	return ParsePoints(text, most)
}

// String writes the points with as few decimals as they need.
func (p Points) String() string {
	return strconv.FormatFloat(float64(p)/float64(Point), 'f', -1, 64)
}

// MarshalJSON writes a number of whole points.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalJSON reads what MarshalJSON writes.
func (p *Points) UnmarshalJSON(data []byte) (err error) {
	*p, err = ParsePoints(string(data), MaxParts*MaxPoints)
	return err
}

// less takes off a percentage, and rounds a half in the student's favour.
func (p Points) less(percent int) Points { return (p*Points(100-percent) + 50) / 100 }
