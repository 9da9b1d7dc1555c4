package classroom

import (
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
)

// Layouts of a local time: as a form holds it, and the offset that tells a repeated one apart.
const (
	LocalLayout  = "2006-01-02T15:04"
	OffsetLayout = "-07:00"
)

const firstYear, lastYear = 2000, 2199

// ParseDeadline reads a date and time on the zone's clocks. One that the clocks
// skip is refused, and so is one that they show twice, unless offset says which.
func ParseDeadline(text string, zone *time.Location, offset string) (time.Time, error) {
	wall, err := parseWallClock(text)
	if err != nil {
		return time.Time{}, err
	}
	moments := momentsAt(wall, zone)
	switch len(moments) {
	case 0:
		return time.Time{}, skippedError(wall, zone)
	case 1:
		return moments[0], nil
	}
	for _, moment := range moments {
		if moment.Format(OffsetLayout) == offset {
			return moment, nil
		}
	}
	return time.Time{}, fault.Newf(fault.Invalid, "%s happens twice on %s in %s, because the clocks go back. Choose which one you mean.",
		wall.Format("15:04"), wall.Format("2 January 2006"), zone)
}

// Repeats returns the moments at which the zone's clocks show a time, if there are several.
func Repeats(text string, zone *time.Location) []time.Time {
	if wall, err := parseWallClock(text); err == nil {
		if moments := momentsAt(wall, zone); len(moments) > 1 {
			return moments
		}
	}
	return nil
}

// parseWallClock returns a clock's reading as if it were in UTC.
func parseWallClock(text string) (time.Time, error) {
	text = strings.ToUpper(strings.Join(strings.Fields(text), "T"))
	for _, layout := range []string{LocalLayout, LocalLayout + ":05"} {
		wall, err := time.Parse(layout, text)
		if err != nil {
			continue
		}
		if wall.Year() < firstYear || wall.Year() > lastYear {
			return time.Time{}, fault.Newf(fault.Invalid, "The year must be from %d to %d.", firstYear, lastYear)
		}
		return wall, nil
	}
	return time.Time{}, fault.New(fault.Invalid, "Give a date and a time that exist, in the form 2027-03-15 23:59.")
}

// momentsAt tries the offsets in force shortly before and after a clock's
// reading. time.Date would silently pick one of them.
func momentsAt(wall time.Time, zone *time.Location) []time.Time {
	var moments []time.Time
	for _, near := range []time.Time{wall.Add(-2 * Day), wall, wall.Add(2 * Day)} {
		offset := offsetAt(near, zone)
		moment := wall.Add(-offset).In(zone)
		if offsetAt(moment, zone) == offset && !slices.ContainsFunc(moments, moment.Equal) {
			moments = append(moments, moment)
		}
	}
	return moments
}

func offsetAt(t time.Time, zone *time.Location) time.Duration {
	_, seconds := t.In(zone).Zone()
	return time.Duration(seconds) * time.Second
}

func skippedError(wall time.Time, zone *time.Location) error {
	before := offsetAt(wall.Add(-2*Day), zone)
	jump, _ := wall.Add(-before).In(zone).ZoneBounds()
	return fault.Newf(fault.Invalid, "There is no %s on %s in %s: the clocks jump from %s to %s. Choose a time before or after.",
		wall.Format("15:04"), wall.Format("2 January 2006"), zone, jump.UTC().Add(before).Format("15:04"), jump.Format("15:04"))
}
