package words_test

import (
	"math"
	"testing"

	"github.com/fore-judge/fore/internal/base/words"
)

func TestNumbersAndCounts(t *testing.T) {
	for _, pair := range [][2]string{
		{words.Number(999), "999"}, {words.Number(-1234567), "-1,234,567"},
		{words.Number(uint64(math.MaxUint64)), "18,446,744,073,709,551,615"},
		{words.Count(1, "test"), "1 test"}, {words.Count(0, "test"), "0 tests"}, {words.Count(6000, "game"), "6,000 games"},
		{words.Rounded(5.707e-6, 2), "0.0000057"}, {words.Rounded(1234.5, 3), "1,230"}, {words.Rounded(0, 2), "0"}, {words.Rounded(2.5, 3), "2.5"},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %s, want %s", pair[0], pair[1])
		}
	}
}
