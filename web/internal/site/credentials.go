package site

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/store"
)

// SignUp creates an account, within the limit on the caller's network.
func (s *Site) SignUp(c echo.Context, name, password string) (store.User, error) {
	if err := s.take(s.Limits.signUp, s.Network(c)); err != nil {
		return store.User{}, err
	}
	return s.Accounts.Create(c.Request().Context(), name, password, false)
}

// LogIn checks a name and password, within the limits on guessing. Those count
// by network as well as by name, so that a stranger cannot lock a user out.
func (s *Site) LogIn(c echo.Context, name, password string) (user store.User, err error) {
	if err := s.take(s.Limits.login, s.Network(c)); err != nil {
		return store.User{}, err
	}
	err = s.guess(s.Network(c)+" "+account.NameKey(name), func() error {
		user, err = s.Accounts.LogIn(c.Request().Context(), name, password)
		return err
	})
	return user, err
}

// ConfirmPassword checks the logged-in caller's password, within the limits on guessing.
func (s *Site) ConfirmPassword(c echo.Context, password string) error {
	if err := s.take(s.Limits.login, s.Client(c)); err != nil {
		return err
	}
	return s.guess(s.Client(c), func() error {
		return s.Accounts.CheckPassword(c.Request().Context(), UserID(c), password)
	})
}

// guess pays before it checks, so that guesses sent all at once count too.
func (s *Site) guess(key string, check func() error) error {
	if err := s.take(s.Limits.guess, key); err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	s.Limits.guess.limiter.Reset(key)
	return nil
}

// DeleteAccount deletes the logged-in caller's account, if password is theirs.
func (s *Site) DeleteAccount(c echo.Context, password string) error {
	if err := s.ConfirmPassword(c, password); err != nil {
		return err
	}
	if err := s.Proposals.DeleteAuthor(c.Request().Context(), UserID(c)); err != nil {
		return err
	}
	s.clearCookie(c, sessionCookie)
	return nil
}
