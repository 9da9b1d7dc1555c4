// Package mail holds the rules for users' e-mail addresses and for what is sent to them. A request
// only records that a mail is owed, and Run sends it, so nobody waits for the mail server.
package mail

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/site/inbox"
	"github.com/fore-judge/fore/internal/site/signin"
	"github.com/fore-judge/fore/store"
)

// Where on the site mailed links lead, before their secret.
const (
	VerifyPath      = "/verify/"
	UnsubscribePath = "/unsubscribe/"
)

// Config holds an operator's choices. The zero value is a site without mail.
type Config struct {
	Server mailer.Server
	// InboxDelay is the time that a user has to read a notification before it is mailed, and
	// InboxInterval is the least time between two such mails.
	InboxDelay, InboxInterval time.Duration
}

// Service looks after mail. A method that takes a userID acts for that user, whom the caller has
// identified. Only Enabled and Settings may be called on a site without mail.
type Service struct {
	config    Config
	publicURL string
	store     *store.Store
	inbox     *inbox.Service
	signIn    *signin.Service
	log       *slog.Logger
	// owed wakes Run.
	owed chan struct{}
}

// New returns a service whose links lead to publicURL.
func New(config Config, publicURL string, db *store.Store, notifications *inbox.Service, signIn *signin.Service, log *slog.Logger) *Service {
	return &Service{config, publicURL, db, notifications, signIn, log, make(chan struct{}, 1)}
}

// Enabled reports whether the site has a mail server.
func (s *Service) Enabled() bool { return s.config.Server.Addr != "" }

// Settings returns a user's addresses and choices.
func (s *Service) Settings(ctx context.Context, userID int64) (model.MailSettings, error) {
	return s.store.MailSettings(ctx, userID)
}

// Propose mails a link that makes an address the user's. They must have just proved who they are, unless
// it is the address that they proposed last. It fails with Invalid, or Conflict if it is already theirs.
// Whether another account has it is told only to whoever opens the link.
func (s *Service) Propose(ctx context.Context, userID int64, address string) error {
	address, err := account.CleanAddress(address)
	if err != nil {
		return err
	}
	if settings, err := s.Settings(ctx, userID); err != nil {
		return err
	} else if model.AddressKey(settings.Verified) == model.AddressKey(address) {
		return fault.New(fault.Conflict, "That is already your address.")
	}
	defer s.wake()
	return s.store.ProposeAddress(ctx, userID, address)
}

// Cancel forgets the address that a user has yet to verify.
func (s *Service) Cancel(ctx context.Context, userID int64) error {
	return s.store.DropUnverifiedAddress(ctx, userID)
}

// Remove forgets a user's verified address.
func (s *Service) Remove(ctx context.Context, userID int64) error {
	defer s.wake()
	return s.store.RemoveAddress(ctx, userID)
}

// ToVerify returns the address that a link would verify. The link must be the user's own, or anyone
// could claim an address by getting its owner to click. It fails with NotFound.
func (s *Service) ToVerify(ctx context.Context, userID int64, secret string) (string, error) {
	address, err := s.store.AddressToVerify(ctx, userID, account.Digest(secret))
	return address, explainVerify(err)
}

// Verify spends a link, and returns its address. It fails as ToVerify does, or with Conflict.
func (s *Service) Verify(ctx context.Context, userID int64, secret string) (string, error) {
	defer s.wake()
	address, err := s.store.VerifyAddress(ctx, userID, account.Digest(secret))
	return address, explainVerify(err)
}

func explainVerify(err error) error {
	switch {
	case errors.Is(err, model.ErrNotFound):
		return fault.New(fault.NotFound, "This link has expired, has been used, or is for another account. Your settings show your address, and can send a new link.")
	case errors.Is(err, store.ErrAddressTaken):
		return fault.New(fault.Conflict, "Another account has this address. Remove it there first. If you have lost that account's password, you can reset it by mail.")
	}
	return err
}

// RequestReset mails a reset link to an address if an account has verified it, and does not say whether
// one has. Anyone may ask. It fails with Invalid.
func (s *Service) RequestReset(ctx context.Context, address string) error {
	address, err := account.CleanAddress(address)
	if err != nil {
		return err
	}
	defer s.wake()
	return s.store.OweResetMail(ctx, address)
}
