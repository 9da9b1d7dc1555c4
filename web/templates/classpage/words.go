package classpage

import (
	"fmt"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/templates/ui"
)

// A label is a state in words, with a tone to match.
type label struct {
	tone ui.Tone
	text string
}

// local writes a moment on the clocks of the assignment's zone, so that it can be held against the deadline.
func local(t time.Time, terms classroom.Terms) string {
	return t.In(terms.Due.Location()).Format("2 Jan 2006, 15:04:05 MST")
}

func deadline(t time.Time) string { return t.Format("Mon 2 Jan 2006, 15:04 MST") }

func deadlineInFull(t time.Time) string {
	if zone := t.Location().String(); zone != "UTC" {
		return deadline(t) + " (" + strings.ReplaceAll(zone, "_", " ") + ")"
	}
	return deadline(t)
}

// span writes a duration in its two largest units, rounded down.
func span(d time.Duration) string {
	days, hours, minutes := int(d/classroom.Day), int(d/time.Hour%24), int(d/time.Minute%60)
	switch {
	case days > 0 && hours > 0:
		return fmt.Sprintf("%s %d h", ui.Count(days, "day"), hours)
	case days > 0:
		return ui.Count(days, "day")
	case hours > 0:
		return fmt.Sprintf("%d h %d min", hours, minutes)
	case minutes > 0:
		return fmt.Sprintf("%d min", minutes)
	}
	return "under a minute"
}

func stage(a classroom.Assignment, terms classroom.Terms, now time.Time) label {
	switch timing := terms.TimingAt(now); {
	case a.IsDraft():
		return label{ui.Neutral, "Draft"}
	case timing == classroom.TooLate:
		return label{ui.Neutral, "Closed"}
	case timing == classroom.Late:
		return label{ui.Warning, "Taking late work"}
	}
	return label{ui.Info, "Due in " + span(terms.Due.Sub(now))}
}

func latePolicy(t classroom.Terms) string {
	until := "Late work counts until " + deadline(t.Closes())
	switch {
	case t.LateDays == 0:
		return "Late work earns no points."
	case t.Penalty == 0:
		return until + ", with no penalty."
	case t.Daily:
		return fmt.Sprintf("%s, less %d%% for each day begun.", until, t.Penalty)
	}
	return fmt.Sprintf("%s, less %d%%.", until, t.Penalty)
}

func timing(try classroom.Try) label {
	switch try.Timing {
	case classroom.Late:
		if try.Penalty == 0 {
			return label{ui.Warning, "Late"}
		}
		return label{ui.Warning, fmt.Sprintf("Late, −%d%%", try.Penalty)}
	case classroom.TooLate:
		return label{ui.Danger, "Too late"}
	case classroom.TooEarly:
		return label{ui.Neutral, "Before it was set"}
	}
	return label{ui.Neutral, "On time"}
}

// standing says where a student is with a part.
func standing(g classroom.Grade) label {
	switch {
	case len(g.ToMark()) > 0:
		return label{ui.Info, "To be marked"}
	case g.Override != nil:
		return label{ui.Info, "Set by the staff"}
	case g.Rejudging() > 0:
		return label{ui.Info, "Being judged again"}
	case g.IsPartial() && g.IsLate():
		return label{ui.Warning, "Partial credit, late"}
	case g.IsPartial():
		return label{ui.Warning, "Partial credit"}
	case g.IsLate():
		return timing(*g.Best)
	case g.Counted() && g.Part.IsWritten():
		return label{ui.Success, "Marked"}
	case g.Counted():
		return label{ui.Success, "Solved"}
	case g.Judging():
		return label{ui.Info, "Being judged"}
	case len(g.Tries) == 0:
		return label{ui.Neutral, "Not started"}
	case g.Part.IsWritten() || g.Best != nil && g.Best.Timing == classroom.TooLate:
		return label{ui.Danger, "Too late"}
	case g.Best != nil:
		return label{ui.Warning, "Submit again"}
	}
	return label{ui.Danger, "Not passing"}
}

func outOf(got, most classroom.Points) string { return got.String() + " / " + most.String() }

func points(p classroom.Points) string {
	if p == classroom.Point {
		return "1\u00a0point"
	}
	return p.String() + "\u00a0points"
}

// summary is how a whole class is doing on an assignment.
type summary struct {
	students, finished, late, unmarked, rejudging int
	mean                                          classroom.Points
}

func summarize(rows []classroom.Row) (s summary) {
	var total classroom.Points
	for _, row := range rows {
		if len(row.Grades) > 0 && row.Done() == len(row.Grades) {
			s.finished++
		}
		s.late += min(row.LateParts(), 1)
		s.unmarked += row.Unmarked()
		total += row.Total()
		for _, g := range row.Grades {
			s.rejudging += g.Rejudging()
		}
	}
	s.students = len(rows)
	count := classroom.Points(max(len(rows), 1))
	s.mean = (total + count/2) / count
	return s
}
