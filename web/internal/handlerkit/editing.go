package handlerkit

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/lang/golf"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

// maxEditWait is how long scoring or formatting waits for its turn.
const maxEditWait = 10 * time.Second

// Score returns code's golf scores, or why it does not parse.
func (k *Kit) Score(c echo.Context, code string) (golf.Score, []snippet.Diagnostic, error) {
	return edit(k, c, code, k.Frontend.Score)
}

// Format returns code as gofmt lays it out, or why it does not parse.
func (k *Kit) Format(c echo.Context, code string) (string, []snippet.Diagnostic, error) {
	return edit(k, c, code, k.Frontend.Format)
}

// edit runs one tool at a time. Tools skip the queue, so source built to stall
// them could otherwise hold every analysis process that grading needs.
func edit[T any](k *Kit, c echo.Context, code string, tool func(context.Context, string) (T, []snippet.Diagnostic, error)) (none T, _ []snippet.Diagnostic, err error) {
	ctx := c.Request().Context()
	if code, err = k.admitCode(c, k.Limits.Edit, code); err != nil {
		return none, nil, err
	}
	select {
	case k.editing <- struct{}{}:
		defer func() { <-k.editing }()
		return tool(ctx, code)
	case <-ctx.Done():
		return none, nil, ctx.Err()
	case <-time.After(maxEditWait):
		return none, nil, &fault.Error{Code: fault.Unavailable, Message: "The judge is busy. Try again in a moment.", RetryAfter: time.Second}
	}
}
