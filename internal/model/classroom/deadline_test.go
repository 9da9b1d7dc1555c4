package classroom_test

import (
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
)

func TestParseDeadline(t *testing.T) {
	for _, c := range []struct{ text, zone, offset, wantUTC, wantError string }{
		{text: "2027-01-15T23:59", zone: "America/New_York", wantUTC: "2027-01-16 04:59"},
		{text: "2027-07-15T23:59", zone: "America/New_York", wantUTC: "2027-07-16 03:59"},
		{text: " 2027-07-15  23:59 ", zone: " new york ", wantUTC: "2027-07-16 03:59"},
		{text: "2027-07-15t09:00:00", zone: "asia/kathmandu", wantUTC: "2027-07-15 03:15"},
		{text: "2027-07-15T09:00", zone: "São Paulo", wantUTC: "2027-07-15 12:00"},
		{text: "2027-07-15T09:00", zone: "America/SA\u0303O PAULO", wantUTC: "2027-07-15 12:00"},
		{text: "2027-07-15T09:00", zone: "Zürich", wantUTC: "2027-07-15 07:00"},
		{text: "2027-07-15T09:00", zone: "İstanbul", wantUTC: "2027-07-15 06:00"},
		{text: "2027-07-15T09:00", zone: "St. John’s", wantUTC: "2027-07-15 11:30"},
		{text: "2027-07-15T09:00", zone: "Port au Prince", wantUTC: "2027-07-15 13:00"},
		{text: "2027-07-15T09:00", zone: "UTC+2", wantError: "by a place"},
		{text: "2027-07-15T09:00", zone: "utc", offset: "+02:00", wantUTC: "2027-07-15 09:00"},

		{text: "2027-03-28T02:30", zone: "Europe/Berlin", wantError: "no 02:30 on 28 March 2027 in Europe/Berlin: the clocks jump from 02:00 to 03:00"},
		{text: "2027-03-14T02:00", zone: "America/Los_Angeles", wantError: "jump from 02:00 to 03:00"},
		{text: "2027-10-03T02:15", zone: "Australia/Lord_Howe", wantError: "jump from 02:00 to 02:30"},
		{text: "2011-12-30T12:00", zone: "Pacific/Apia", wantError: "There is no 12:00 on 30 December 2011"},
		{text: "2027-03-28T03:00", zone: "Europe/Berlin", wantUTC: "2027-03-28 01:00"},

		{text: "2027-10-31T02:30", zone: "Europe/Berlin", wantError: "02:30 happens twice"},
		{text: "2027-10-31T02:30", zone: "Europe/Berlin", offset: "+05:00", wantError: "02:30 happens twice"},
		{text: "2027-10-31T02:30", zone: "Europe/Berlin", offset: "+02:00", wantUTC: "2027-10-31 00:30"},
		{text: "2027-10-31T02:30", zone: "Europe/Berlin", offset: "+01:00", wantUTC: "2027-10-31 01:30"},
		{text: "2027-10-31T03:00", zone: "Europe/Berlin", wantUTC: "2027-10-31 02:00"},

		{text: "2027-02-30T12:00", zone: "UTC", wantError: "that exist"},
		{text: "01/02/2027 12:00", zone: "UTC", wantError: "in the form 2027-03-15 23:59"},
		{text: "0027-01-02T12:00", zone: "UTC", wantError: "The year must be"},
		{text: "2027-01-02T12:00", zone: "EST", wantError: "by a place"},
		{text: "2027-01-02T12:00", zone: "Local", wantError: "by a place"},
		{text: "2027-01-02T12:00", zone: "", wantError: "by a place"},
		{text: "2027-01-02T12:00", zone: "Eastern", wantError: "Canada/Eastern or US/Eastern"},
	} {
		var due time.Time
		zone, err := classroom.ParseZone(c.zone)
		if err == nil {
			due, err = classroom.ParseDeadline(c.text, zone, c.offset)
		}
		if c.wantError != "" && (err == nil || !strings.Contains(err.Error(), c.wantError)) {
			t.Errorf("%+v: got %v, %v", c, due, err)
		}
		if c.wantUTC != "" && (err != nil || due.UTC().Format("2006-01-02 15:04") != c.wantUTC) {
			t.Errorf("%+v: got %v, %v", c, due.UTC(), err)
		}
	}
}

func TestEveryZoneKeepsADeadlineThroughTheForm(t *testing.T) {
	for _, name := range classroom.Zones() {
		zone, err := classroom.LoadZone(name)
		if err != nil {
			t.Fatal(err)
		}
		_, change := time.Date(2026, 6, 1, 0, 0, 0, 0, zone).ZoneBounds()
		if change.Year() != 2026 {
			change = time.Date(2026, 6, 1, 0, 0, 0, 0, zone)
		}
		for minutes := -90; minutes <= 90; minutes += 30 {
			due := change.Add(time.Duration(minutes) * time.Minute)
			got, err := classroom.ParseDeadline(due.Format(classroom.LocalLayout), zone, due.Format(classroom.OffsetLayout))
			if err != nil || !got.Equal(due) {
				t.Errorf("%s: %v came back as %v, %v", name, due, got, err)
			}
		}
	}
}
