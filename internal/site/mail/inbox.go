package mail

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/mailer"
	"github.com/fore-judge/fore/internal/base/seal"
	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/inbox"
)

const (
	// oldestNews is how long an event that its user may not see yet is worth a mail.
	oldestNews = 30 * 24 * time.Hour
	// maxListed is how many notifications a mail spells out, and maxCounted how many it looks at.
	maxListed  = 20
	maxCounted = 2000

	unsubscribeUse = "unsubscribe"
)

// A subscriber is whom an unsubscribe link is for.
type subscriber struct {
	UserID  int64
	Address string
}

// inboxLetter takes its words and its rules of who may see what from the inbox, so it knows no kind of notification.
func (s *Service) inboxLetter(ctx context.Context, m model.Mail, user model.User) (letter, error) {
	news, err := s.news(ctx, user.ID)
	if err != nil || len(news) == 0 {
		return letter{}, err
	}
	secret, err := s.store.FormSecret(ctx)
	if err != nil {
		return letter{}, err
	}
	token, err := seal.Close(secret, unsubscribeUse, subscriber{user.ID, m.Address})
	if err != nil {
		return letter{}, err
	}
	subject, unsubscribe := news[0].Summary, s.publicURL+UnsubscribePath+token
	if len(news) > 1 {
		subject = words.Count(len(news), "new notification") + " on Fore"
	}
	var paragraphs []string
	for _, item := range news[:min(len(news), maxListed)] {
		paragraphs = append(paragraphs, fmt.Sprintf("%s\n%s/inbox/%d", mailer.Line(item.Summary), s.publicURL, item.ID))
	}
	if len(news) > maxListed {
		paragraphs = append(paragraphs, fmt.Sprintf("Your inbox has %d more:\n%s/inbox", len(news)-maxListed, s.publicURL))
	}
	l := newLetter(user, subject, append(paragraphs, "To get no more mail about your inbox:\n"+unsubscribe)...)
	l.Unsubscribe = unsubscribe
	for _, item := range news {
		l.events = append(l.events, item.EventIDs...)
	}
	return l, nil
}

// news returns the unread notifications that hold something that no mail has told of.
func (s *Service) news(ctx context.Context, userID int64) ([]inbox.Item, error) {
	unmailed, err := s.store.UnmailedEvents(ctx, userID, s.store.Now().Add(-oldestNews))
	if err != nil {
		return nil, err
	}
	unread, err := s.inbox.List(ctx, userID, true, model.Page{Number: 1, Size: maxCounted})
	return slices.DeleteFunc(unread.Items, func(item inbox.Item) bool {
		return !slices.ContainsFunc(item.EventIDs, func(id int64) bool { return slices.Contains(unmailed, id) })
	}), err
}

// SetInboxMail says whether a user wants mail about their inbox.
func (s *Service) SetInboxMail(ctx context.Context, userID int64, wanted bool) error {
	return s.store.SetInboxMail(ctx, userID, wanted)
}

// Subscriber returns the user and the address that an unsubscribe link is for. Whoever holds its token
// may ask, and may turn that user's inbox mail off. It fails with NotFound.
func (s *Service) Subscriber(ctx context.Context, token string) (userID int64, address string, err error) {
	secret, err := s.store.FormSecret(ctx)
	if err != nil {
		return 0, "", err
	}
	who, err := seal.Open[subscriber](secret, unsubscribeUse, token)
	if err != nil {
		return 0, "", fault.New(fault.NotFound, "This link is not complete. You can also turn mail off in your settings.")
	}
	present, err := s.store.VerifiedAddress(ctx, who.UserID)
	if errors.Is(err, model.ErrNotFound) || err == nil && model.AddressKey(present.Address) != model.AddressKey(who.Address) {
		return 0, "", fault.New(fault.NotFound, "This address no longer gets that account's mail.")
	}
	return who.UserID, who.Address, err
}
