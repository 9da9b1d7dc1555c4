package chance

import (
	"slices"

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
