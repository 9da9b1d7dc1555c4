package mail

import (
	"context"
	"errors"
	"time"

	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/store"
)

const (
	// pollInterval is how often retries and unread notifications are looked for.
	pollInterval = 15 * time.Second
	firstRetry   = 15 * time.Second
	longestRetry = 15 * time.Minute
	// giveUpAfter outlasts a weekend.
	giveUpAfter = 4 * 24 * time.Hour
)

func (s *Service) wake() {
	select {
	case s.owed <- struct{}{}:
	default:
	}
}

// Run sends what is owed until ctx ends. It is for the one server that uses the database.
func (s *Service) Run(ctx context.Context) {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for ctx.Err() == nil {
		if err := s.Deliver(ctx); err != nil && ctx.Err() == nil {
			s.log.ErrorContext(ctx, "cannot work through the outbox", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-ticker.C:
		case <-s.owed:
		}
	}
}

// Deliver tries each mail that is due. The mail server's failures are not its errors.
func (s *Service) Deliver(ctx context.Context) error {
	now, backoff := s.store.Now(), store.Backoff{First: firstRetry, Most: longestRetry}
	if err := s.store.OweInboxMail(ctx, now.Add(-oldestNews), now.Add(-s.config.InboxDelay)); err != nil {
		return err
	}
	for {
		m, err := s.store.BeginMail(ctx, backoff)
		if errors.Is(err, model.ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		if reachable, err := s.try(ctx, m); err != nil {
			return err
		} else if !reachable {
			return s.store.DelayDueMail(ctx, backoff)
		}
	}
}

// try writes and sends one mail, and records how that went.
func (s *Service) try(ctx context.Context, m model.Mail) (reachable bool, err error) {
	letter, err := s.write(ctx, m)
	if err != nil {
		return false, err
	}
	var failure error
	if letter.Body != "" {
		letter.To = m.Address
		failure = s.config.Server.Send(ctx, letter.Message)
	}
	state := s.stateAfter(m, failure)
	if failure != nil && ctx.Err() == nil {
		s.log.WarnContext(ctx, "a mail was not sent", "kind", m.Kind, "user", m.UserID, "state", state, "error", failure)
	}
	// A mail that went out just before a shutdown must not go out again.
	ctx = context.WithoutCancel(ctx)
	if m.Kind == model.InboxMail && state != model.MailDelayed {
		err = s.store.EndInboxMail(ctx, m, state, letter.events, s.config.InboxInterval)
	} else {
		err = s.store.EndMail(ctx, m.ID, state)
	}
	return !errors.Is(failure, mailer.ErrUnreachable), err
}

func (s *Service) stateAfter(m model.Mail, failure error) model.MailState {
	switch {
	case failure == nil:
		return model.MailSent
	case errors.Is(failure, mailer.ErrRefused):
		return model.MailRefused
	case s.store.Now().Sub(m.CreatedAt) > giveUpAfter:
		return model.MailExpired
	}
	return model.MailDelayed
}
