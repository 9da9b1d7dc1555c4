package testrun

import (
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/model"
)

// A result has at most maxRows of tests, and rows that failed and that did not each share some bytes.
const (
	maxRows      = 200
	maxName      = 200
	maxMessage   = 4 << 10
	failingBytes = 64 << 10
	otherBytes   = 16 << 10
)

// Fit bounds rows for a Result. Failures have the first claim on rows and on
// bytes, and what is left out is counted in a last row for each outcome.
func Fit(rows []model.Test) (fitted []model.Test) {
	failing := min(CountFailing(rows), maxRows)
	others := min(len(rows)-failing, maxRows-failing)
	room := map[bool]int{true: failing, false: others}
	failed, passed, unreached := model.Test{Call: "failed"}, model.Test{Call: "passed", Passed: true}, model.Test{Call: "not run", NotRun: true}
	for _, row := range rows {
		switch {
		case room[Failing(row)] > 0:
			room[Failing(row)]--
			fitted = append(fitted, row)
		case row.Passed:
			passed.Count++
		case row.NotRun:
			unreached.Count++
		default:
			failed.Count++
		}
	}
	shorten(fitted)
	for _, rest := range []model.Test{failed, passed, unreached} {
		if rest.Count > 0 {
			rest.Call = words.Number(rest.Count) + " more " + rest.Call
			fitted = append(fitted, rest)
		}
	}
	return fitted
}

func shorten(rows []model.Test) {
	texts := map[bool][]*string{}
	for i := range rows {
		row := &rows[i]
		row.Call = plaintext.Shorten(row.Call, maxName)
		for _, text := range []*string{&row.Message, &row.Got, &row.Want, &row.Output} {
			if *text != "" {
				texts[Failing(*row)] = append(texts[Failing(*row)], text)
			}
		}
	}
	for failing, budget := range map[bool]int{true: failingBytes, false: otherBytes} {
		for _, text := range texts[failing] {
			*text = plaintext.Shorten(*text, min(maxMessage, budget/len(texts[failing])))
		}
	}
}
