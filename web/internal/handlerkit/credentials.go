package handlerkit

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
)

// SignUp creates an account, within the limit on the caller's network. A refusal uses up no allowance.
func (k *Kit) SignUp(c echo.Context, name, password string) (user model.User, err error) {
	ctx, network := c.Request().Context(), k.Network(c)
	err = k.takeIfDone(k.Limits.signUp, network, func() error {
		return k.hashing.Do(ctx, network, func() error {
			user, err = k.SignIn.SignUp(ctx, name, password)
			return err
		})
	})
	return user, err
}

// LogIn checks a name and password, within the limits on guessing. Those count
// by network as well as by name, so that a stranger cannot lock a user out.
func (k *Kit) LogIn(c echo.Context, name, password string) (user model.User, err error) {
	err = k.guess(c, k.Network(c), account.NameKey(name), func() error {
		user, err = k.Accounts.LogIn(c.Request().Context(), name, password)
		return err
	})
	return user, err
}

// ConfirmPassword is RequirePassword, except that a caller who is Confirmed may give none.
func (k *Kit) ConfirmPassword(c echo.Context, password string) error {
	if password == "" {
		if confirmed, err := k.Confirmed(c); confirmed || err != nil {
			return err
		}
	}
	return k.RequirePassword(c, password)
}

// RequirePassword checks the logged-in caller's password, within the limits on guessing.
func (k *Kit) RequirePassword(c echo.Context, password string) error {
	return k.guess(c, k.Client(c), "", func() error {
		return k.Accounts.CheckPassword(c.Request().Context(), UserID(c), password)
	})
}

// guess pays for a wrong password before it checks, and is paid back for a right one. It does so in the
// guesser's turn, so that guesses sent all at once count, and a room's right passwords do not.
func (k *Kit) guess(c echo.Context, guesser, name string, check func() error) error {
	if err := k.take(k.Limits.login, guesser); err != nil {
		return err
	}
	return k.hashing.Do(c.Request().Context(), guesser, func() error {
		target := guesser + " " + name
		err := k.takeIfDone(k.Limits.failedLogin, guesser, func() error { return k.take(k.Limits.guess, target) })
		if err != nil {
			// Someone who hammers away must not use up their neighbours' logins.
			k.Limits.login.limiter.Refund(guesser, k.Now())
			return err
		}
		if err := check(); err != nil {
			return err
		}
		k.Limits.failedLogin.limiter.Refund(guesser, k.Now())
		k.Limits.guess.limiter.Reset(target)
		return nil
	})
}

// DeleteAccount deletes the logged-in caller's account, if ConfirmPassword allows.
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
