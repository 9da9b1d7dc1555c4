package grade

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/grading/suite"
)

// Seed decides a submission's hidden cases and its random numbers. It is a
// string in JSON, since JavaScript would round a number this large.
type Seed uint64

// NewSeed returns a seed that nobody can predict.
func NewSeed() Seed { return Seed(suite.NewSeed()) }

// ParseSeed reads a seed in decimal.
func ParseSeed(text string) (Seed, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("seed %q is not a whole number from 0 to 18446744073709551615", text)
	}
	return Seed(n), nil
}

func (s Seed) String() string { return strconv.FormatUint(uint64(s), 10) }

// MarshalText writes the seed in decimal.
func (s Seed) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Seed) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSeed(string(text))
	return err
}
