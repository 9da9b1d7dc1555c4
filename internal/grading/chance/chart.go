package chance

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
)

// maxBars keeps a chart readable, and a result small.
const maxBars = 64

// tally is a list of counts out of n, each with its chance.
type tally struct {
	n        int
	observed []int
	chances  []float64
	label    func(int) string
}

func (t tally) expected(i int) float64 { return float64(t.n) * t.chances[i] }

// chart draws the tally. If it is long, it draws the part around the first of
// the unlikely counts.
func (t tally) chart(title string, unlikely []int) *model.Chart {
	first := 0
	if len(unlikely) > 0 {
		first = max(0, min(unlikely[0]-maxBars/2, len(t.observed)-maxBars))
	}
	chart := &model.Chart{Title: title, Samples: t.n}
	for i := first; i < min(len(t.observed), first+maxBars); i++ {
		chart.Bars = append(chart.Bars, model.Bar{Label: t.label(i), Observed: t.observed[i], Expected: t.expected(i), Failed: slices.Contains(unlikely, i)})
	}
	return chart
}

// readingOrder is value.Order, but "Door 2" comes before "Door 10".
func readingOrder(a, b value.Value) int {
	if a.Kind == value.String && b.Kind == value.String {
		const digits = "0123456789"
		stems := cmp.Compare(strings.TrimRight(a.Text, digits), strings.TrimRight(b.Text, digits))
		return cmp.Or(stems, cmp.Compare(len(a.Text), len(b.Text)), value.Order(a, b))
	}
	return value.Order(a, b)
}
