package classroom

import (
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
)

// DateLayout is a day as a form holds it.
const DateLayout = time.DateOnly

// Shift moves a deadline by days of the calendar, so that the clocks show the same time whether or not
// they have changed in between. A time that they skip moves on by as much as they jump, and of one
// that they show twice the later is taken, so neither costs a student time.
func Shift(due time.Time, days int) (time.Time, error) {
	const mostDays = (lastYear - firstYear + 1) * 366
	wall := time.Date(due.Year(), due.Month(), due.Day()+max(-mostDays, min(days, mostDays)), due.Hour(), due.Minute(), due.Second(), 0, time.UTC)
	if wall.Year() < firstYear || wall.Year() > lastYear {
		return time.Time{}, fault.Newf(fault.Invalid, "Every new deadline must be in a year from %d to %d.", firstYear, lastYear)
	}
	if days == 0 {
		return due, nil
	}
	if moments := momentsAt(wall, due.Location()); len(moments) > 0 {
		return moments[len(moments)-1], nil
	}
	return wall.Add(-offsetAt(wall.Add(-2*Day), due.Location())).In(due.Location()), nil
}

// DaysTo returns the shift that puts a deadline on a typed date.
func DaysTo(due time.Time, date string) (int, error) {
	to, err := time.Parse(DateLayout, strings.TrimSpace(date))
	if err != nil {
		return 0, fault.New(fault.Invalid, "Give a date that exists, in the form 2027-03-15.")
	}
	from := time.Date(due.Year(), due.Month(), due.Day(), 0, 0, 0, 0, time.UTC)
	return int((to.Unix() - from.Unix()) / int64(Day.Seconds())), nil
}

// FirstDue returns the earliest deadline, or zero if there are no assignments.
func FirstDue(assignments []Assignment) (first time.Time) {
	for _, a := range assignments {
		if first.IsZero() || a.Due.Before(first) {
			first = a.Due
		}
	}
	return first
}

// Copied returns a draft with the assignment's settings and parts, due some days later.
func (a Assignment) Copied(days int) (_ Assignment, err error) {
	a.ID, a.SetAt, a.ReleasedAt, a.ChargesEarlier = 0, time.Time{}, time.Time{}, false
	a.Due, err = Shift(a.Due, days)
	return a, err
}
