package classes

import (
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// A Permission is a kind of thing that a member of a class may be allowed to do. Each is for
// reading or for changing, never both, since an archived class gives nobody those for changing.
type Permission int

// The permissions that outlast archiving.
const (
	// View is seeing the class and its published assignments.
	View Permission = iota
	// Attend is seeing one's own grades.
	Attend
	// Review is reading every student's name, work and grades, and seeing drafts and the staff.
	Review
	// Oversee is reading the source of private problems, the settings and the join codes, and copying from the class.
	Oversee
	// Own is archiving, restoring and deleting the class.
	Own
)

// The permissions that change a class.
const (
	// Study is handing in answers, and leaving as a student.
	Study Permission = iota + Own + 1
	// Grade is marking, overriding points and commenting on work.
	Grade
	// Release is holding marks back, and releasing them.
	Release
	// Author is writing assignments and private problems, and giving extensions.
	Author
	// Manage is changing the class itself, its roster and its staff.
	Manage
	// Resign is leaving the staff.
	Resign
	// HandOver is making another teacher the owner.
	HandOver
)

func (p Permission) changes() bool { return p >= Study }

func permissionsOf(role classroom.Role) []Permission {
	switch role {
	case classroom.Owner:
		return []Permission{View, Review, Grade, Oversee, Release, Author, Manage, Own, HandOver}
	case classroom.CoTeacher:
		return []Permission{View, Review, Grade, Oversee, Release, Author, Manage, Resign}
	case classroom.Assistant:
		return []Permission{View, Review, Grade, Resign}
	case classroom.Learner:
		return []Permission{View, Attend, Study}
	}
	return nil
}

// ErrArchived refuses every change to an archived class.
var ErrArchived = fault.New(fault.Forbidden, "This class is archived, so nothing in it can change until its owner restores it.")

// May reports whether a class's viewer has a permission, so that a page can offer only what will work.
func May(class classroom.Class, p Permission) bool { return refusal(class, p) == nil }

// May reports whether the member has a permission.
func (c *Class) May(p Permission) bool { return May(c.Info, p) }

func (c *Class) require(p Permission) error { return refusal(c.Info, p) }

func refusal(class classroom.Class, p Permission) error {
	has := func(role classroom.Role) bool { return slices.Contains(permissionsOf(role), p) }
	switch {
	case has(class.Role) && class.IsArchived() && p.changes():
		return ErrArchived
	case has(class.Role):
		return nil
	case class.Role == classroom.Owner && p == Resign:
		return fault.New(fault.Forbidden, "You own this class. Hand it over to another teacher before you leave.")
	case has(classroom.Learner):
		return fault.New(fault.Forbidden, "Only the class's students can do that.")
	case has(classroom.Assistant):
		return fault.New(fault.Forbidden, "Only the class's teachers and assistants can do that.")
	case has(classroom.CoTeacher):
		return fault.New(fault.Forbidden, "Only the class's teachers can do that.")
	}
	return fault.New(fault.Forbidden, "Only the class's owner can do that.")
}
