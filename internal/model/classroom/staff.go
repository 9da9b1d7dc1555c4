package classroom

import "time"

// A Role is what someone is in a class. Nobody has two.
type Role string

// The roles. All but Learner are the class's staff.
const (
	Owner     Role = "owner"
	CoTeacher Role = "teacher"
	Assistant Role = "assistant"
	Learner   Role = "student"
)

// Title names the role for people.
func (r Role) Title() string {
	switch r {
	case Owner:
		return "Owner"
	case CoTeacher:
		return "Co-teacher"
	case Assistant:
		return "Assistant"
	}
	return "Student"
}

const (
	// MaxStaff is the most people that a class can have beside its owner, open invitations included.
	MaxStaff = 50
	// InvitationDays is how long an invitation to the staff can be accepted.
	InvitationDays = 7
)

// A StaffMember is a class's owner, or one of its co-teachers or assistants.
type StaffMember struct {
	ID   int64
	Name string
	Role Role
}

// A StaffInvitation is a link by which one person can join a class's staff.
type StaffInvitation struct {
	ID, ClassID int64
	Role        Role
	Code        string
	// Inviter is the name of the teacher who made it.
	Inviter   string
	ExpiresAt time.Time
}

// A Succession says what becomes of a class if the account of one of its staff is deleted.
type Succession struct {
	Class string
	// Owned says that the account is the owner's.
	Owned bool
	// Heir names who then owns the class. If nobody does, it is deleted.
	Heir string
}

// An Extension is one student's own deadline for an assignment.
type Extension struct {
	AssignmentID int64
	// Assignment is its title.
	Assignment string
	Until      time.Time
}
