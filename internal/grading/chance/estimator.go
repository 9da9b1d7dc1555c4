package chance

import (
	"cmp"
	"fmt"
	"math"

	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/stats"
	"github.com/fore-judge/fore/internal/lang/value"
)

// rounding is the relative error allowed to a solver's or author's arithmetic.
const rounding = 1e-9

func (e *Expectation) testProportion(observed []value.Value, alpha float64) (Finding, []column) {
	p, shares := e.proportion, numbers(observed)
	trials := float64(p.Trials)
	counts := make([]int, len(shares))
	for i, share := range shares {
		// Loose enough for a float32, or for adding 1/trials at each success.
		successes := math.Round(share * trials)
		if !(math.Abs(share-successes/trials) <= 1e-7 && 0 <= successes && successes <= trials) {
			return Finding{Message: fmt.Sprintf("The %s was %v, which no count of successes in %s trials can give.",
				e.name(), share, words.Number(p.Trials))}, nil
		}
		counts[i] = int(successes)
	}
	bins := p.Histogram(counts)
	t := tally{n: len(counts), label: func(i int) string { return span(float64(bins[i].Low)/trials, float64(bins[i].High)/trials) }}
	for _, bin := range bins {
		t.observed, t.chances = append(t.observed, bin.Observed), append(t.chances, bin.Chance)
	}
	flaw := p.Test(counts, alpha)
	var unlikely []int
	if flaw != stats.Sound {
		unlikely = stats.UnlikelyCounts(t.observed, t.chances, t.n, alpha)
	}
	message := e.explainFlaw(flaw, shares, p.Chance, p.SD()/trials)
	return Finding{message, t.chart("The "+e.name(), unlikely)}, thirds(shares, p.Chance, p.SD()/trials)
}

// testEstimate draws no chart: a mean and a spread do not give expected counts.
func (e *Expectation) testEstimate(observed []value.Value, alpha float64) (Finding, []column) {
	b, samples := e.bounded, numbers(observed)
	slack := rounding * max(math.Abs(b.Min), math.Abs(b.Max))
	for i, x := range samples {
		if !(b.Min-slack <= x && x <= b.Max+slack) {
			return Finding{Message: fmt.Sprintf("The %s was %v, but must be from %v to %v.", e.name(), x, b.Min, b.Max)}, nil
		}
		if samples[i] = max(b.Min, min(x, b.Max)); b.SD == 0 && math.Abs(x-b.Mean) <= slack {
			samples[i] = b.Mean
		}
	}
	return Finding{Message: e.explainFlaw(b.Test(samples, alpha), samples, b.Mean, b.SD)}, thirds(samples, b.Mean, b.SD)
}

func (e *Expectation) explainFlaw(flaw stats.Flaw, samples []float64, wantMean, wantSD float64) string {
	mean, sd := stats.Moments(samples)
	over := words.Number(len(samples)) + " " + e.noun
	switch {
	case flaw == stats.Sound:
		return ""
	case flaw == stats.WrongMean:
		return fmt.Sprintf("The %s averaged %.4g over %s; it should average %.4g.", e.name(), mean, over, wantMean)
	case sd == 0:
		return fmt.Sprintf("The %s was %.4g in all %s; chance would make it vary, with a standard deviation of %.3g.", e.name(), mean, over, wantSD)
	}
	return fmt.Sprintf("The %s is not spread as chance would spread it. Over %s its standard deviation was %.3g, against %.3g.",
		e.name(), over, sd, wantSD)
}

func (e *Expectation) name() string { return cmp.Or(e.check.Says, "result") }

// thirds sorts estimates into three classes, about equally likely, for the
// test of independence.
func thirds(samples []float64, mean, sd float64) []column {
	c := newColumn(len(samples), func(i int) string { return [...]string{"a low value", "a middling value", "a high value"}[i] }, nil)
	for i, x := range samples {
		switch {
		case x < mean-0.43*sd:
			c.values[i] = 0
		case x <= mean+0.43*sd:
			c.values[i] = 1
		default:
			c.values[i] = 2
		}
	}
	return []column{c}
}

func numbers(values []value.Value) []float64 {
	floats := make([]float64, len(values))
	for i, v := range values {
		floats[i] = number(v)
	}
	return floats
}

func span(low, high float64) string {
	if low == high {
		return fmt.Sprintf("%.4g", low)
	}
	return fmt.Sprintf("%.4g to %.4g", low, high)
}
