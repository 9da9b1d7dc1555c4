// Package inbox tells users what concerns them. The store writes each event in the transaction that
// causes it, and hands over only those that the reader may see. This package groups and words them.
package inbox

import (
	"context"
	"errors"
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/store"
)

// Service serves inboxes. Each method acts on the inbox of the user whom it is given, and only that
// user may call it. It refuses nothing unless it says so.
type Service struct {
	store    *store.Store
	problems lookup.Problems
}

// New returns a service over a site's data.
func New(db *store.Store, public *catalog.Catalog) *Service {
	return &Service{db, lookup.New(db, public)}
}

// Item is a notification as it is shown.
type Item struct {
	model.Notification
	// Summary is a sentence, and Excerpt is any text that it is about. Both are plain.
	Summary, Excerpt string
	// EarlierComments is how many precede its comment in the thread.
	EarlierComments int
}

func (s *Service) notifications(ctx context.Context, userID int64, filter model.EventFilter) ([]model.Notification, error) {
	events, err := s.store.Events(ctx, userID, filter)
	return model.GroupEvents(events), err
}

// Unread counts the notifications that the user has yet to read.
func (s *Service) Unread(ctx context.Context, userID int64) (int, error) {
	unread, err := s.notifications(ctx, userID, model.EventFilter{UnreadOnly: true})
	return len(unread), err
}

// List returns a page of all notifications, or of the unread ones, newest first.
func (s *Service) List(ctx context.Context, userID int64, unreadOnly bool, page model.Page) (model.List[Item], error) {
	return model.Fetch(page, func(offset, limit int) ([]Item, error) {
		all, err := s.notifications(ctx, userID, model.EventFilter{UnreadOnly: unreadOnly})
		if err != nil {
			return nil, err
		}
		return s.describe(ctx, all[min(offset, len(all)):min(offset+limit, len(all))])
	})
}

// Export returns every notification that the user may see, muted or not, newest first.
func (s *Service) Export(ctx context.Context, userID int64) ([]Item, error) {
	all, err := s.notifications(ctx, userID, model.EventFilter{MutedToo: true})
	if err != nil {
		return nil, err
	}
	return s.describe(ctx, all)
}

// Open marks as read the notification that holds an event, and returns it. It fails with
// model.ErrNotFound if List would not show that.
func (s *Service) Open(ctx context.Context, userID, eventID int64) (Item, error) {
	all, err := s.notifications(ctx, userID, model.EventFilter{})
	if err != nil {
		return Item{}, err
	}
	at := slices.IndexFunc(all, func(n model.Notification) bool { return slices.Contains(n.EventIDs, eventID) })
	if at < 0 {
		return Item{}, model.ErrNotFound
	}
	items, err := s.describe(ctx, all[at:at+1])
	if err != nil {
		return Item{}, err
	}
	if !all[at].Unread() {
		return items[0], nil
	}
	return items[0], s.store.MarkEventsRead(ctx, userID, all[at].EventIDs)
}

// MarkRead marks the events up to one that the user was shown. Later ones stay unread, and so do
// those that the user may not see yet.
func (s *Service) MarkRead(ctx context.Context, userID, through int64) error {
	events, err := s.store.Events(ctx, userID, model.EventFilter{UnreadOnly: true})
	if err != nil {
		return err
	}
	var ids []int64
	for _, e := range events {
		if e.ID <= through {
			ids = append(ids, e.ID)
		}
	}
	return s.store.MarkEventsRead(ctx, userID, ids)
}

// Muted lists the kinds that the user does not want to hear of.
func (s *Service) Muted(ctx context.Context, userID int64) ([]model.EventKind, error) {
	return s.store.MutedEvents(ctx, userID)
}

// Mute mutes each kind that maps to true, and unmutes each that maps to false.
func (s *Service) Mute(ctx context.Context, userID int64, muted map[model.EventKind]bool) error {
	return s.store.MuteEvents(ctx, userID, muted)
}

func (s *Service) describe(ctx context.Context, notifications []model.Notification) (items []Item, err error) {
	for _, n := range notifications {
		item := Item{Notification: n, Excerpt: excerpt(n.Text)}
		if n.Problem != "" {
			// The store has checked that the reader may see it. One that has just gone keeps its slug for a title.
			item.Title = n.Problem
			if problem, err := s.problems.Find(ctx, n.Problem); err == nil {
				item.Title = problem.Title
			} else if !errors.Is(err, model.ErrNotFound) {
				return nil, err
			}
		}
		if n.CommentID != 0 {
			thread := model.Thread{Problem: n.Problem, SolutionID: n.SubmissionID}
			if item.EarlierComments, err = s.store.CommentsBefore(ctx, thread, n.CommentID); err != nil {
				return nil, err
			}
		}
		item.Summary = summary(item.Notification)
		items = append(items, item)
	}
	return items, nil
}
