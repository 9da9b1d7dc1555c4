package classpage

import (
	"net/url"
	"strconv"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/templates/ui"
)

// assignmentFields returns what the assignment's form holds: what was typed, or else what is stored.
func (s Scope) assignmentFields(action string) url.Values {
	if s.Refused.Action == action {
		return s.Refused.Values
	} else if fields, ok := s.Unsaved[action]; ok {
		return fields
	}
	a := s.Assignment
	fields := deadlineFields(a.Due)
	fields.Set("title", a.Title)
	fields.Set("instructions", a.Instructions)
	fields.Set("late_days", strconv.Itoa(a.LateDays))
	fields.Set("penalty", strconv.Itoa(a.Penalty))
	if a.Daily {
		fields.Set("charge", "daily")
	}
	if a.FreshOnly {
		fields.Set("fresh", "on")
	}
	return fields
}

// PublishingMeans says what goes with publishing an assignment as it is saved.
func PublishingMeans(a classroom.Assignment) string {
	return "The class is told, and it cannot become a draft again. It is due " + deadlineInFull(a.Due) +
		". Anything that you have typed on the Edit tab and not saved is left out."
}

func (s Scope) extensionFields(action string, row classroom.Row) url.Values {
	if s.Refused.Action == action {
		return s.Refused.Values
	}
	return deadlineFields(row.Terms.Due)
}

// deadlineFields leaves all empty for the zero time, so that no zone is assumed.
func deadlineFields(due time.Time) url.Values {
	if due.IsZero() {
		return url.Values{}
	}
	return url.Values{
		"due":    {due.Format(classroom.LocalLayout)},
		"zone":   {due.Location().String()},
		"offset": {due.Format(classroom.OffsetLayout)},
	}
}

// repeatOptions offers a choice where the form's time comes twice, and is otherwise empty.
func repeatOptions(fields url.Values) []ui.Option {
	zone, err := classroom.ParseZone(fields.Get("zone"))
	if err != nil {
		return nil
	}
	moments := classroom.Repeats(fields.Get("due"), zone)
	if len(moments) == 0 {
		return nil
	}
	option := func(which string, t time.Time) ui.Option {
		return ui.Option{Value: t.Format(classroom.OffsetLayout), Label: which + t.Format(" (15:04 MST, UTC-07:00)")}
	}
	return []ui.Option{
		{Label: "Choose one"},
		option("Before the clocks go back", moments[0]),
		option("After the clocks go back", moments[len(moments)-1]),
	}
}
