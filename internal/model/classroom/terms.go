package classroom

import "time"

// Day is the unit of lateness: 24 hours, whatever the clocks do meanwhile.
const Day = 24 * time.Hour

// MaxLateDays is the longest that late work can be accepted for.
const MaxLateDays = 365

// Terms say when work is due and what lateness costs.
type Terms struct {
	// Due is in the time zone that the teacher chose.
	Due time.Time `json:"due"`
	// LateDays is how long after the deadline work still earns points.
	LateDays int `json:"late_days"`
	// Penalty is the percentage that late work loses: once, or if Daily, for each day begun.
	Penalty int  `json:"penalty"`
	Daily   bool `json:"daily"`
	// FreshOnly ignores code that was submitted before the assignment was set.
	FreshOnly bool `json:"fresh_only"`
}

// Extended returns the terms for a student with an extension until the given
// time, which may be zero. An extension never brings a deadline forward.
func (t Terms) Extended(until time.Time) Terms {
	if until.After(t.Due) {
		t.Due = until.In(t.Due.Location())
	}
	return t
}

// Closes returns the last moment at which work counts.
func (t Terms) Closes() time.Time { return t.Due.Add(time.Duration(t.LateDays) * Day) }

// Timing places a moment against the terms.
type Timing int

// The timings. The deadline itself is on time.
const (
	OnTime Timing = iota
	Late
	TooLate
	// TooEarly is code from before the assignment was set, where that does not count.
	TooEarly
)

// Counts reports whether work with this timing can earn points.
func (t Timing) Counts() bool { return t == OnTime || t == Late }

// TimingAt says how work received at the given time stands.
func (t Terms) TimingAt(received time.Time) Timing {
	switch {
	case !received.After(t.Due):
		return OnTime
	case !received.After(t.Closes()):
		return Late
	}
	return TooLate
}

// PenaltyAt returns the percentage lost by work received at the given time.
func (t Terms) PenaltyAt(received time.Time) int {
	switch timing := t.TimingAt(received); {
	case timing == OnTime:
		return 0
	case timing == TooLate:
		return 100
	case t.Daily:
		daysBegun := int((received.Sub(t.Due) + Day - 1) / Day)
		return min(100, t.Penalty*daysBegun)
	}
	return t.Penalty
}
