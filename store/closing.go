package store

import (
	"github.com/fore-judge/fore/internal/model/classroom"
)

// closingTime is the SQL function closing_time(due_at, late_days, extension), so that queries
// close an assignment by the same rule as grades do. Times are Unix milliseconds, and an
// extension of 0 is none.
func closingTime(due int64, lateDays int, extension int64) int64 {
	terms := classroom.Terms{Due: fromMillis(due), LateDays: lateDays}
	return terms.Extended(fromMillis(extension)).Closes().UnixMilli()
}
