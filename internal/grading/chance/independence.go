package chance

import (
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/stats"
)

const (
	// absent stands in a column for a call whose slice was too short.
	absent = -1
	// maxKinds is the most outcomes that a table keeps apart. More are merged
	// into that many ranges.
	maxKinds = 64
	// reach is how far apart two positions or calls may be and still be compared.
	reach = 6
)

// column is one observation from every call, as the number of an outcome.
type column struct {
	name   string
	values []int
	label  func(int) string
	// chances is the declared distribution, or nil if there is none.
	chances []float64
}

func newColumn(calls int, label func(int) string, chances []float64) column {
	return column{values: slices.Repeat([]int{absent}, calls), label: label, chances: chances}
}

// pairing is two columns that should be independent, the second lag calls later.
type pairing struct {
	first, second column
	lag, offset   int
}

func (e *Expectation) testWithin(columns []column, alpha float64) Finding {
	var pairings []pairing
	for i, first := range columns {
		for _, second := range columns[i+1 : min(len(columns), i+1+reach)] {
			pairings = append(pairings, pairing{first: first, second: second})
		}
	}
	return testPairings(pairings, "The values of one call are not independent: ", e.noun, alpha)
}

// testBetween compares each of the first few columns with itself some calls
// later, and with every other in the next call.
func (e *Expectation) testBetween(columns []column, alpha float64) Finding {
	columns = columns[:min(len(columns), reach)]
	var pairings []pairing
	for i, first := range columns {
		pairings = append(pairings, pairing{first, first, 1, 0}, pairing{first, first, 1, 1})
		for lag := 2; lag <= reach; lag++ {
			pairings = append(pairings, pairing{first, first, lag, 0})
		}
		for j, second := range columns {
			if i != j {
				pairings = append(pairings, pairing{first, second, 1, 0})
			}
		}
	}
	return testPairings(pairings, e.notIndependent(), "pairs", alpha)
}

func (e *Expectation) notIndependent() string {
	return "Successive " + e.noun + " are not independent: "
}

func testPairings(pairings []pairing, lead, noun string, alpha float64) Finding {
	alpha /= float64(2 * len(pairings))
	for _, p := range pairings {
		xs, ys := p.pairs()
		finding := p.testRepeats(xs, ys, noun, alpha)
		if finding.Message == "" {
			finding = p.testTable(xs, ys, noun, alpha)
		}
		if finding.Message != "" {
			finding.Message = lead + finding.Message
			return finding
		}
	}
	return Finding{}
}

func (p pairing) pairs() (xs, ys []int) {
	firsts, seconds := p.first.values, p.second.values
	if p.lag > 0 {
		firsts, seconds = stats.Lagged(firsts, seconds, p.lag, p.offset)
	}
	if !slices.Contains(firsts, absent) && !slices.Contains(seconds, absent) {
		return firsts, seconds
	}
	for i, x := range firsts {
		if x != absent && seconds[i] != absent {
			xs, ys = append(xs, x), append(ys, seconds[i])
		}
	}
	return xs, ys
}

// testRepeats tests how often the two are equal: the commonest dependence, and
// one that is spread too thinly over a large table to show in any cell.
func (p pairing) testRepeats(xs, ys []int, noun string, alpha float64) Finding {
	if len(p.first.chances) < 2 {
		return Finding{}
	}
	equal, chance := 0, 0.0
	for i, x := range xs {
		if x == ys[i] {
			equal++
		}
	}
	for _, c := range p.first.chances {
		chance += c * c
	}
	if !stats.Unlikely(equal, len(xs), min(chance, 1), alpha) {
		return Finding{}
	}
	t := tally{len(xs), []int{equal, len(xs) - equal}, []float64{chance, 1 - chance}, func(i int) string { return [...]string{"Equal", "Different"}[i] }}
	subject := p.describe("the value", "the value")
	return Finding{happened(subject, "matched", equal, t.n, noun, t.expected(0)), t.chart("Comparing "+subject, []int{0, 1})}
}

func (p pairing) testTable(xs, ys []int, noun string, alpha float64) Finding {
	xs, firstLabel := merge(xs, p.first.label)
	ys, secondLabel := merge(ys, p.second.label)
	table := stats.Tabulate(xs, ys)
	x, y, found := table.Dependent(alpha)
	if !found {
		return Finding{}
	}
	row := tally{n: table.Rows[x], observed: table.Cells[x], label: secondLabel}
	for _, total := range table.Columns {
		row.chances = append(row.chances, float64(total)/float64(table.Total))
	}
	return Finding{
		happened(p.describe(firstLabel(x), secondLabel(y)), "went together", table.Cells[x][y], table.Total, noun, table.Expected(x, y)),
		row.chart("Comparing "+p.describe(firstLabel(x), "the value"), []int{y}),
	}
}

// merge joins neighbouring outcomes until there are few enough for a table. It
// depends on the largest alone, which Fisher's test holds fixed.
func merge(values []int, label func(int) string) ([]int, func(int) string) {
	if len(values) == 0 || slices.Max(values) < maxKinds {
		return values, label
	}
	largest := slices.Max(values)
	width := largest/maxKinds + 1
	merged := make([]int, len(values))
	for i, v := range values {
		merged[i] = v / width
	}
	return merged, func(i int) string { return label(i*width) + " to " + label(min(largest, i*width+width-1)) }
}

// describe names the two sides, as in "3 at index 0 and 5 at index 1 one call later".
func (p pairing) describe(first, second string) string {
	if p.first.name != "" {
		first, second = first+" at "+p.first.name, second+" at "+p.second.name
	}
	switch p.lag {
	case 0:
		return first + " and " + second
	case 1:
		return first + " and " + second + " one call later"
	}
	return fmt.Sprintf("%s and %s %d calls later", first, second, p.lag)
}
