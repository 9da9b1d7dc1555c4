package apiv1

import (
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// People is who is in a class, was in it, or should be. Only its staff are given it.
type People struct {
	Enrolled []Member `json:"enrolled"`
	Left     []Member `json:"left"`
	Removed  []Member `json:"removed"`
	// Waiting are those on the roster whom no account is matched to.
	Waiting []RosterEntry `json:"waiting"`
}

// Member is a student with how they came into the class.
type Member struct {
	Student  Student   `json:"student"`
	JoinedAt time.Time `json:"joined_at"`
	// MatchedBy is "address", "code" or "teacher", or empty for someone who is not on the roster.
	MatchedBy string `json:"matched_by,omitempty"`
}

// RosterEntry is a person on the roster. One whom a file adds has no ID in the answer to that file.
type RosterEntry struct {
	ID       int64  `json:"id,omitempty"`
	RealName string `json:"real_name"`
	Number   string `json:"number"`
	Address  string `json:"address"`
	// Code is their personal join code, which assistants are not given.
	Code string `json:"code,omitempty"`
}

// RosterChange says what a file did to the roster, or in a dry run what it would.
type RosterChange struct {
	Added     []RosterEntry `json:"added"`
	Changed   []RosterEntry `json:"changed"`
	Unchanged int           `json:"unchanged"`
	// Kept and Dropped are the entries that the file lacks.
	Kept    []RosterEntry `json:"kept"`
	Dropped []RosterEntry `json:"dropped"`
	// Notes say which lines were left out, and why.
	Notes []string `json:"notes"`
}

// Match says which entry of the roster a student is.
type Match struct {
	Entry *int64 `json:"entry"`
}

// Staff lists a class's owner, co-teachers and assistants.
type Staff struct {
	Staff []StaffMember `json:"staff"`
}

// StaffMember is an account on a class's staff.
type StaffMember struct {
	ID   int64          `json:"id"`
	Name string         `json:"name"`
	Role classroom.Role `json:"role"`
}
