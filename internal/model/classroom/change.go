package classroom

import (
	"fmt"
	"strings"
	"time"
)

// A ChangeKind is a way in which grades can change.
type ChangeKind string

// The kinds of change.
const (
	MarkChange       ChangeKind = "mark"
	OverrideChange   ChangeKind = "override"
	ExtensionChange  ChangeKind = "extension"
	TermsChange      ChangeKind = "terms"
	PartChange       ChangeKind = "part"
	AssignmentChange ChangeKind = "assignment"
	ReleaseChange    ChangeKind = "release"
	RejudgingChange  ChangeKind = "rejudging"
	// VerdictChange is the compiler's correction of the interpreter's verdict.
	VerdictChange ChangeKind = "verdict"
)

// A Change is an entry in the log of grades.
type Change struct {
	ID   int64
	Kind ChangeKind
	// Detail says in a sentence or two what was done.
	Detail string
	At     time.Time
	// Actor is a name, or empty for the judge itself. ActorGone says that their account has been deleted.
	Actor     string
	ActorGone bool

	AssignmentID int64
	// Assignment is the title that it had.
	Assignment string
	// Part has only its ID and problem, and PartNumber is the place that it had. They are zero
	// unless the change is to one part.
	Part       Part
	PartNumber int
	// Student is zero unless the change is to one student's grade.
	Student Student
	Effects []Effect
}

// An Effect is what a change did to a student's points, for its part or else for the assignment.
type Effect struct {
	Student       Student
	Before, After Points
}

// A ChangeFilter chooses among a class's changes. A field that is zero takes all.
type ChangeFilter struct {
	AssignmentID, StudentID int64
	Kind                    ChangeKind
}

// PointsByStudent returns each student's points for a part, or for the assignment if partID is 0.
func (w Work) PointsByStudent(partID int64) map[int64]Points {
	points := map[int64]Points{}
	for _, row := range w.Rows() {
		if points[row.Student.ID] = row.Total(); partID != 0 {
			points[row.Student.ID] = row.Grade(Part{ID: partID}).Points
		}
	}
	return points
}

// differences words each pair of settings that differ, or gives nothing if none does.
func differences(names, before, after []string) string {
	var changed []string
	for i, name := range names {
		if before[i] != after[i] {
			changed = append(changed, fmt.Sprintf("%s from %s to %s", name, before[i], after[i]))
		}
	}
	if len(changed) == 0 {
		return ""
	}
	return "Changed " + strings.Join(changed, "; ") + "."
}

func moment(t time.Time) string { return t.Format("2 Jan 2006, 15:04 MST") }

// DescribeTerms says how the terms that grades depend on have changed, or nothing if they have not.
func DescribeTerms(before, after Assignment) string {
	settings := func(a Assignment) []string {
		penalty, earlier := fmt.Sprintf("%d%% once", a.Penalty), "on time"
		if a.Daily {
			penalty = fmt.Sprintf("%d%% a day", a.Penalty)
		}
		if a.FreshOnly {
			earlier = "ignored"
		} else if a.ChargesEarlier {
			earlier = "held to the deadline"
		}
		return []string{moment(a.Due), fmt.Sprint(a.LateDays), penalty, earlier}
	}
	return differences([]string{"the deadline", "the days of late work", "the late penalty", "earlier solutions"}, settings(before), settings(after))
}

// DescribePart says how a part's worth has changed, or nothing if it has not.
func DescribePart(before, after Part) string {
	settings := func(p Part) []string { return []string{p.Points.String(), p.CreditText()} }
	return differences([]string{"the points", "partial credit"}, settings(before), settings(after))
}

// CreditText puts a part's setting for partial credit in a few words.
func (p Part) CreditText() string {
	switch {
	case !p.PartialCredit:
		return "off"
	case p.VisibleShare > 0:
		return fmt.Sprintf("on (%d%% for visible tests)", p.VisibleShare)
	}
	return "on"
}

// DescribeMark says how an answer's mark and feedback have changed, or nothing if they have not.
func DescribeMark(before, after AnswerVersion, zone *time.Location) string {
	answer := "the answer of " + moment(before.ReceivedAt.In(zone))
	var said string
	switch was, is := before.MarkText(), after.MarkText(); {
	case was == is && before.Feedback == after.Feedback:
		return ""
	case was == is && before.Feedback == "":
		return "Gave feedback on " + answer + "."
	case was == is:
		return "Changed the feedback on " + answer + "."
	case was == "":
		said = "Gave the mark " + is + " to " + answer
	case is == "":
		said = "Took the mark " + was + " away from " + answer
	default:
		said = "Changed the mark from " + was + " to " + is + " for " + answer
	}
	if before.Feedback == "" && after.Feedback != "" {
		said += ", with feedback"
	} else if before.Feedback != after.Feedback {
		said += ", and changed its feedback"
	}
	return said + "."
}

// DescribeOverride says how an override has changed, or nothing if it has not. Either may be nil.
func DescribeOverride(before, after *Override) string {
	switch {
	case before == nil && after == nil:
		return ""
	case after == nil:
		return "Removed the override of " + before.Points.String() + "."
	case before != nil && before.Points == after.Points && before.Reason == after.Reason:
		return ""
	}
	return "Overrode the points with " + after.Points.String() + ". Reason: " + after.Reason
}

// DescribeExtension says how a student's extension has changed, or nothing if it has not. Either may be zero.
func DescribeExtension(before, after time.Time, zone *time.Location) string {
	switch {
	case before.Equal(after):
		return ""
	case after.IsZero():
		return "Removed the extension until " + moment(before.In(zone)) + "."
	}
	return "Gave an extension until " + moment(after.In(zone)) + "."
}
