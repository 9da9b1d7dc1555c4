package signin

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/openid"
	"github.com/fore-judge/fore/internal/base/seal"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
)

const (
	attemptLifetime = 30 * time.Minute
	// maxNext keeps the state within what providers accept in a URL.
	maxNext = 700
)

// Purpose is why someone is sent to the provider.
type Purpose int

// The purposes.
const (
	ToLogIn Purpose = iota
	// ToLink is for a user who has just given their password.
	ToLink
	// ToConfirm stands in for a password.
	ToConfirm
)

// An Attempt is one trip to the provider. It travels in the state, sealed for one browser, so any
// number can be under way, they outlast a restart, and the provider cannot read Next.
type Attempt struct {
	Purpose Purpose
	// UserID is who links or confirms.
	UserID int64
	// Next is the page to return to.
	Next string
}

// Started is an attempt that Begin has made.
type Started struct {
	Attempt
	Secrets openid.Secrets
	Expires int64
}

func stateUse(browser string) string { return "sign-in state of " + browser }

// Begin returns the provider's address for a browser to go to. It fails with Unavailable.
func (s *Service) Begin(ctx context.Context, browser string, attempt Attempt) (string, error) {
	secret, err := s.store.FormSecret(ctx)
	if err != nil {
		return "", err
	}
	if len(attempt.Next) > maxNext {
		attempt.Next = "/"
	}
	started := Started{attempt, openid.NewSecrets(), s.store.Now().Add(attemptLifetime).Unix()}
	state, err := seal.Close(secret, stateUse(browser), started)
	if err != nil {
		return "", err
	}
	address, err := s.provider.Begin(ctx, state, started.Secrets, attempt.Purpose == ToConfirm)
	return address, s.explain(ctx, err)
}

// Resume reads the state that a browser has brought back. It fails with Invalid if that is not this browser's.
func (s *Service) Resume(ctx context.Context, browser, state string) (Started, error) {
	secret, err := s.store.FormSecret(ctx)
	if err != nil {
		return Started{}, err
	}
	started, err := seal.Open[Started](secret, stateUse(browser), state)
	if errors.Is(err, seal.ErrBroken) {
		return Started{}, fault.New(fault.Invalid, "That sign-in did not begin in this browser, or cookies are turned off. Try again.")
	}
	return started, err
}

// An Answer is what the provider sent back with the state.
type Answer struct{ Code, Error string }

// Finish does what an attempt was for, and returns the user whom the provider vouches for. That is nil
// for a newcomer, who must now choose a name. The caller is whoever is logged in, or 0. It fails with
// Forbidden, Conflict or Unavailable, and has then changed nothing.
func (s *Service) Finish(ctx context.Context, browser string, callerID int64, started Started, answer Answer) (*model.User, error) {
	switch {
	case s.store.Now().Unix() > started.Expires:
		return nil, fault.New(fault.Forbidden, "That sign-in took too long. Try again.")
	case started.Purpose != ToLogIn && started.UserID != callerID:
		return nil, fault.New(fault.Forbidden, "Your login changed while you were away, so nothing was done.")
	}
	newcomer, err := s.ask(ctx, started, answer)
	if err != nil {
		return nil, err
	}
	if started.Purpose == ToLink {
		if err := s.link(ctx, callerID, newcomer.ProviderIdentity); err != nil {
			return nil, err
		}
	}
	user, err := s.store.SignInWith(ctx, newcomer.ProviderIdentity)
	unknown := errors.Is(err, model.ErrNotFound)
	switch {
	case err != nil && !unknown:
		return nil, err
	case started.Purpose != ToLogIn && user.ID != callerID:
		return nil, fault.Newf(fault.Forbidden, "That is not the %s account that is linked to this one.", s.Provider())
	case unknown:
		return nil, s.store.KeepNewcomer(ctx, account.Digest(browser), newcomer, attemptLifetime)
	}
	user, err = account.Active(user)
	return &user, err
}

func (s *Service) ask(ctx context.Context, started Started, answer Answer) (n model.Newcomer, err error) {
	switch answer.Error {
	case "":
	case "access_denied":
		return n, fault.Newf(fault.Forbidden, "The sign-in was cancelled, or %s did not allow it. Nothing was changed.", s.Provider())
	case "server_error", "temporarily_unavailable":
		return n, s.explain(ctx, openid.ErrUnavailable)
	default:
		return n, s.explain(ctx, errors.Join(openid.ErrRefused, errors.New(answer.Error[:min(len(answer.Error), 100)])))
	}
	person, err := s.provider.Finish(ctx, answer.Code, started.Secrets)
	if err != nil {
		return n, s.explain(ctx, err)
	}
	n.Issuer, n.Subject = s.config.Provider.Issuer, person.Subject
	// An address or a name that will not do is left empty.
	n.Address, _ = account.CleanAddress(person.Address)
	n.Name, _ = s.accounts.FreeName(ctx, person.Username)
	return n, nil
}

// explain words a provider's failure for the user, and logs its cause for the operator.
func (s *Service) explain(ctx context.Context, err error) error {
	if err == nil || ctx.Err() != nil {
		return err
	}
	s.log.WarnContext(ctx, "a sign-in through the provider failed", "issuer", s.config.Provider.Issuer, "error", err)
	const advice = "Nothing was changed. Try again, and tell whoever runs this site if it goes on."
	switch {
	case errors.Is(err, openid.ErrRefused):
		return fault.Newf(fault.Forbidden, "%s refused the sign-in. %s", s.Provider(), advice)
	case errors.Is(err, openid.ErrUntrusted):
		return fault.Newf(fault.Forbidden, "The answer from %s could not be verified. %s", s.Provider(), advice)
	}
	return fault.Newf(fault.Unavailable, "%s is not answering at the moment. %s", s.Provider(), advice)
}
