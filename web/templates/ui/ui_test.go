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

func TestAMarkedBarIsLabelledInACrowdedChart(t *testing.T) {
	for marked := range 12 {
		chart := Bars{Bars: slices.Repeat([]Bar{{Label: "Door 12"}}, 12)}
		chart.Bars[marked].Marked = true
		columns := chart.columns()
		if !columns[marked].labelled {
			t.Errorf("bar %d has no label", marked)
		}
		for i := range columns[1:] {
			if columns[i].labelled && columns[i+1].labelled {
				t.Errorf("with bar %d marked, the labels of %d and %d collide", marked, i, i+1)
			}
		}
	}
}
