package classroom

import (
	"errors"
	"fmt"
)

// The rules that the store checks inside a transaction. The classes service words them for users.
var (
	ErrTooManyClasses     = errors.New("too many classes taught")
	ErrTooManyStudents    = errors.New("too many students")
	ErrTooManyAssignments = errors.New("too many assignments")
	ErrTooManyParts       = errors.New("too many parts")
	ErrTooManyProblems    = errors.New("too many private problems")
	ErrTooManyVersions    = errors.New("too many versions of an answer")
	ErrTooManyStaff       = errors.New("too many staff")

	ErrArchived            = errors.New("the class is archived")
	ErrAlreadyStaff        = errors.New("the user is on the staff already")
	ErrStudentJoiningStaff = errors.New("the user is a student of the class")
	ErrMatchedAlready      = errors.New("the student has another entry of the roster")
	ErrMatchTaken          = errors.New("the student or the entry is not free")
	ErrNotCoTeacher        = errors.New("the user is not a co-teacher")
	ErrTooManyLineComments = errors.New("too many comments on a submission")

	ErrLastPart       = errors.New("the part is the last of a published assignment")
	ErrTeacherJoining = errors.New("the user teaches the class")
	ErrRemoved        = errors.New("the student was removed from the class")
	ErrNoParts        = errors.New("the assignment has no parts")
	ErrDuplicatePart  = errors.New("the assignment already has the problem")
	ErrProblemInUse   = errors.New("an assignment has the problem")
	ErrNameTaken      = errors.New("the class has a problem of that name")
	ErrProblemChanged = errors.New("the problem has been saved since it was read")
)

// An EmbargoError means that an open assignment keeps a student from others' solutions and comments.
type EmbargoError struct {
	// Assignment is its title.
	Assignment string
}

func (e *EmbargoError) Error() string {
	return fmt.Sprintf("under embargo by assignment %q", e.Assignment)
}
