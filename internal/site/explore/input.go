package explore

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/base/words"
)

const maxInputBytes = 40

var (
	groupedDigits = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d{1,3}([, _]\d{3})+$`) })
	percentage    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+[.,]?\d*|[.,]\d+) *%?$`) })
	odds          = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+) *(?:/|in) *([\d, _]+)$`) })
)

// Form holds what was typed, by field, and gathers what is wrong with it.
type Form struct {
	Values map[string]string
	Errors map[string]string
}

// NewForm reads each field that defaults names with get. One left empty takes its default.
func NewForm(defaults map[string]string, get func(name string) string) *Form {
	f := &Form{Values: map[string]string{}, Errors: map[string]string{}}
	for name, fallback := range defaults {
		if f.Values[name] = strings.TrimSpace(get(name)); f.Values[name] == "" {
			f.Values[name] = fallback
		}
	}
	return f
}

// Valid reports whether every field read so far is right.
func (f *Form) Valid() bool { return len(f.Errors) == 0 }

func (f *Form) whole(name string, least, most int) int {
	n, err := strconv.Atoi(ungrouped(f.Values[name]))
	if err != nil || n < least || n > most {
		f.Errors[name] = fmt.Sprintf("The %s must be a whole number from %s to %s.", name, words.Number(least), words.Number(most))
		return least
	}
	return n
}

func ungrouped(text string) string {
	if !groupedDigits().MatchString(text) {
		return text
	}
	return strings.NewReplacer(",", "", " ", "", "_", "").Replace(text)
}

// chance reads a percentage such as "2.5%", or odds such as "1/512" or "1 in 512".
func (f *Form) chance(name string) float64 {
	exact, ok := fraction(strings.ToLower(f.Values[name]))
	if !ok || exact.Cmp(big.NewRat(1, 1)) > 0 {
		f.Errors[name] = fmt.Sprintf("The %s must be from 0%% to 100%%, or odds such as 1/512.", name)
		return 0
	}
	p, _ := exact.Float64()
	if p == 1 && !exact.IsInt() {
		return math.Nextafter(1, 0) // however many nines were typed, it is not certain
	}
	return p
}

func fraction(text string) (*big.Rat, bool) {
	if len(text) > maxInputBytes {
		return nil, false
	}
	top, bottom := "", "100"
	if match := percentage().FindStringSubmatch(text); match != nil {
		top = strings.ReplaceAll(match[1], ",", ".")
	} else if match := odds().FindStringSubmatch(text); match != nil {
		top, bottom = match[1], ungrouped(match[2])
	}
	// Each side is read alone, because in "a/b" big.Rat takes a leading zero for octal.
	numerator, topOK := new(big.Rat).SetString(top)
	denominator, bottomOK := new(big.Rat).SetString(bottom)
	if !topOK || !bottomOK || denominator.Sign() == 0 {
		return nil, false
	}
	return numerator.Quo(numerator, denominator), true
}
