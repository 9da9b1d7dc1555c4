package explore

import (
	"fmt"
	"math"
	"math/big"
	"net/url"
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
	thousands     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([1-9]\d{0,2}),(\d{3}) *%?$`) })
	odds          = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+) *(?:/|in) *([\d, _]+)$`) })
)

// Form holds what was typed, by field, and gathers what is wrong with it.
type Form struct {
	Values map[string]string
	Errors map[string]string
}

// NewForm reads each field that defaults names from sent. One that was not sent takes its default, but an empty one does not.
func NewForm(defaults map[string]string, sent url.Values) *Form {
	f := &Form{Values: map[string]string{}, Errors: map[string]string{}}
	for name, fallback := range defaults {
		f.Values[name] = fallback
		if sent.Has(name) {
			f.Values[name] = strings.TrimSpace(sent.Get(name))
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

// chance reads a percentage such as "2.5%", or odds such as "1/512" or "1 in 512". It also says how it read them.
func (f *Form) chance(name string) (p float64, read string) {
	typed := strings.ToLower(f.Values[name])
	if match := thousands().FindStringSubmatch(typed); match != nil {
		f.Errors[name] = fmt.Sprintf("That comma could mark thousands or decimals. Write 1 in %[1]s,%[2]s or %[1]s.%[2]s%%.", match[1], match[2])
		return 0, ""
	}
	exact, read := fraction(typed)
	if exact == nil || exact.Cmp(big.NewRat(1, 1)) > 0 {
		f.Errors[name] = fmt.Sprintf("The %s must be from 0%% to 100%%, or odds such as 1/512.", name)
		return 0, ""
	}
	if p, _ = exact.Float64(); p == 1 && !exact.IsInt() {
		return math.Nextafter(1, 0), read // however many nines were typed, it is not certain
	}
	return p, read
}

// fraction gives nil for text that is no chance.
func fraction(text string) (exact *big.Rat, read string) {
	if len(text) > maxInputBytes {
		return nil, ""
	}
	top, bottom := "", "100"
	if match := percentage().FindStringSubmatch(text); match != nil {
		top = strings.ReplaceAll(match[1], ",", ".")
		read = top + "%"
	} else if match := odds().FindStringSubmatch(text); match != nil {
		top, bottom = match[1], ungrouped(match[2])
		read = match[1] + " in " + match[2]
	}
	// Each side is read alone, because in "a/b" big.Rat takes a leading zero for octal.
	numerator, topOK := new(big.Rat).SetString(top)
	denominator, bottomOK := new(big.Rat).SetString(bottom)
	if !topOK || !bottomOK || denominator.Sign() == 0 {
		return nil, ""
	}
	return numerator.Quo(numerator, denominator), read
}
