package social

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fore-judge/fore/store"
)

func TestHistogramBars(t *testing.T) {
	for _, test := range []struct {
		name   string
		counts [][2]int // score, solvers
		own    int64
		want   string
	}{
		{"nobody", nil, noScore, ""},
		{"one solver", [][2]int{{32, 1}}, 32, "32:1* 33:0 34:0 35:0 36:0 37:0"},
		{"no steps at all", [][2]int{{0, 2}}, 0, "0:2* 1:0 2:0 3:0 4:0 5:0"},
		{"round widths", [][2]int{{21, 1}, {24, 2}, {49, 1}}, 24, "20:3* 25:0 30:0 35:0 40:0 45:1"},
		{"an outlier shares the last bar", [][2]int{{10, 30}, {12, 9}, {9000, 1}}, 9042, "10:30 11:0 12:9 13:0 14:0 15+:1*"},
		{"no finer than the store", [][2]int{{1200, 1}, {1300, 1}}, 1399, "1.2k:1 1.3k:1* 1.4k:0 1.5k:0 1.6k:0 1.7k:0"},
		{"withdrawn", [][2]int{{5, 1}}, noScore, "5:1 6:0 7:0 8:0 9:0 10:0"},
	} {
		var counts []store.ScoreCount
		for _, c := range test.counts {
			counts = append(counts, store.ScoreCount{Score: int64(c[0]), Solvers: c[1]})
		}
		var got []string
		for _, bar := range histogramBars(counts, test.own, 0) {
			got = append(got, fmt.Sprintf("%s:%v%s", bar.Label, bar.Value, map[bool]string{true: "*"}[bar.Marked]))
		}
		if got := strings.Join(got, " "); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestTheHistogramReachesToPar(t *testing.T) {
	for par, want := range map[int64]string{0: "", 20: "20", 33: "33", 58: "55", 5000: ""} {
		ruled := ""
		for _, bar := range histogramBars([]store.ScoreCount{{Score: 32, Solvers: 1}}, 32, par) {
			if bar.Ruled {
				ruled += bar.Label
			}
		}
		if ruled != want {
			t.Errorf("par %d rules the bar %q, want %q", par, ruled, want)
		}
	}
}
