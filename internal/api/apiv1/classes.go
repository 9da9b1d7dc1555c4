package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// Classes lists those that the caller teaches or attends.
type Classes struct {
	Classes []Class `json:"classes"`
}

// Class is a class as the caller sees it.
type Class struct {
	ID          int64          `json:"id"`
	Name        string         `json:"name"`
	Owner       string         `json:"owner"`
	Role        classroom.Role `json:"role"`
	Students    int            `json:"students"`
	Assignments int            `json:"assignments"`
	Archived    bool           `json:"archived"`
	JoinCode    string         `json:"join_code,omitempty"`
}

// ClassName creates or renames a class.
type ClassName struct {
	Name string `json:"name"`
}

// JoinCode joins a class as a student.
type JoinCode struct {
	Code string `json:"code"`
}

// Copy copies a class or an assignment. Deadlines move by ShiftDays, or so that the first falls on Date.
type Copy struct {
	Name      string `json:"name"`
	Date      string `json:"date"`
	ShiftDays *int   `json:"shift_days"`
	// Class is where an assignment goes, if not into its own.
	Class int64 `json:"class"`
}

// ClassAssignments lists a class's assignments in order.
type ClassAssignments struct {
	Assignments []ClassAssignment `json:"assignments"`
}

// ClassAssignment has the class's deadline, and nobody's points.
type ClassAssignment struct {
	ID           int64            `json:"id"`
	Class        int64            `json:"class"`
	Title        string           `json:"title"`
	Instructions string           `json:"instructions"`
	Published    bool             `json:"published"`
	Due          time.Time        `json:"due"`
	Zone         string           `json:"zone"`
	LateDays     int              `json:"late_days"`
	Penalty      int              `json:"penalty"`
	Daily        bool             `json:"daily"`
	FreshOnly    bool             `json:"fresh_only"`
	MarksHeld    bool             `json:"marks_held"`
	Points       classroom.Points `json:"points"`
	Parts        []Part           `json:"parts"`
}

// Part is a problem, or else a written question.
type Part struct {
	ID            int64            `json:"id"`
	Title         string           `json:"title"`
	Problem       string           `json:"problem,omitempty"`
	Question      string           `json:"question,omitempty"`
	Points        classroom.Points `json:"points"`
	PartialCredit bool             `json:"partial_credit"`
	VisibleShare  int              `json:"visible_share"`
}

// Deadline is a time on a zone's clocks, or a moment in RFC 3339.
type Deadline struct {
	Due  *string `json:"due"`
	Zone *string `json:"zone"`
}

// AssignmentChange creates an assignment, or changes those of its fields that it has.
type AssignmentChange struct {
	Title        *string `json:"title"`
	Instructions *string `json:"instructions"`
	Deadline
	LateDays  *int  `json:"late_days"`
	Penalty   *int  `json:"penalty"`
	Daily     *bool `json:"daily"`
	FreshOnly *bool `json:"fresh_only"`
}

// PartChange adds a part, or changes those of its fields that it has.
type PartChange struct {
	Problem       *string  `json:"problem"`
	Question      *string  `json:"question"`
	Points        *float64 `json:"points"`
	PartialCredit *bool    `json:"partial_credit"`
	VisibleShare  *int     `json:"visible_share"`
}

// Move swaps an assignment or a part with its neighbour.
type Move struct {
	// Direction is "up" or "down".
	Direction string `json:"direction"`
}
