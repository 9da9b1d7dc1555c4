package suite

import (
	"context"

	"github.com/fore-judge/fore/sandbox"
)

// ModelResults has the reference do cases that call the target. It returns
// nothing if the problem has no reference.
func (e *Exam) ModelResults(ctx context.Context, cases []Case) ([]sandbox.CallResult, error) {
	if e.reference == nil {
		return nil, nil
	}
	s := sitting{Exam: e, effort: Quick}
	return s.consult(ctx, cases)
}
