package stats

import (
	"math"
	"slices"
)

// Table counts pairs of outcomes, each numbered from 0.
type Table struct {
	Cells         [][]int
	Rows, Columns []int
	Total         int
}

// Tabulate counts the pairs (xs[i], ys[i]). The pairs must be independent of
// each other for Dependent to keep its promise.
func Tabulate(xs, ys []int) Table {
	if len(xs) == 0 {
		return Table{}
	}
	t := Table{Rows: make([]int, slices.Max(xs)+1), Columns: make([]int, slices.Max(ys)+1), Total: len(xs)}
	t.Cells = make([][]int, len(t.Rows))
	for x := range t.Cells {
		t.Cells[x] = make([]int, len(t.Columns))
	}
	for i, x := range xs {
		t.Cells[x][ys[i]]++
		t.Rows[x]++
		t.Columns[ys[i]]++
	}
	return t
}

// Expected returns the mean count of a pair if its halves are independent.
func (t Table) Expected(x, y int) float64 {
	return float64(t.Rows[x]) * float64(t.Columns[y]) / float64(t.Total)
}

// Dependent returns the pair whose count most contradicts independence, if one
// does. Given the row and column totals, each count is hypergeometric whatever
// the two distributions are, so this is Fisher's exact test of every cell.
func (t Table) Dependent(alpha float64) (x, y int, found bool) {
	perTail := alpha / float64(2*len(t.Rows)*len(t.Columns))
	worst := 0.0
	for row, counts := range t.Cells {
		for column, count := range counts {
			// Passing over a cell can only lower the chance of a false failure.
			if distance := t.deviations(row, column); distance > max(worst, 2) &&
				hypergeometricTail(count, t.Total, t.Rows[row], t.Columns[column]) <= perTail {
				x, y, found, worst = row, column, true, distance
			}
		}
	}
	return x, y, found
}

// deviations is about how many standard deviations a count lies from its mean.
func (t Table) deviations(x, y int) float64 {
	total, expected := float64(t.Total), t.Expected(x, y)
	variance := expected * (1 - float64(t.Rows[x])/total) * (1 - float64(t.Columns[y])/total)
	if variance == 0 {
		return 0
	}
	return math.Abs(float64(t.Cells[x][y])-expected) / math.Sqrt(variance)
}

// Lagged pairs xs[i] with ys[i+lag], starting at offset and using no index
// twice, so that pairs taken from independent calls are independent.
func Lagged(xs, ys []int, lag, offset int) (earlier, later []int) {
	most := len(xs)/2 + lag
	earlier, later = make([]int, 0, most), make([]int, 0, most)
	for i := offset; i+lag < len(xs); i++ {
		if (i-offset)/lag%2 == 0 {
			earlier, later = append(earlier, xs[i]), append(later, ys[i+lag])
		}
	}
	return earlier, later
}
