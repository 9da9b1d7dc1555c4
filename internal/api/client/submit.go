package client

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"time"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
)

// maxWaits is how often Submit asks about pending checks. The server holds each question for up to 20 seconds.
const maxWaits = 9

// retryPause follows a question about a quick rejection that got no answer, as while the server restarts.
const retryPause = 2 * time.Second

// Submit has code judged and recorded. Like judge run, it waits for the compiler to
// have its word, and first tells soFar of a quick rejection, or of an acceptance with checks pending.
// If that wait fails, an acceptance stands, as it does on the server. A quick rejection is no verdict, and gives an error.
func (c Client) Submit(ctx context.Context, slug, code string, soFar func(model.Result)) (result model.Result, err error) {
	header, err := c.call(ctx, http.MethodPost, "/problems/"+url.PathEscape(slug)+"/submit?quick=true", apiv1.Code{Code: &code}, &result)
	if err != nil {
		return result, err
	}
	if !result.Verdict.Valid() {
		return result, c.notAJudge()
	}
	// Only the number is taken from the address, which could name any host.
	id, notNumber := strconv.ParseUint(path.Base(header.Get("Location")), 10, 63)
	if notNumber == nil && (result.Checking || result.Verdict == model.Accepted && !result.Confirmed) {
		if result.Checking || result.Pending != "" {
			soFar(result)
		}
		result = c.awaitConfirmation(ctx, id, result)
	}
	if result.Checking {
		return result, cmp.Or(ctx.Err(), fmt.Errorf("the compiler's verdict has not come from %s yet: the submission is stored, and the problem's page will have it", c.Server))
	}
	if notNumber == nil && result.Shrinkable() {
		// If the server is too busy for this, the case that failed first will do.
		var smallest model.Result
		if _, err := c.call(ctx, http.MethodPost, fmt.Sprintf("/submissions/%d/shrink", id), nil, &smallest); err == nil && smallest.Verdict == result.Verdict {
			result = smallest
		}
	}
	return result, nil
}

// awaitConfirmation returns the latest result of a submission that it could get.
func (c Client) awaitConfirmation(ctx context.Context, id uint64, result model.Result) model.Result {
	for range maxWaits {
		later, failed := get[apiv1.Submission](ctx, c, fmt.Sprintf("/submissions/%d?wait=true", id))
		if failed != nil && result.Checking {
			select {
			case <-time.After(retryPause):
				continue
			case <-ctx.Done():
			}
		}
		if failed != nil || later.Result == nil || !later.Result.Verdict.Valid() {
			break
		}
		if result = *later.Result; result.Pending == "" && !result.Checking {
			break
		}
	}
	return result
}
