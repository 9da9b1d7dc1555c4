package kind

import (
	"context"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/internal/lang/literal"
	"github.com/fore-judge/fore/internal/lang/value"
	"github.com/fore-judge/fore/internal/model"
)

// Callable is what a solver may call on arguments that they type. A whole program is called main,
// takes its input and gives its output. The zero Callable takes no arguments at all.
type Callable struct {
	Name      string
	Signature value.Signature
}

// Read reads typed or pasted calls, each of which may have a mistake of its own. It fails with a
// fault error if there is nothing to call, or the text is beyond the limits.
func (c Callable) Read(text string) ([]literal.Call, error) {
	switch {
	case strings.TrimSpace(text) == "":
		return nil, nil
	case c.Name == "":
		return nil, fault.New(fault.Invalid, "This problem's tests do not call one function with plain values, so it takes no typed arguments.")
	case len(text) > model.MaxArgsBytes:
		return nil, fault.Newf(fault.TooLarge, "The arguments are larger than %d KiB.", model.MaxArgsBytes>>10)
	}
	calls := literal.Calls(gosource.Clean(plaintext.Tidy(text)), c.Name, c.Signature)
	if len(calls) > model.MaxOwnTests {
		return nil, fault.Newf(fault.TooLarge, "There are %d calls, and the limit is %d.", len(calls), model.MaxOwnTests)
	}
	return calls, nil
}

// Check is Read for a caller who wants the first mistake as an error.
func (c Callable) Check(text string) error {
	calls, err := c.Read(text)
	for _, call := range calls {
		if call.Mistake != nil {
			return fault.Newf(fault.Invalid, "In the arguments, %s.", call.Mistake)
		}
	}
	return err
}

// OwnTester is a Solution that can be run on typed arguments.
type OwnTester interface {
	// TryOwn runs the calls in args, apart from the problem's tests. Only with answer does it ask the
	// author's code about them. sure is false if a test failed or stopped, which the compiler should confirm.
	TryOwn(ctx context.Context, attempt Attempt, args string, answer bool) (tests []model.Test, sure bool, err error)
}
