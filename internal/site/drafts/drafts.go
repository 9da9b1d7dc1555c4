// Package drafts keeps the code and written answers that users have typed, so that these follow them
// from one device to another. A draft is read by its author alone.
package drafts

import (
	"context"
	"crypto/rand"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/store"
)

const (
	maxBaseBytes = 64
	maxRevision  = 1_000_000_000
)

var idPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`) })

// Service holds the rules of drafts. A nil user is a guest, who is refused as Unauthorized.
type Service struct {
	store    *store.Store
	problems lookup.Problems
}

// New returns the service over a site's data.
func New(db *store.Store, problems *catalog.Catalog) *Service {
	return &Service{store: db, problems: lookup.New(db, problems)}
}

// List returns the user's own drafts of a subject, newest first.
func (s *Service) List(ctx context.Context, user *model.User, subject model.DraftSubject) ([]model.Draft, error) {
	if err := access.RequireUser(user); err != nil {
		return nil, err
	}
	return s.store.Drafts(ctx, user.ID, subject)
}

// Fill adds the user's drafts to a sheet. A guest has none, and is not refused.
func (s *Service) Fill(ctx context.Context, user *model.User, sheet model.DraftSheet) (_ model.DraftSheet, err error) {
	if slug, subject := problemOf(sheet.Subject); subject != nil {
		if slug, err = s.store.FirstSlug(ctx, slug); err != nil {
			return sheet, err
		}
		sheet.Shelf = subject(slug)
	}
	if user != nil {
		sheet.Drafts, err = s.List(ctx, user, sheet.Subject)
	}
	return sheet, err
}

// Save adds one of the user's own drafts, or brings it up to date. It fails with Invalid, TooLarge,
// or Conflict when open drafts fill a limit. A problem or question that the user cannot see is not found.
func (s *Service) Save(ctx context.Context, user *model.User, draft model.Draft) error {
	return s.save(ctx, user, draft.Subject, draft)
}

// Keep is Save for text that came in a form, from a page without scripts. The text becomes the open
// draft unless it is what is stored, and the drafts that the page knew of are closed. It returns the
// sheet as it then is.
func (s *Service) Keep(ctx context.Context, user *model.User, sheet model.DraftSheet, stamp model.DraftStamp, text string) (model.DraftSheet, error) {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	holdsText := func(d model.Draft) bool { return d.IsOpen() && d.Base == sheet.Base && model.SameText(d.Text, text) }
	stored := model.SameText(text, sheet.Stored)
	var changes []model.Draft
	for _, d := range sheet.Drafts {
		if stamp.Knew(d) && (stored || !holdsText(d)) {
			d.Closed = d.Revision
			changes = append(changes, d)
		}
	}
	if !stored && !slices.ContainsFunc(sheet.Drafts, holdsText) {
		changes = append(changes, model.Draft{ID: rand.Text(), Subject: sheet.Subject, Text: text, Base: sheet.Base, Revision: 1})
	}
	if err := s.save(ctx, user, sheet.Subject, changes...); err != nil {
		return sheet, err
	}
	return s.Fill(ctx, user, sheet)
}

func (s *Service) save(ctx context.Context, user *model.User, subject model.DraftSubject, drafts ...model.Draft) error {
	if err := access.RequireUser(user); err != nil || len(drafts) == 0 {
		return err
	}
	subject, err := s.find(ctx, user, subject)
	if err != nil {
		return err
	}
	for i, draft := range drafts {
		if err := check(draft); err != nil {
			return err
		}
		drafts[i].Subject = subject
	}
	err = s.store.SaveDrafts(ctx, user.ID, drafts...)
	if errors.Is(err, model.ErrNoRoomForDraft) {
		return fault.Newf(fault.Conflict, "The server keeps %d open drafts of one text, and %d drafts or %d MiB in all. Send some, or choose between them.",
			model.MaxDraftsPerSubject, model.MaxDraftsPerUser, model.MaxDraftBytesInAll>>20)
	}
	return err
}

// find returns a subject as it is stored, if the user may write on it.
func (s *Service) find(ctx context.Context, user *model.User, subject model.DraftSubject) (model.DraftSubject, error) {
	if slug, ofProblem := problemOf(subject); ofProblem != nil {
		problem, err := s.problems.FindFor(ctx, user, slug)
		if err != nil {
			return "", err
		}
		return ofProblem(problem.Slug), nil
	}
	if id, ok := subject.Part(); ok {
		asked, err := s.store.IsAsked(ctx, user.ID, id)
		if err == nil && !asked {
			err = model.ErrNotFound
		}
		return subject, err
	}
	if subject != model.ScratchpadCode && subject != model.ScratchpadInput {
		return "", fault.Newf(fault.Invalid, "A subject is problem/SLUG, tests/SLUG, answer/PART, scratchpad or scratchpad/input, and %.60q is not.", subject)
	}
	return subject, nil
}

// problemOf returns the slug in a subject, with what makes such a subject of a slug. That is nil if it names no problem.
func problemOf(subject model.DraftSubject) (string, func(slug string) model.DraftSubject) {
	if slug, ok := subject.Problem(); ok {
		return slug, model.CodeSubject
	}
	if slug, ok := subject.Tests(); ok {
		return slug, model.TestsSubject
	}
	return "", nil
}

func check(d model.Draft) error {
	switch {
	case len(d.Text) > model.MaxDraftBytes:
		return fault.Newf(fault.TooLarge, "The draft is larger than %d KiB.", model.MaxDraftBytes>>10)
	case !idPattern().MatchString(d.ID):
		return fault.New(fault.Invalid, "A draft's ID is 1 to 64 letters, digits, hyphens and underscores.")
	case len(d.Base) > maxBaseBytes:
		return fault.Newf(fault.Invalid, `"base" is longer than %d bytes.`, maxBaseBytes)
	case d.Revision < 1 || d.Revision > maxRevision:
		return fault.Newf(fault.Invalid, `"revision" must be from 1 to %d.`, maxRevision)
	case d.Closed < 0 || d.Closed > d.Revision:
		return fault.New(fault.Invalid, `"closed" must be from 0 to the revision.`)
	}
	return nil
}
