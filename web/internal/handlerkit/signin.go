package handlerkit

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/signin"
)

// FinishSignIn takes the provider's answer, within the limit on logins.
func (k *Kit) FinishSignIn(c echo.Context, started signin.Started, answer signin.Answer) (*model.User, error) {
	if err := k.take(k.Limits.login, k.Network(c)); err != nil {
		return nil, err
	}
	return k.SignIn.Finish(c.Request().Context(), k.Browser(c), UserID(c), started, answer)
}

// Enrol makes an account for the browser's newcomer, within the limit on sign-ups.
func (k *Kit) Enrol(c echo.Context, name string) (user model.User, err error) {
	err = k.takeIfDone(k.Limits.signUp, k.Network(c), func() error {
		user, err = k.SignIn.Enrol(c.Request().Context(), k.Browser(c), name)
		return err
	})
	return user, err
}

// StartConfirmedSession is StartSession for a user whom the provider has just vouched for.
func (k *Kit) StartConfirmedSession(c echo.Context, user model.User) error {
	secret, err := k.startSession(c, user)
	if err != nil {
		return err
	}
	return k.Accounts.ConfirmSession(c.Request().Context(), secret)
}

// Confirmed reports whether the provider has vouched for the caller so lately that they need give no password.
func (k *Kit) Confirmed(c echo.Context) (bool, error) {
	return k.Accounts.SessionConfirmed(c.Request().Context(), UserID(c), k.cookie(c, sessionCookie))
}
