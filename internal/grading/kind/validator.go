package kind

import (
	"context"

	"github.com/fore-judge/fore/internal/lang/value"
)

// Validator is a Suite whose problem can say which inputs are valid.
type Validator interface {
	// BrokenRule returns the first rule under "valid" that one input breaks, as
	// it is written, or nothing. The arguments must have the target's types; a
	// program has one, its standard input.
	BrokenRule(ctx context.Context, args []value.Value) (string, error)
}
