package chance

import (
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/stats"
	"github.com/fore-judge/fore/internal/lang/value"
)

// maxPaired is the most outcomes for which every pair is counted.
const maxPaired = 200

// testSubset tests how often each value, and each two values, are members. It
// looks at no order, so a sorted subset is as good as a shuffled one.
func (e *Expectation) testSubset(observed []value.Value, alpha float64) (Finding, []column) {
	rows, impossible := e.rows(observed)
	if impossible == "" {
		impossible = e.sortSubsets(rows)
	}
	if impossible != "" {
		return Finding{Message: impossible}, nil
	}
	members := e.members(rows)
	unlikely := stats.UnlikelyCounts(members.observed, members.chances, members.n, alpha/3)
	finding := Finding{Chart: members.chart(e.title(""), unlikely)}
	if len(unlikely) > 0 {
		finding.Message = members.explain(telling(members, unlikely), e.did(), e.noun)
		return finding, nil
	}
	if paired := e.testPairs(rows, alpha/3); paired.Message != "" {
		return paired, nil
	}
	if e.check.Between {
		if overlap := e.testOverlap(rows, alpha/3); overlap.Message != "" {
			return overlap, nil
		}
	}
	lowest, highest := newColumn(len(rows), e.labelAt, nil), newColumn(len(rows), e.labelAt, nil)
	lowest.name, highest.name = "the low end", "the high end"
	for i, row := range rows {
		lowest.values[i], highest.values[i] = row[0], row[e.size-1]
	}
	return finding, []column{lowest, highest}
}

// sortSubsets sorts each row, and says so if one is no subset of the right size.
func (e *Expectation) sortSubsets(rows [][]int) (impossible string) {
	for _, row := range rows {
		if len(row) != e.size {
			return fmt.Sprintf("%d values %s in one call, not %d.", len(row), e.did(), e.size)
		}
		slices.Sort(row)
		for i := 1; i < len(row); i++ {
			if row[i] == row[i-1] {
				return fmt.Sprintf("%s %s twice in one call.", e.labelAt(row[i]), e.did())
			}
		}
	}
	return ""
}

func (e *Expectation) members(rows [][]int) tally {
	total := len(e.outcomes)
	t := evenTally(len(rows), total, float64(e.size)/float64(total), e.labelAt)
	for _, row := range rows {
		for _, member := range row {
			t.observed[member]++
		}
	}
	return t
}

func (e *Expectation) testPairs(rows [][]int, alpha float64) Finding {
	total := len(e.outcomes)
	if e.size < 2 || total > maxPaired {
		return Finding{}
	}
	// The pair a < b has the number b(b-1)/2 + a.
	t := evenTally(len(rows), total*(total-1)/2, float64(e.size*(e.size-1))/float64(total*(total-1)), func(pair int) string {
		b := 1
		for ; pair >= b; b++ {
			pair -= b
		}
		return e.labelAt(pair) + " and " + e.labelAt(b)
	})
	for _, row := range rows {
		for i, b := range row {
			for _, a := range row[:i] {
				t.observed[b*(b-1)/2+a]++
			}
		}
	}
	unlikely := stats.UnlikelyCounts(t.observed, t.chances, t.n, alpha)
	if len(unlikely) == 0 {
		return Finding{}
	}
	return Finding{t.explain(unlikely[0], e.did()+" together", e.noun), t.chart(e.title("")+" together", unlikely)}
}

// testOverlap tests how many values successive subsets share, which catches a
// drum that is not refilled.
func (e *Expectation) testOverlap(rows [][]int, alpha float64) Finding {
	t := tally{n: len(rows) / 2, observed: make([]int, e.size+1), chances: stats.Overlap(len(e.outcomes), e.size), label: words.Number[int]}
	for i := 1; i < len(rows); i += 2 {
		shared := 0
		for _, member := range rows[i] {
			if _, found := slices.BinarySearch(rows[i-1], member); found {
				shared++
			}
		}
		t.observed[shared]++
	}
	unlikely, ok := stats.Fit(t.observed, t.chances, alpha)
	if ok {
		return Finding{}
	}
	detail := "they share values more or less often than chance allows."
	if len(unlikely) > 0 {
		i := unlikely[0]
		detail = happened("they", fmt.Sprintf("shared %d values", i), t.observed[i], t.n, "pairs", t.expected(i))
	}
	return Finding{e.notIndependent() + detail, t.chart("Values shared by successive "+e.noun, unlikely)}
}

func evenTally(n, kinds int, chance float64, label func(int) string) tally {
	return tally{n: n, observed: make([]int, kinds), chances: slices.Repeat([]float64{chance}, kinds), label: label}
}
