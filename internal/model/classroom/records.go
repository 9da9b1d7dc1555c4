package classroom

import (
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// An AnswerVersion is one version of a student's written answer.
type AnswerVersion struct {
	ID         int64
	PartID     int64
	StudentID  int64
	Text       string
	ReceivedAt time.Time
	Marked     bool
	Mark       Points
	Feedback   string
}

// Enrolment is where someone who once joined a class now stands.
type Enrolment string

// The enrolments. One who left can join again; one who was removed cannot.
const (
	Enrolled Enrolment = "enrolled"
	Left     Enrolment = "left"
	Removed  Enrolment = "removed"
)

// A PrivateProblem is a private problem in its class's list.
type PrivateProblem struct {
	Slug, Title string
	SavedAt     time.Time
	// Assigned says that an assignment has it as a part.
	Assigned bool
}

// A CommonFailure is one way in which a class's submissions to a part have failed.
type CommonFailure struct {
	PartID int64
	// Call and Want are the failed case. Where no case was to blame, as for a compile error, Verdict is set instead.
	Call, Want string
	Verdict    model.Verdict
	// Got is one of the wrong results.
	Got                   string
	Students, Submissions int
}
