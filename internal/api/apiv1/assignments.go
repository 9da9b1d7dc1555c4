package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// Assignments lists what the caller has been set as a student.
type Assignments struct {
	Assignments []Assignment `json:"assignments"`
}

// Assignment has the caller's own deadline and points.
type Assignment struct {
	Class string    `json:"class"`
	Title string    `json:"title"`
	Due   time.Time `json:"due"`
	// Closes is when late work stops counting.
	Closes time.Time        `json:"closes"`
	Parts  []AssignmentPart `json:"parts"`
}

// AssignmentPart is a problem, or if Slug is empty a written question.
type AssignmentPart struct {
	Slug   string           `json:"slug"`
	Title  string           `json:"title"`
	Done   bool             `json:"done"`
	Earned classroom.Points `json:"earned"`
	Points classroom.Points `json:"points"`
}
