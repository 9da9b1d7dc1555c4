package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strconv"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
)

// LogIn trades a name and password for a new token.
func (c Client) LogIn(ctx context.Context, credentials apiv1.Credentials) (login apiv1.Login, err error) {
	if _, err = c.call(ctx, http.MethodPost, "/login", credentials, &login); err == nil && CheckToken(login.Token) != nil {
		err = c.notAJudge()
	}
	return login, err
}

// Me returns the token's owner.
func (c Client) Me(ctx context.Context) (apiv1.Me, error) {
	me, err := get[apiv1.Me](ctx, c, "/me")
	if err == nil && me.Name == "" {
		err = c.notAJudge()
	}
	return me, err
}

// RevokeToken makes the client's own token useless.
func (c Client) RevokeToken(ctx context.Context) error {
	_, err := c.call(ctx, http.MethodDelete, "/token", nil, nil)
	return err
}

// Problems lists the public problems.
func (c Client) Problems(ctx context.Context) ([]apiv1.ProblemSummary, error) {
	list, err := get[apiv1.Problems](ctx, c, "/problems")
	if err == nil && list.Problems == nil {
		err = c.notAJudge()
	}
	return list.Problems, err
}

// Assignments lists what the user has been set.
func (c Client) Assignments(ctx context.Context) (apiv1.Assignments, error) {
	return get[apiv1.Assignments](ctx, c, "/assignments")
}

// Workspace returns what it takes to work on a problem locally.
func (c Client) Workspace(ctx context.Context, slug string) (apiv1.Workspace, error) {
	w, err := get[apiv1.Workspace](ctx, c, "/problems/"+url.PathEscape(slug)+"/workspace")
	if err == nil && len(w.Tests) == 0 && w.Program == nil {
		err = c.notAJudge()
	}
	return w, err
}

// maxWaits is how often Submit asks about pending checks. The server holds each question for up to 20 seconds.
const maxWaits = 9

// Submit has code judged and recorded. Like judge run, it waits for the compiler to
// confirm an acceptance. If that wait fails, the first result stands: the submission is recorded anyway.
// If checks are pending, it tells passedSoFar before it waits.
func (c Client) Submit(ctx context.Context, slug, code string, passedSoFar func(model.Result)) (result model.Result, err error) {
	header, err := c.call(ctx, http.MethodPost, "/problems/"+url.PathEscape(slug)+"/submit", apiv1.Code{Code: &code}, &result)
	if err != nil {
		return result, err
	}
	if !result.Verdict.Valid() {
		return result, c.notAJudge()
	}
	// Only the number is taken from the address, which could name any host.
	id, notNumber := strconv.ParseUint(path.Base(header.Get("Location")), 10, 63)
	if notNumber == nil && result.Verdict == model.Accepted && !result.Confirmed {
		if result.Pending != "" {
			passedSoFar(result)
		}
		result = c.awaitConfirmation(ctx, id, result)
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
		if failed != nil || later.Result == nil || !later.Result.Verdict.Valid() {
			break
		}
		if result = *later.Result; result.Pending == "" {
			break
		}
	}
	return result
}

// CheckToken refuses what cannot be a token, such as a whole line pasted by mistake.
func CheckToken(token string) error {
	for _, r := range token {
		if r <= ' ' || r > '~' {
			return errors.New("a token has no spaces or special characters: copy it again from the site's settings")
		}
	}
	if token == "" {
		return errors.New("the token is empty")
	}
	return nil
}
