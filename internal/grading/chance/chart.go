package chance

import "slices"

// maxBars keeps a chart readable, and a result small.
const maxBars = 64

// Chart holds observed against expected counts.
type Chart struct {
	Title   string `json:"title"`
	Samples int    `json:"samples"`
	Bars    []Bar  `json:"bars"`
}

// Bar is one outcome of a Chart.
type Bar struct {
	Label    string  `json:"label"`
	Observed int     `json:"observed"`
	Expected float64 `json:"expected"`
	// Failed marks a count that chance cannot explain.
	Failed bool `json:"failed,omitempty"`
}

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
func (t tally) chart(title string, unlikely []int) *Chart {
	first := 0
	if len(unlikely) > 0 {
		first = max(0, min(unlikely[0]-maxBars/2, len(t.observed)-maxBars))
	}
	chart := &Chart{Title: title, Samples: t.n}
	for i := first; i < min(len(t.observed), first+maxBars); i++ {
		chart.Bars = append(chart.Bars, Bar{t.label(i), t.observed[i], t.expected(i), slices.Contains(unlikely, i)})
	}
	return chart
}
