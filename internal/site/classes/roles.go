package classes

import (
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// A Permission is a kind of thing that a member of a class may be allowed to do.
type Permission int

// The permissions.
const (
	// View is seeing the class and its published assignments.
	View Permission = iota
	// Study is handing in answers, seeing one's own grades, and leaving.
	Study
	// Grade is reading every student's work, marking it, and giving extensions.
	Grade
	// Author is writing assignments and private problems.
	Author
	// Manage is changing the class itself, and who is in it.
	Manage
)

// A role is what someone is in a class. A new one needs a case in roleIn and in permissions, and
// the store must find the class, its drafts and its private problems for those who have it.
type role int

const (
	student role = iota
	teacher
)

func roleIn(class classroom.Class) role {
	if class.Teaches {
		return teacher
	}
	return student
}

func (r role) permissions() []Permission {
	switch r {
	case teacher:
		return []Permission{View, Grade, Author, Manage}
	case student:
		return []Permission{View, Study}
	}
	return nil
}

// May reports whether the member has a permission, so that a page can offer only what will work.
func (c *Class) May(p Permission) bool { return slices.Contains(c.role.permissions(), p) }

func (c *Class) require(p Permission) error {
	switch {
	case c.May(p):
		return nil
	case p == Study:
		return fault.New(fault.Forbidden, "Only the class's students can do that.")
	}
	return fault.New(fault.Forbidden, "Only the class's teacher can do that.")
}
