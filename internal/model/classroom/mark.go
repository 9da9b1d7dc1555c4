package classroom

import (
	"slices"
	"strings"
	"time"
)

// MarkText is the answer's mark as a teacher types it, or nothing if it has none.
func (a AnswerVersion) MarkText() string {
	if !a.Marked {
		return ""
	}
	return a.Mark.String()
}

// An Override is the points that the staff have given a student for a part, in place of what their
// attempts earn. No late penalty comes off it.
type Override struct {
	StudentID, PartID int64
	Points            Points
	Reason            string
	SetAt             time.Time
}

// MaxLineComments is how many comments one submission can have in one assignment.
const MaxLineComments = 200

// A LineComment is a remark by the staff on one line of a submission.
type LineComment struct {
	ID, PartID, SubmissionID int64
	// Line counts from 1.
	Line int
	Text string
	// Author last wrote it, and is empty if their account is gone.
	Author    string
	WrittenAt time.Time
}

// CountLines says how many lines of code there are to comment on.
func CountLines(code string) int {
	code = strings.TrimRight(code, "\r\n")
	return 1 + strings.Count(code, "\n") + strings.Count(code, "\r") - strings.Count(code, "\r\n")
}

// MarksHeld reports whether students are to learn nothing yet of marks, feedback, overrides and comments.
func (a Assignment) MarksHeld() bool { return a.HoldMarks && a.ReleasedAt.IsZero() }

// ForStudent returns the work as its student may see it. While marks are held, that is as if
// the staff had not begun.
func (w Work) ForStudent() Work {
	if !w.Assignment.MarksHeld() {
		return w
	}
	w.Overrides, w.Attempts = nil, slices.Clone(w.Attempts)
	for i, attempt := range w.Attempts {
		w.Attempts[i].Comments = 0
		if part, _ := w.Assignment.Part(attempt.PartID); part.IsWritten() {
			w.Attempts[i].Outcome, w.Attempts[i].Mark = Waiting, 0
		}
	}
	return w
}

// ForStudent returns an answer to the assignment as its student may see it.
func (a AnswerVersion) ForStudent(to Assignment) AnswerVersion {
	if to.MarksHeld() {
		a.Marked, a.Mark, a.Feedback = false, 0, ""
	}
	return a
}
