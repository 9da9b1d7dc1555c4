package mail

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
)

// How long links work, from when they are sent. The letters say the same in words.
const (
	verifyLifetime = 24 * time.Hour
	resetLifetime  = time.Hour
)

// A letter is a mail's text. It is empty if there is nothing left to say.
type letter struct {
	mailer.Message
	// events are those that it tells of.
	events []int64
}

func newLetter(user model.User, subject string, paragraphs ...string) letter {
	return letter{Message: mailer.Message{Subject: subject, Body: "Hello " + user.Name + ",\n\n" + strings.Join(paragraphs, "\n\n") + "\n"}}
}

// write words a mail as things stand now, which may be days after it became owed.
func (s *Service) write(ctx context.Context, m model.Mail) (letter, error) {
	user, err := s.store.User(ctx, m.UserID)
	if errors.Is(err, model.ErrNotFound) || user.Suspended {
		return letter{}, nil
	} else if err != nil {
		return letter{}, err
	}
	settings, err := s.Settings(ctx, user.ID)
	switch {
	case err != nil:
		return letter{}, err
	case m.Kind == model.VerifyMail && m.Address == settings.Unverified:
		return s.verifyLetter(ctx, m, user)
	case m.Kind == model.ResetMail && m.Address == settings.Verified:
		return s.resetLetter(ctx, m, user)
	case m.Kind == model.InboxMail && m.Address == settings.Verified && settings.WantsInbox:
		return s.inboxLetter(ctx, m, user)
	case m.Kind == model.ChangedMail:
		return newLetter(user, "Your address on Fore has changed",
			"This is no longer the address of your account at "+s.publicURL+".",
			"If that was not your doing, change your password, or ask a moderator for a reset link."), nil
	}
	return letter{}, nil
}

func (s *Service) verifyLetter(ctx context.Context, m model.Mail, user model.User) (letter, error) {
	link, err := s.newLink(ctx, m, VerifyPath, verifyLifetime)
	return newLetter(user, "Verify your address on Fore",
		"To make this the address of your account, open this link within a day:", link,
		"If that account is not yours, ignore this mail."), err
}

// resetLetter has no link for an account that only the provider opens, which an address must not override.
func (s *Service) resetLetter(ctx context.Context, m model.Mail, user model.User) (letter, error) {
	const ignore = "If you did not ask for this, ignore this mail. Nothing has changed."
	hash, err := s.store.PasswordHash(ctx, user.ID)
	if err != nil {
		return letter{}, err
	}
	if linked, err := s.signIn.Linked(ctx, user.ID); err != nil {
		return letter{}, err
	} else if hash == "" && linked != nil {
		return newLetter(user, "How to log in to Fore",
			"Your account has no password to reset. Sign in with "+s.signIn.Provider()+" here:", s.publicURL+"/login", ignore), nil
	}
	link, err := s.newLink(ctx, m, account.ResetPath, resetLifetime)
	return newLetter(user, "Reset your password on Fore", "To choose a new password, open this link within an hour:", link, ignore), err
}

func (s *Service) newLink(ctx context.Context, m model.Mail, path string, lifetime time.Duration) (string, error) {
	secret := rand.Text()
	return s.publicURL + path + secret, s.store.CreateMailedLink(ctx, m, account.Digest(secret), lifetime)
}
