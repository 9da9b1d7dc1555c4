package ui

import (
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/base/words"
)

// Number writes an integer with commas between thousands.
func Number[N ~int | ~int64 | ~uint64](n N) string { return words.Number(n) }

// Count writes a number with its regular noun: "1 test", "2 tests".
func Count(n int, noun string) string { return words.Count(n, noun) }

func initial(name string) string {
	for _, r := range name {
		return strings.ToUpper(string(r))
	}
	return "?"
}

func avatarHue(name string) string {
	const hues = 5
	return "hue-" + strconv.Itoa(int(crc32.ChecksumIEEE([]byte(name))%hues))
}

// Compact writes a round number in few characters, for an axis: 500, 20k, 1.5M.
func Compact(v float64) string {
	suffix := ""
	if v >= 1e9 {
		v, suffix = v/1e9, "B"
	} else if v >= 1e6 {
		v, suffix = v/1e6, "M"
	} else if v >= 1e4 {
		v, suffix = v/1e3, "k"
	}
	return strconv.FormatFloat(v, 'g', 6, 64) + suffix
}
