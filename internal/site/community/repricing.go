package community

import (
	"fmt"
	"math"
	"strconv"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
)

// Repricing all of a problem's solvers holds up every other write. A user can
// cause it at will by withdrawing a record or changing a deciding vote, so they
// get only a few such changes, on problems with enough solvers for it to matter.
const (
	repricingsPerHour = 6
	manySolvers       = 200
)

// repricingCheck spends the user's allowance, and refuses as RateLimited once it is gone.
func (s *Service) repricingCheck(userID int64) model.RepricingCheck {
	return func(solvers int) error {
		if solvers < manySolvers {
			return nil
		}
		wait := s.repricings.Take(strconv.FormatInt(userID, 10), s.store.Now())
		if wait == 0 {
			return nil
		}
		return &fault.Error{
			Code:       fault.RateLimited,
			Message:    fmt.Sprintf("That would change every solver's points, as you have just done several times. Try again in %.0f min.", math.Ceil(wait.Minutes())),
			RetryAfter: wait,
		}
	}
}
