package classroom

import (
	"time"
)

// Export is what a user has put into classes, for their export. It holds nothing of other students'.
type Export struct {
	Taught      []TaughtClass     `json:"taught,omitempty"`
	Staff       []StaffRole       `json:"staff,omitempty"`
	Memberships []ClassMembership `json:"memberships,omitempty"`
	Extensions  []OwnExtension    `json:"extensions,omitempty"`
	Answers     []OwnAnswer       `json:"answers,omitempty"`
	MarkingExport
}

// TaughtClass is a class with all that its teachers wrote for it.
type TaughtClass struct {
	Name        string       `json:"name"`
	Assignments []Assignment `json:"assignments"`
	// Problems holds the YAML of each private problem.
	Problems []string `json:"problems"`
}

// ClassMembership is a class that the user joined.
type ClassMembership struct {
	Class    string    `json:"class"`
	Status   Enrolment `json:"status"`
	JoinedAt time.Time `json:"joined_at"`
	// Roster is the entry that the user is matched to.
	Roster Identity `json:"roster,omitzero"`
}

// StaffRole is the user's place on a class's staff.
type StaffRole struct {
	Class string `json:"class"`
	Role  Role   `json:"role"`
}

// OwnExtension is a deadline of the user's own.
type OwnExtension struct {
	Assignment string    `json:"assignment"`
	Until      time.Time `json:"until"`
}

// OwnAnswer is one version of a written answer. Mark is nil until it is marked, and while marks are held back.
type OwnAnswer struct {
	Assignment string    `json:"assignment"`
	Question   string    `json:"question"`
	Text       string    `json:"text"`
	ReceivedAt time.Time `json:"received_at"`
	Mark       *Points   `json:"mark"`
	Feedback   string    `json:"feedback"`
}
