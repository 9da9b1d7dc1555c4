package classes

import (
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// explain words the rules that the store checks. It returns any other error as it is.
func explain(err error) error {
	is := func(rule error) bool { return errors.Is(err, rule) }
	switch {
	case is(classroom.ErrTooManyClasses):
		return fault.Newf(fault.Conflict, "You can own at most %d classes. Delete an old one, or hand it over, first.", classroom.MaxClassesTaught)
	case is(classroom.ErrTooManyStudents):
		return fault.Newf(fault.Conflict, "This class is full: it has %d students.", classroom.MaxStudents)
	case is(classroom.ErrTooManyAssignments):
		return fault.Newf(fault.Conflict, "A class can have at most %d assignments.", classroom.MaxAssignments)
	case is(classroom.ErrTooManyParts):
		return fault.Newf(fault.Conflict, "An assignment can have at most %d parts.", classroom.MaxParts)
	case is(classroom.ErrTooManyProblems):
		return fault.Newf(fault.Conflict, "A class can have at most %d private problems.", classroom.MaxProblems)
	case is(model.ErrTooMuchUploaded):
		return fault.Newf(fault.TooLarge, "The private problems and open proposals of a class's owner may have %d MiB of files in all. Delete one, or upload less.", model.MaxUploadedBytes>>20)
	case is(classroom.ErrTooManyVersions):
		return fault.Newf(fault.Conflict, "An answer can be handed in at most %d times.", classroom.MaxVersions)
	case is(classroom.ErrTooManyStaff):
		return fault.Newf(fault.Conflict, "A class can have at most %d co-teachers, assistants and open invitations.", classroom.MaxStaff)
	case is(classroom.ErrArchived):
		return ErrArchived
	case is(classroom.ErrAlreadyStaff):
		return fault.New(fault.Conflict, "You are on this class's staff already.")
	case is(classroom.ErrStudentJoiningStaff):
		return fault.New(fault.Conflict, "You are a student of this class, so you cannot be on its staff. Leave the class first.")
	case is(classroom.ErrMatchedAlready):
		return fault.New(fault.Conflict, "Your account is already matched to someone else on this class's roster, so this code was not used. If it is yours, tell your teacher.")
	case is(classroom.ErrMatchTaken):
		return fault.New(fault.Conflict, "The student or that entry has been matched meanwhile, or the entry was deleted. Nothing was changed.")
	case is(classroom.ErrNotCoTeacher):
		return fault.New(fault.Conflict, "A class can only be handed over to one of its co-teachers.")
	case is(classroom.ErrTeacherJoining):
		return fault.New(fault.Conflict, "You teach this class, so you cannot join it as a student.")
	case is(classroom.ErrRemoved):
		return fault.New(fault.Forbidden, "You were removed from this class. Only its teachers can let you back in.")
	case is(classroom.ErrNoParts):
		return fault.New(fault.Conflict, "Add a problem or a question before you publish the assignment.")
	case is(classroom.ErrLastPart):
		return fault.New(fault.Conflict, "A published assignment needs at least one part. Add another first, or delete the assignment.")
	case is(classroom.ErrTooManyLineComments):
		return fault.Newf(fault.Conflict, "A submission can have at most %d comments.", classroom.MaxLineComments)
	case is(classroom.ErrDuplicatePart):
		return fault.New(fault.Conflict, "That problem is already in this assignment.")
	case is(classroom.ErrNameTaken):
		return errNameTaken
	case is(classroom.ErrProblemChanged):
		return ErrStaleProblem
	case is(classroom.ErrProblemInUse):
		return fault.New(fault.Conflict, "This problem is part of an assignment. Remove it from there first.")
	}
	return err
}
