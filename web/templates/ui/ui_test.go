package ui

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/a-h/templ"
)

func TestNumber(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 999: "999", 1000: "1,000", -123456: "-123,456", math.MinInt64: "-9,223,372,036,854,775,808"} {
		if got := Number(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTicksAreRoundAndFew(t *testing.T) {
	for most, want := range map[float64][]float64{1: {0, 1}, 14: {0, 5, 10}, 100_000: {0, 2e4, 4e4, 6e4, 8e4, 1e5}} {
		if got := ticks(most, 1); !slices.Equal(got, want) {
			t.Errorf("up to %v: got %v, want %v", most, got, want)
		}
	}
}

func TestChartsOfNothingAreStillDrawn(t *testing.T) {
	for _, chart := range []templ.Component{
		BarChart(Bars{}),
		BarChart(Bars{Expected: "Expected", Bars: []Bar{{Label: "a"}}}),
		LineChart(Lines{Top: 1, YLabel: Compact, Curves: []Curve{{Points: []Point{{}}}}}),
	} {
		var html strings.Builder
		if err := chart.Render(t.Context(), &html); err != nil || strings.Contains(html.String(), "NaN") || strings.Contains(html.String(), "Inf") {
			t.Errorf("%s (%v)", &html, err)
		}
	}
}
