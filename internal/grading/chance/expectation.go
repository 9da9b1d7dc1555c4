// Package chance holds a random function's samples to the statistics that its
// problem declares, and explains a failure in the problem's own words. The
// author's expressions are evaluated elsewhere: this package sees only values.
package chance

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/stats"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Bounds on what an author may declare, since the tests run in the server.
const (
	maxOutcomes = 10_000
	maxSubset   = 100
	maxTrials   = 100_000_000
)

// Expectation is one check, other than Always, with the values of its terms for one set
// of arguments. It is read-only once declared.
type Expectation struct {
	check spec.Check
	noun  string

	// A distribution: its outcomes in order, and where each is found by its key.
	outcomeType value.Type
	outcomes    []value.Value
	chances     []float64
	index       map[string]int
	size        int

	proportion stats.Proportion
	bounded    stats.Bounded
}

// Declare makes a Expectation from the values of the check's Terms, by name. The types
// must have passed CheckObserved and CheckTerm. An error is the author's.
func Declare(check spec.Check, noun string, observed value.Type, terms map[string]value.Value) (*Expectation, error) {
	e := &Expectation{check: check, noun: noun}
	switch check.Kind {
	case spec.Proportion:
		return e, e.declareProportion(number(terms["trials"]), number(terms["chance"]))
	case spec.Estimate:
		return e, e.declareEstimate(stats.Bounded{
			Mean: number(terms["mean"]), SD: number(terms["sd"]), Min: number(terms["min"]), Max: number(terms["max"]),
		})
	}
	e.outcomeType = outcomeType(check, observed)
	weighted := terms["weights"].Entries()
	for _, outcome := range terms["uniform"].Items {
		weighted = append(weighted, []value.Value{outcome, value.OfInt(1)})
	}
	if err := e.declareOutcomes(weighted); err != nil || check.Kind != spec.Subset {
		return e, err
	}
	return e, e.declareSubset(number(terms["size"]), len(weighted))
}

func (e *Expectation) declareOutcomes(weighted [][]value.Value) error {
	if len(weighted) > maxOutcomes {
		return fmt.Errorf("a distribution may have %s values, not %s", words.Number(maxOutcomes), words.Number(len(weighted)))
	}
	slices.SortStableFunc(weighted, func(a, b []value.Value) int { return readingOrder(a[0], b[0]) })
	e.index = map[string]int{}
	total := 0.0
	for _, pair := range weighted {
		key, weight := compare.Key(pair[0]), number(pair[1])
		if !(weight >= 0) {
			return fmt.Errorf("the weight of %s is %g", e.label(pair[0]), weight)
		}
		if weight == 0 {
			continue
		}
		if _, repeated := e.index[key]; !repeated {
			e.index[key] = len(e.outcomes)
			e.outcomes, e.chances = append(e.outcomes, pair[0]), append(e.chances, 0)
		}
		e.chances[e.index[key]] += weight
		total += weight
	}
	if total == 0 || math.IsInf(total, 0) {
		return errors.New("a distribution needs at least one value, and weights with a finite sum above 0")
	}
	for i := range e.chances {
		e.chances[i] /= total
	}
	return nil
}

func (e *Expectation) declareSubset(size float64, listed int) error {
	if listed != len(e.outcomes) {
		return errors.New("uniform lists a value twice")
	}
	if most := min(listed, maxSubset); size < 1 || size > float64(most) {
		return fmt.Errorf("size is %g, but must be from 1 to %d", size, most)
	}
	e.size = int(size)
	return nil
}

func (e *Expectation) declareProportion(trials, chance float64) error {
	if trials < 1 || trials > maxTrials {
		return fmt.Errorf("trials is %g, but must be from 1 to %s", trials, words.Number(maxTrials))
	}
	if !(0 <= chance && chance <= 1) {
		return fmt.Errorf("chance is %g, but must be from 0 to 1", chance)
	}
	e.proportion = stats.Proportion{Trials: int(trials), Chance: chance}
	return nil
}

func (e *Expectation) declareEstimate(b stats.Bounded) error {
	if !(b.Min <= b.Mean && b.Mean <= b.Max) || math.IsInf(b.Max-b.Min, 0) {
		return fmt.Errorf("the mean %g must lie between a finite min and max, not %g and %g", b.Mean, b.Min, b.Max)
	}
	if widest := math.Sqrt((b.Max - b.Mean) * (b.Mean - b.Min)); !(0 <= b.SD && b.SD <= widest*(1+rounding)) {
		return fmt.Errorf("sd is %g, but with this mean and range it must be from 0 to %g", b.SD, widest)
	}
	e.bounded = b
	return nil
}

// Finding is the outcome of a test.
type Finding struct {
	// Message is empty if the samples agree with the expectation.
	Message string
	Chart   *model.Chart
}

// Test holds the values of the check's expression, one for each call and in
// order, to the expectation. Values that obey it fail with probability at most alpha.
func (e *Expectation) Test(observed []value.Value, alpha float64) Finding {
	if e.check.Between {
		alpha /= 2
	}
	var finding Finding
	var columns []column
	switch e.check.Kind {
	case spec.Proportion:
		finding, columns = e.testProportion(observed, alpha)
	case spec.Estimate:
		finding, columns = e.testEstimate(observed, alpha)
	case spec.Subset:
		finding, columns = e.testSubset(observed, alpha)
	default:
		finding, columns = e.testDistribution(observed, alpha)
	}
	if finding.Message == "" && e.check.Between {
		if dependence := e.testBetween(columns, alpha); dependence.Message != "" {
			return dependence
		}
	}
	return finding
}

func number(v value.Value) float64 {
	switch v.Kind {
	case value.Int:
		return float64(v.Int())
	case value.Uint:
		return float64(v.Bits)
	}
	return v.Float()
}
