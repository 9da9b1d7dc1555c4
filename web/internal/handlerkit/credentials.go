package handlerkit

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
)

// SignUp creates an account, within the limit on the caller's network.
func (k *Kit) SignUp(c echo.Context, name, password string) (model.User, error) {
	if err := k.take(k.Limits.signUp, k.Network(c)); err != nil {
		return model.User{}, err
	}
	return k.Accounts.Create(c.Request().Context(), name, password, false)
}

// LogIn checks a name and password, within the limits on guessing. Those count
// by network as well as by name, so that a stranger cannot lock a user out.
func (k *Kit) LogIn(c echo.Context, name, password string) (user model.User, err error) {
	if err := k.take(k.Limits.login, k.Network(c)); err != nil {
		return model.User{}, err
	}
	err = k.guess(k.Network(c)+" "+account.NameKey(name), func() error {
		user, err = k.Accounts.LogIn(c.Request().Context(), name, password)
		return err
	})
	return user, err
}

// ConfirmPassword checks the logged-in caller's password, within the limits on guessing.
func (k *Kit) ConfirmPassword(c echo.Context, password string) error {
	if err := k.take(k.Limits.login, k.Client(c)); err != nil {
		return err
	}
	return k.guess(k.Client(c), func() error {
		return k.Accounts.CheckPassword(c.Request().Context(), UserID(c), password)
	})
}

// guess pays before it checks, so that guesses sent all at once count too.
func (k *Kit) guess(key string, check func() error) error {
	if err := k.take(k.Limits.guess, key); err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	k.Limits.guess.limiter.Reset(key)
	return nil
}

// DeleteAccount deletes the logged-in caller's account, if password is theirs.
func (k *Kit) DeleteAccount(c echo.Context, password string) error {
	if err := k.ConfirmPassword(c, password); err != nil {
		return err
	}
	if err := k.Proposals.DeleteAuthor(c.Request().Context(), UserID(c)); err != nil {
		return err
	}
	k.clearCookie(c, sessionCookie)
	return nil
}
