package handlerkit

import (
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/account"
)

const (
	userKey       = "user"
	sessionCookie = "fore_session"
)

// User returns the caller, or nil for a guest. Behind RequireUser it is never nil.
func User(c echo.Context) *model.User {
	user, _ := c.Get(userKey).(*model.User)
	return user
}

// UserID returns the caller's ID, or 0 for a guest.
func UserID(c echo.Context) int64 {
	if user := User(c); user != nil {
		return user.ID
	}
	return 0
}

// RequireUser is middleware that turns guests away: to the login page, or with a 401.
func RequireUser(next echo.HandlerFunc) echo.HandlerFunc { return require(access.RequireUser, next) }

// RequireModerator is middleware that admits only moderators.
func RequireModerator(next echo.HandlerFunc) echo.HandlerFunc {
	return require(access.RequireModerator, next)
}

func require(rule func(*model.User) error, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := rule(User(c)); err != nil {
			return err
		}
		return next(c)
	}
}

// BearerToken returns the API token that the request carries, if it does.
func BearerToken(c echo.Context) (string, bool) {
	scheme, token, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " ")
	return strings.TrimSpace(token), strings.EqualFold(scheme, "Bearer")
}

func (k *Kit) identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := k.findCaller(c); err != nil {
			return err
		}
		return next(c)
	}
}

// findCaller sets User. A bad token is refused, so that a script learns of it;
// an expired session just leaves a guest.
func (k *Kit) findCaller(c echo.Context) error {
	if token, ok := BearerToken(c); ok {
		user, err := k.Accounts.TokenUser(c.Request().Context(), token)
		if err == nil {
			c.Set(userKey, &user)
		}
		return err
	}
	if secret := k.cookie(c, sessionCookie); secret != "" {
		return k.resumeSession(c, secret)
	}
	return nil
}

func (k *Kit) resumeSession(c echo.Context, secret string) error {
	user, renewed, err := k.Accounts.ResumeSession(c.Request().Context(), secret)
	if fault.Is(err, fault.Unauthorized) {
		k.clearCookie(c, sessionCookie)
		return nil
	} else if err != nil {
		return err
	}
	c.Set(userKey, &user)
	if renewed {
		k.setCookie(c, sessionCookie, secret, account.SessionLifetime)
	}
	return nil
}

// StartSession logs the browser in as user, in place of whoever it was.
func (k *Kit) StartSession(c echo.Context, user model.User) error {
	_, err := k.startSession(c, user)
	return err
}

func (k *Kit) startSession(c echo.Context, user model.User) (secret string, err error) {
	if err := k.forgetSession(c); err != nil {
		return "", err
	}
	if secret, err = k.Accounts.StartSession(c.Request().Context(), user.ID); err != nil {
		return "", err
	}
	k.setCookie(c, sessionCookie, secret, account.SessionLifetime)
	return secret, nil
}

// EndSession logs the browser out.
func (k *Kit) EndSession(c echo.Context) error {
	k.clearCookie(c, sessionCookie)
	return k.forgetSession(c)
}

func (k *Kit) forgetSession(c echo.Context) error {
	if secret := k.cookie(c, sessionCookie); secret != "" {
		return k.Accounts.EndSession(c.Request().Context(), secret)
	}
	return nil
}
