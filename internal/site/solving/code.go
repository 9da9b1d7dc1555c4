package solving

import (
	"context"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

// maxEditWait is how long formatting waits for its turn.
const maxEditWait = 10 * time.Second

// CleanCode returns code as it is judged and stored. It fails with TooLarge.
func CleanCode(code string) (string, error) {
	code = plaintext.Tidy(code)
	if len(code) <= snippet.MaxFileBytes {
		code = gosource.Clean(code)
	}
	if len(code) > snippet.MaxBytes {
		return "", fault.Newf(fault.TooLarge, "The code is larger than %d KiB.", snippet.MaxBytes>>10)
	}
	return code, nil
}

// maxInputBytes bounds the standard input of a program that is run with no problem.
const maxInputBytes = 64 << 10

// CheckInput fails with TooLarge for more input than a program may be sent.
func CheckInput(stdin string) error {
	if len(stdin) > maxInputBytes {
		return fault.Newf(fault.TooLarge, "The input is larger than %d KiB.", maxInputBytes>>10)
	}
	return nil
}

// Format returns code as gofmt lays it out, or why it does not parse, to anyone. It fails with
// Unavailable when the judge is busy.
func (s *Service) Format(ctx context.Context, code string) (string, []snippet.Diagnostic, error) {
	// One at a time: formatting skips the queue, so source built to stall it could otherwise
	// hold every analysis process that grading needs.
	select {
	case s.editing <- struct{}{}:
		defer func() { <-s.editing }()
		return s.analyzer.Format(ctx, code)
	case <-ctx.Done():
		return "", nil, ctx.Err()
	case <-time.After(maxEditWait):
		return "", nil, fault.Busy(time.Second)
	}
}
