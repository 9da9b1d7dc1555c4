package kind

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/model"
)

// Shrinker is a Solution that can look for a smaller case than one that it has failed.
type Shrinker interface {
	// Shrink returns the result of the smallest case that it finds, as its one test. It has no test if
	// there is no smaller case, or the code does not fail the given one by itself.
	Shrink(ctx context.Context, attempt Attempt, request ShrinkRequest) (model.Result, error)
}

// ShrinkRequest names a failure.
type ShrinkRequest struct {
	// Case is that of the failed model.Test, and Verdict how it failed.
	Case    string
	Verdict model.Verdict
	// Budget is the time for the search, apart from compiling and the last run.
	Budget time.Duration
}
