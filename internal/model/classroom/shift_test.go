package classroom_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
)

func TestShiftKeepsTheTimeOnTheClock(t *testing.T) {
	for _, c := range []struct{ due, zone, date, want string }{
		{"2027-01-15T23:59", "Berlin", "2027-07-16", "2027-07-16T23:59:00+02:00"},
		{"2027-07-15T00:00", "New York", "2026-12-01", "2026-12-01T00:00:00-05:00"},
		{"2027-01-15T02:30", "Berlin", "2027-03-28", "2027-03-28T03:30:00+02:00"},
		{"2027-01-15T02:30", "New York", "2027-03-14", "2027-03-14T03:30:00-04:00"},
		{"2027-07-15T02:30", "Berlin", "2027-10-31", "2027-10-31T02:30:00+01:00"},
		{"2027-07-15T02:15", "Lord Howe", "2027-10-03", "2027-10-03T02:45:00+11:00"},
	} {
		zone, _ := classroom.ParseZone(c.zone)
		due, _ := classroom.ParseDeadline(c.due, zone, "")
		days, _ := classroom.DaysTo(due, c.date)
		if got, err := classroom.Shift(due, days); err != nil || got.Format(time.RFC3339) != c.want || got.Location() != zone {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
	for _, days := range []int{math.MaxInt, math.MinInt, 70_000} {
		if got, err := classroom.Shift(time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), days); err == nil {
			t.Errorf("%d days give %v", days, got)
		}
	}
}

func TestStudentFoldersAreSafeAndDistinct(t *testing.T) {
	var rows []classroom.Row
	for i, names := range [][2]string{{"a_b"}, {"A-B"}, {"CON"}, {"名"}, {"zoe", "../Zoë O'Neil"}} {
		rows = append(rows, classroom.Row{Student: classroom.Student{ID: int64(i + 1), Name: names[0], Identity: classroom.Identity{Name: names[1]}}})
	}
	if got := classroom.StudentFolders(rows); !slices.Equal(got, []string{"a-b+1", "a-b+2", "con+3", "student", "zoe-o-neil_zoe"}) {
		t.Errorf("got %q", got)
	}
}
