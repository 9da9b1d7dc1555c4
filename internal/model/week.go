package model

import (
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
)

const weekLength = 7 * 24 * time.Hour

// A Week runs from the start of a Monday, in UTC, up to the next.
type Week struct{ Start time.Time }

// WeekOf returns the week in which a moment lies.
func WeekOf(t time.Time) Week {
	// Truncate counts from the zero time, which was a Monday.
	return Week{t.UTC().Truncate(weekLength)}
}

// ParseWeek reads any date of a week, or "current" for the week of now.
func ParseWeek(text string, now time.Time) (Week, error) {
	if text == "current" {
		return WeekOf(now), nil
	}
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return Week{}, fault.New(fault.Invalid, `A week is named by a date, such as 2026-12-28, or is "current".`)
	}
	return WeekOf(day), nil
}

// End is the first moment of the next week.
func (w Week) End() time.Time { return w.Start.Add(weekLength) }

// String gives the date of its Monday.
func (w Week) String() string { return w.Start.Format(time.DateOnly) }

// A FeaturedHole is the problem of one week.
type FeaturedHole struct {
	ID      int64
	Week    Week
	Problem string
	// Players is the length of its board, and Leader the first on it, or nil.
	Players int
	Leader  *WeekEntry
}

// A WeekEntry is a player's best solution of a week. Ties share a rank.
type WeekEntry struct {
	Rank        int
	UserID      int64
	User        string
	Golf        int
	SubmittedAt time.Time
}

// A WeekBoard is one page of a week's board: lowest golf first, and the earlier submission first among ties.
type WeekBoard struct {
	List[WeekEntry]
	// Own is the viewer's row, on this page or not. It is nil if they have none.
	Own *WeekEntry
}
