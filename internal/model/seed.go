package model

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
)

// Seed decides a submission's hidden cases and its random numbers. It is a
// string in JSON, since JavaScript would round a number this large.
type Seed uint64

// NewSeed draws a seed from the operating system, so that the seeds a solver
// has seen tell nothing of the next.
func NewSeed() Seed {
	var bytes [8]byte
	_, _ = rand.Read(bytes[:]) // It never fails.
	return Seed(binary.LittleEndian.Uint64(bytes[:]))
}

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
