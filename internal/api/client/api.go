package client

import (
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/fore-judge/fore/internal/api/apiv1"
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
