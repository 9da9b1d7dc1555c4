package apiv1

import (
	"encoding/json"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// CSVType is the Content-Type of a spreadsheet.
const CSVType = "text/csv; charset=utf-8"

// Student is an account in a class. Only the staff are given what the roster says of it.
type Student struct {
	ID       int64  `json:"id"`
	Name     string `json:"name"`
	RealName string `json:"real_name,omitempty"`
	Number   string `json:"number,omitempty"`
	Address  string `json:"address,omitempty"`
}

// ClassGrades are the totals on a class's published assignments.
type ClassGrades struct {
	Assignments []ClassAssignment `json:"assignments"`
	Students    []StudentTotals   `json:"students"`
}

// StudentTotals has one of Totals for each assignment, in order.
type StudentTotals struct {
	Student Student            `json:"student"`
	Totals  []classroom.Points `json:"totals"`
	Total   classroom.Points   `json:"total"`
}

// Grades are those on one assignment.
type Grades struct {
	// MarksHeld says that students do not see marks and overrides yet.
	MarksHeld bool            `json:"marks_held"`
	Students  []StudentGrades `json:"students"`
}

// StudentGrades has the student's own deadline.
type StudentGrades struct {
	Student Student          `json:"student"`
	Due     time.Time        `json:"due"`
	Total   classroom.Points `json:"total"`
	Parts   []PartGrade      `json:"parts"`
}

// PartGrade is a student's standing on one part.
type PartGrade struct {
	Part int64 `json:"part"`
	// Points is nil for an answer that awaits its mark.
	Points   *classroom.Points `json:"points"`
	Done     bool              `json:"done"`
	Late     bool              `json:"late"`
	Attempts int               `json:"attempts"`
	// Pending says that a verdict or a mark is still to come, which may change the points.
	Pending bool `json:"pending"`
	// Counts is the ID of the submission or answer that earns most.
	Counts   int64     `json:"counts,omitempty"`
	Override *Override `json:"override,omitempty"`
}

// Override is points that the staff give in place of those that were earned.
type Override struct {
	Points *float64 `json:"points"`
	Reason string   `json:"reason"`
}

// Answers is a page of written answers.
type Answers struct {
	Answers []Answer `json:"answers"`
	Paging
}

// Answer is one version of a written answer. Mark is nil until it has one that the caller may see.
type Answer struct {
	ID         int64             `json:"id"`
	Part       int64             `json:"part"`
	Student    int64             `json:"student"`
	Text       string            `json:"text"`
	ReceivedAt time.Time         `json:"received_at"`
	Mark       *classroom.Points `json:"mark"`
	Feedback   string            `json:"feedback"`
}

// AnswerText hands in a written answer.
type AnswerText struct {
	Text string `json:"text"`
}

// Mark changes an answer's mark, its feedback or both. A null mark takes it away.
type Mark struct {
	Mark     NullableNumber `json:"mark"`
	Feedback *string        `json:"feedback"`
}

// NullableNumber tells a null from a field that was left out.
type NullableNumber struct {
	Sent  bool
	Value *float64
}

// UnmarshalJSON implements json.Unmarshaler.
func (n *NullableNumber) UnmarshalJSON(data []byte) error {
	n.Sent = true
	return json.Unmarshal(data, &n.Value)
}
