package stats

import (
	"math"
	"slices"
)

// Flaw says how an estimator's samples contradict its declaration.
type Flaw int

// The flaws of an estimator. Sound is none.
const (
	Sound Flaw = iota
	WrongMean
	WrongSpread
)

// Bounded declares a quantity by its mean, standard deviation and range.
type Bounded struct{ Mean, SD, Min, Max float64 }

// Test checks independent samples, all within the range. The mean is held to
// Bernstein's inequality. Squared distances from the mean are bounded and
// average SD², so they are held to the Chernoff-Hoeffding bound.
func (b Bounded) Test(samples []float64, alpha float64) Flaw {
	n, reach := float64(len(samples)), max(b.Max-b.Mean, b.Mean-b.Min)
	if n == 0 || reach == 0 {
		return Sound
	}
	var shift, squares float64 // in units of reach, which keeps both within [-1, 1]
	for _, x := range samples {
		distance := (x - b.Mean) / reach
		shift += distance / n
		squares += distance * distance / n
	}
	variance := min(1, b.SD*b.SD/(reach*reach))
	limit := -math.Log(alpha / 4) // two tests of two tails
	if shift = math.Abs(shift); n*shift*shift > limit*(2*variance+2*shift/3) {
		return WrongMean
	}
	if math.Abs(squares-variance) > rounding*variance && n*divergence(min(1, squares), variance) > limit {
		return WrongSpread
	}
	return Sound
}

// rounding is the relative error allowed to sums of floats.
const rounding = 1e-9

// Proportion declares a count of successes in independent trials.
type Proportion struct {
	Trials int
	Chance float64
}

// SD returns the standard deviation of the count.
func (p Proportion) SD() float64 { return math.Sqrt(float64(p.Trials) * p.Chance * (1 - p.Chance)) }

// Bin is a range of counts, with its chance and how many samples fell in it.
type Bin struct {
	Low, High int
	Chance    float64
	Observed  int
}

// Test checks independent counts, each from 0 to Trials, with exact tails. Their
// sum is binomial, and so is the number within one standard deviation of the
// mean. Last, the histogram must fit.
func (p Proportion) Test(counts []int, alpha float64) Flaw {
	mean, sd := float64(p.Trials)*p.Chance, p.SD()
	near := p.bin(int(math.Ceil(mean-sd)), int(math.Floor(mean+sd)), counts)
	sum := 0
	for _, count := range counts {
		sum += count
	}
	if Unlikely(sum, len(counts)*p.Trials, p.Chance, alpha/3) {
		return WrongMean
	}
	var observed []int
	var chances []float64
	for _, bin := range p.Histogram(counts) {
		observed, chances = append(observed, bin.Observed), append(chances, bin.Chance)
	}
	if _, ok := Fit(observed, chances, alpha/3); !ok || Unlikely(near.Observed, len(counts), near.Chance, alpha/3) {
		return WrongSpread
	}
	return Sound
}

// Histogram sorts counts into bins about half a standard deviation wide. The
// bins depend on the declaration alone.
func (p Proportion) Histogram(counts []int) []Bin {
	highs := []int{p.Trials}
	for z := -2.25; z <= 2.25; z += 0.5 {
		if high := int(math.Floor(float64(p.Trials)*p.Chance + z*p.SD())); high >= 0 && high < p.Trials {
			highs = append(highs, high)
		}
	}
	slices.Sort(highs)
	var bins []Bin
	low := 0
	for _, high := range slices.Compact(highs) {
		bins = append(bins, p.bin(low, high, counts))
		low = high + 1
	}
	return bins
}

func (p Proportion) bin(low, high int, counts []int) Bin {
	bin := Bin{Low: low, High: high}
	bin.Chance = max(0, binomialCDF(high, p.Trials, p.Chance)-binomialCDF(low-1, p.Trials, p.Chance))
	for _, count := range counts {
		if low <= count && count <= high {
			bin.Observed++
		}
	}
	return bin
}

// Moments returns the mean and standard deviation of samples.
func Moments(samples []float64) (mean, sd float64) {
	n := float64(len(samples))
	for _, x := range samples {
		mean += x / n
	}
	for _, x := range samples {
		sd += (x - samples[0]) * (x - samples[0]) / n
	}
	// Measured from a sample, so that equal samples give exactly 0.
	if sd == 0 {
		return mean, 0
	}
	return mean, math.Sqrt(max(0, sd-(mean-samples[0])*(mean-samples[0])))
}
