package calls

import (
	"context"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/sandbox"
)

// ReferenceResults has the reference do cases that call the target. It returns
// nothing if the problem has no reference.
func (e *Suite) ReferenceResults(ctx context.Context, cases []Case) ([]sandbox.CallResult, error) {
	if e.reference == nil {
		return nil, nil
	}
	s := Author{Suite: e, effort: kind.Quick}
	return s.consult(ctx, cases)
}
