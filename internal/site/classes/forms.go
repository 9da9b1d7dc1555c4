package classes

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// DeadlineForm is a deadline as it was typed.
type DeadlineForm struct {
	// Offset picks one of two moments when the clocks show Due twice.
	Due, Zone, Offset string
}

func (f DeadlineForm) parse() (time.Time, error) {
	zone, err := classroom.ParseZone(f.Zone)
	if err != nil {
		return time.Time{}, err
	}
	return classroom.ParseDeadline(f.Due, zone, f.Offset)
}

// AssignmentForm is an assignment's title, instructions and terms as they were typed.
type AssignmentForm struct {
	Title, Instructions string
	Deadline            DeadlineForm
	LateDays, Penalty   string
	Daily, FreshOnly    bool
	// ForgiveEarlier ends an assignment's ChargesEarlier, for good.
	ForgiveEarlier bool
	// Shown is the TermsFingerprint that the page began with, if that is known.
	Shown string
}

func (f AssignmentForm) applyTo(a classroom.Assignment) (_ classroom.Assignment, err error) {
	if a.Title, err = classroom.Title.Clean(f.Title); err != nil {
		return a, err
	}
	if a.Instructions, err = classroom.Instructions.Clean(f.Instructions); err != nil {
		return a, err
	}
	if a.Due, err = f.Deadline.parse(); err != nil {
		return a, err
	}
	if a.LateDays, err = wholeNumber(f.LateDays, "The days of late work", classroom.MaxLateDays); err != nil {
		return a, err
	}
	a.Daily, a.FreshOnly = f.Daily, f.FreshOnly
	a.ChargesEarlier = a.ChargesEarlier && !f.ForgiveEarlier
	a.Penalty, err = wholeNumber(strings.TrimRight(f.Penalty, "% "), "The late penalty", 100)
	return a, err
}

func wholeNumber(text, name string, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < 0 || n > most {
		return 0, fault.Newf(fault.Invalid, "%s must be a whole number from 0 to %d.", name, most)
	}
	return n, nil
}

// PartForm is a part as it was typed. Question is read only for a written part, and the
// settings for partial credit only for a problem.
type PartForm struct {
	Question, Points string
	PartialCredit    bool
	// VisibleShare is a percentage, and may be empty for 0.
	VisibleShare string
	// Shown is the PartFingerprint that the page began with, if that is known.
	Shown string
}

func (f PartForm) applyTo(part classroom.Part) (_ classroom.Part, err error) {
	if part.IsWritten() {
		if part.Question, err = classroom.Question.Clean(f.Question); err != nil {
			return part, err
		}
	} else if part.PartialCredit, part.VisibleShare = f.PartialCredit, 0; part.PartialCredit {
		share := cmp.Or(strings.Trim(f.VisibleShare, "% "), "0")
		if part.VisibleShare, err = wholeNumber(share, "The visible tests' share", 100); err != nil {
			return part, err
		}
	}
	part.Points, err = classroom.ParsePoints(f.Points, classroom.MaxPoints)
	return part, err
}

// MarkForm is a mark as it was typed. An empty Mark means that the answer is not marked.
type MarkForm struct {
	Mark, Feedback string
	// KeepMark and KeepFeedback leave that one as it is stored.
	KeepMark, KeepFeedback bool
	// Shown is the model.Fingerprint of the mark and feedback that the page began with, if that is known.
	Shown string
}

// Changed reports whether anything was typed.
func (f MarkForm) Changed() bool { return f.Shown != model.Fingerprint(f.Mark, f.Feedback) }

// checkSeen refuses to replace a mark that was saved after the form's page was made.
func (f MarkForm) checkSeen(answer classroom.AnswerVersion) error {
	stored := model.Fingerprint(answer.MarkText(), answer.Feedback)
	if f.Shown == "" || f.Shown == stored || model.Fingerprint(f.Mark, f.Feedback) == stored {
		return nil
	}
	return fault.Newf(fault.Conflict, "Since you opened this page, another has saved the mark “%s” with the feedback “%s”. To put yours in their place, save again.",
		answer.MarkText(), answer.Feedback)
}

func (f MarkForm) applyTo(answer classroom.AnswerVersion, most classroom.Points) (_ classroom.AnswerVersion, err error) {
	if f.KeepMark {
		f.Mark = answer.MarkText()
	}
	if f.KeepFeedback {
		f.Feedback = answer.Feedback
	}
	if answer.Marked = strings.TrimSpace(f.Mark) != ""; answer.Marked {
		if answer.Mark, err = classroom.ParseMark(f.Mark, most, answer.Mark); err != nil {
			return answer, err
		}
	}
	answer.Feedback, err = classroom.Feedback.Clean(f.Feedback)
	return answer, err
}
