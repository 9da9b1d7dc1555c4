package access

import (
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// ErrLogIn refuses a guest.
var ErrLogIn = fault.New(fault.Unauthorized, "You need to log in first.")

// RequireUser refuses a guest as Unauthorized.
func RequireUser(user *model.User) error {
	if user == nil {
		return ErrLogIn
	}
	return nil
}

// RequireModerator refuses a guest as Unauthorized, and anyone else but a moderator as Forbidden.
func RequireModerator(user *model.User) error {
	if user != nil && !user.Moderator {
		return fault.New(fault.Forbidden, "Only moderators can do that.")
	}
	return RequireUser(user)
}

// Explain words the store's refusals to show or vote on solutions, which are all Forbidden.
// It returns any other error as it is.
func Explain(err error) error {
	switch embargo, underEmbargo := errors.AsType[*classroom.EmbargoError](err); {
	case underEmbargo:
		return fault.Newf(fault.Forbidden,
			"This problem is in your assignment “%s”. Others' solutions and comments open once that has closed for the whole class.", embargo.Assignment)
	case errors.Is(err, model.ErrLocked):
		return fault.New(fault.Forbidden, "Solve this problem to see others' solutions.")
	case errors.Is(err, model.ErrOwnSolution):
		return fault.New(fault.Forbidden, "You cannot vote for your own solution.")
	}
	return err
}
