package kind

import (
	"context"

	"github.com/fore-judge/fore/internal/model"
)

// Challengeable is a Solution that can be held to inputs which users add to its problem. Its methods
// ask the compiled reference, so the compiler must be ready. docs/challenges.md gives the rules.
type Challengeable interface {
	// Challenge tries an input as it was typed, on the compiled code.
	Challenge(ctx context.Context, typed string) (model.Trial, error)
	// Meet tries an added case on the compiled code.
	Meet(ctx context.Context, added model.AddedCase) (model.CaseOutcome, error)
	// Glance runs all the cases in one go, and reports whether none gave cause for doubt. It decides nothing.
	Glance(ctx context.Context, attempt Attempt, added []model.AddedCase) (passed bool, err error)
}
