package chance

import (
	"fmt"

	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/stats"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// maxPositions is how many positions of a slice are held to a distribution.
// Later ones need only be possible values.
const maxPositions = 64

// testDistribution tests Value and Each. It returns a column for each position.
func (e *Expectation) testDistribution(observed []value.Value, alpha float64) (Finding, []column) {
	rows, impossible := e.rows(observed)
	if impossible != "" {
		return Finding{Message: impossible}, nil
	}
	columns := e.positions(rows)
	if len(columns) == 0 {
		return Finding{}, nil
	}
	if len(columns) == 1 {
		return e.fit(e.count(columns), "", e.noun, alpha), columns
	}
	if e.check.Within {
		alpha /= 3
	}
	var finding Finding
	for _, c := range columns {
		if finding = e.fit(e.count([]column{c}), c.name, e.noun, alpha/float64(len(columns))); finding.Message != "" {
			return finding, nil
		}
	}
	pooled := e.count(columns)
	if !e.check.Within {
		return Finding{Chart: pooled.chart(e.title(""), nil)}, columns
	}
	if finding = e.testWithin(columns, alpha); finding.Message != "" {
		return finding, nil
	}
	// Independent positions are so many more samples, and show a smaller bias.
	return e.fit(pooled, "", "draws", alpha), columns
}

// rows gives each call's outcomes by number, or says which cannot be.
func (e *Expectation) rows(observed []value.Value) (rows [][]int, impossible string) {
	rows = make([][]int, len(observed))
	for i, v := range observed {
		outcomes := v.Items
		if e.check.Kind == spec.Value {
			outcomes = observed[i : i+1]
		}
		rows[i] = make([]int, len(outcomes))
		for j, outcome := range outcomes {
			var possible bool
			if rows[i][j], possible = e.index[compare.Key(outcome)]; !possible {
				return nil, fmt.Sprintf("%s %s, which should never happen.", e.label(outcome), e.did())
			}
		}
	}
	return rows, ""
}

func (e *Expectation) positions(rows [][]int) (columns []column) {
	for call, row := range rows {
		for position, outcome := range row[:min(len(row), maxPositions)] {
			if position == len(columns) {
				columns = append(columns, newColumn(len(rows), e.labelAt, e.chances))
				if e.check.Kind == spec.Each {
					columns[position].name = fmt.Sprintf("index %d", position)
				}
			}
			columns[position].values[call] = outcome
		}
	}
	return columns
}

func (e *Expectation) count(columns []column) tally {
	t := tally{observed: make([]int, len(e.outcomes)), chances: e.chances, label: e.labelAt}
	for _, c := range columns {
		for _, outcome := range c.values {
			if outcome != absent {
				t.observed[outcome]++
				t.n++
			}
		}
	}
	return t
}

// fit tests a tally of the expectation's outcomes, found at the named place if any.
func (e *Expectation) fit(t tally, place, noun string, alpha float64) Finding {
	unlikely, ok := stats.Fit(t.observed, t.chances, alpha)
	finding := Finding{Chart: t.chart(e.title(place), unlikely)}
	switch {
	case ok:
		return finding
	case len(unlikely) == 0:
		finding.Message = fmt.Sprintf("No one count stands out in %s %s, but together they stray further than chance allows.", words.Number(t.n), noun)
	default:
		finding.Message = t.explain(telling(t, unlikely), e.did(), noun)
	}
	if place != "" {
		finding.Message = fmt.Sprintf("At %s: %s", place, finding.Message)
	}
	return finding
}

// telling picks the count that best points at the mistake. An outcome that is
// missing beside others that occur is usually an off-by-one.
func telling(t tally, unlikely []int) int {
	if t.observed[unlikely[0]] < t.n {
		for _, i := range unlikely {
			if t.observed[i] == 0 {
				return i
			}
		}
	}
	return unlikely[0]
}

func (e *Expectation) title(place string) string {
	if place != "" {
		return fmt.Sprintf("What %s at %s", e.did(), place)
	}
	return "What " + e.did()
}
