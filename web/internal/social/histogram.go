package social

import (
	"strconv"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/templates/ui"
)

const (
	fewestBars = 6
	mostBars   = 12
	// noScore marks no bar.
	noScore = -1
)

// histogramBars puts counts, which are lowest first, in bars of one round
// width. The worst twentieth may share the last bar, so that one huge score
// does not flatten the rest. The bars reach to par, unless that is 0 or far above them all.
func histogramBars(counts []model.ScoreCount, own, par int64) []ui.Bar {
	if len(counts) == 0 {
		return nil
	}
	low, high := counts[0].Score, bulkEnd(counts)
	showPar := par > 0 && par <= 3*high
	if showPar {
		low, high = min(low, model.HistogramScore(par)), max(high, model.HistogramScore(par))
	}
	width := barWidth(low, high)
	first := low / width
	bars := make([]ui.Bar, max(high/width-first+1, fewestBars))
	last := int64(len(bars) - 1)
	for i := range bars {
		bars[i].Label = shortNumber((first + int64(i)) * width)
	}
	if counts[len(counts)-1].Score/width-first > last {
		bars[last].Label += "+"
	}
	barOf := func(score int64) *ui.Bar { return &bars[min(max(score/width-first, 0), last)] }
	for _, count := range counts {
		barOf(count.Score).Value += float64(count.Solvers)
	}
	if own != noScore {
		barOf(model.HistogramScore(own)).Marked = true
	}
	if showPar {
		barOf(model.HistogramScore(par)).Ruled = true
	}
	return bars
}

// bulkEnd returns the score that 95% of solvers match or beat.
func bulkEnd(counts []model.ScoreCount) int64 {
	total, seen := 0, 0
	for _, count := range counts {
		total += count.Solvers
	}
	for _, count := range counts {
		if seen += count.Solvers; 20*seen >= 19*total {
			return count.Score
		}
	}
	return 0
}

// barWidth is the least of 1, 2, 5, 10, 20... that spans the scores in mostBars,
// and is no finer than the two digits that the store keeps.
func barWidth(low, high int64) int64 {
	for unit := int64(1); ; unit *= 10 {
		for _, width := range []int64{unit, 2 * unit, 5 * unit} {
			if high/unit < 100 && high/width-low/width < mostBars {
				return width
			}
		}
	}
}

func shortNumber(n int64) string {
	value := float64(n)
	for _, suffix := range []string{"", "k", "M"} {
		if value < 1000 {
			return strconv.FormatFloat(value, 'g', 3, 64) + suffix
		}
		value /= 1000
	}
	return strconv.FormatFloat(value, 'g', 3, 64) + "G"
}
