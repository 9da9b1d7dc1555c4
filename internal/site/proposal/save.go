package proposal

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
)

// Draft is what an author sends.
type Draft struct {
	// ID is 0 for a new proposal.
	ID int64
	// Revision is the one that was edited, or 0 to replace whichever is stored.
	Revision int
	// Slug may be left empty for that of an uploaded file.
	Slug string
	// Bundle replaces the proposal's files only if it is Zipped.
	bundle.Bundle
	// Send asks for review, which it gets if no finding blocks it. One that awaits review goes on
	// doing so, unless a finding blocks it or Withdraw is set.
	Send, Withdraw bool
	// OnePerSlug refuses a slug that another of the author's proposals has.
	OnePerSlug bool
}

// ErrStale refuses a draft that would overwrite a revision that its author has not seen.
var ErrStale = fault.New(fault.Conflict, "This proposal has been saved again since you opened it, so your text was not saved over it.")

// Save checks a draft, and stores it with the findings whatever they are. A revision that is live stays
// so. Any user may add a proposal, and whoever MayEdit admits revise one. It fails as MayAdd or MayEdit
// does, with Invalid for a bad slug, with TooLarge, with ErrStale, and with a DuplicateError.
func (s *Service) Save(ctx context.Context, user *model.User, draft Draft) (model.Proposal, error) {
	if err := access.RequireUser(user); err != nil {
		return model.Proposal{}, err
	}
	p, err := s.admit(ctx, user, draft)
	if err != nil {
		return p, err
	}
	files, err := s.filesOf(ctx, draft)
	if err != nil {
		return p, err
	}
	if _, err := s.replaced(ctx, draft, p, files); err != nil {
		return p, err
	}
	p.Title = p.Slug
	problem, findings := s.check(ctx, user.ID, p, files)
	if p.Findings = findings; problem != nil {
		p.Title = problem.Title
	}
	// The author may have given up waiting, and must not lose their text for it.
	return s.saveChecked(context.WithoutCancel(ctx), draft, p, files)
}

// admit turns a draft into a proposal, unless it is not fit even to be stored.
func (s *Service) admit(ctx context.Context, user *model.User, draft Draft) (model.Proposal, error) {
	slug, err := cleanSlug(cmp.Or(strings.TrimSpace(draft.Slug), draft.FileName))
	p := model.Proposal{ID: draft.ID, AuthorID: user.ID, Author: user.Name, Slug: slug, YAML: plaintext.Tidy(draft.YAML)}
	switch {
	case err != nil:
		return p, err
	case len(p.YAML) > spec.MaxBytes:
		return p, tooLarge()
	case draft.Send && draft.Withdraw:
		return p, fault.New(fault.Invalid, "A proposal cannot be both sent for review and withdrawn from it.")
	case p.ID == 0:
		return p, s.MayAdd(ctx, user)
	}
	stored, err := s.editable(ctx, user, p.ID)
	p.AuthorID, p.Author = stored.AuthorID, stored.Author
	return p, err
}

// replaced returns what saving p would replace, or ErrStale if that would lose something. It may fail with a DuplicateError.
func (s *Service) replaced(ctx context.Context, draft Draft, p model.Proposal, files []spec.File) (model.Proposal, error) {
	if err := s.checkDuplicate(ctx, draft, p); err != nil || p.ID == 0 {
		return model.Proposal{}, err
	}
	stored, err := s.store.Proposal(ctx, p.ID)
	if err != nil || draft.Revision == 0 || draft.Revision == stored.Revision {
		return stored, err
	}
	same, err := s.holds(ctx, stored, p, files)
	if err == nil && !same {
		err = ErrStale
	}
	return stored, err
}

// saveChecked looks at what is stored again, since that may have changed during the check.
func (s *Service) saveChecked(ctx context.Context, draft Draft, p model.Proposal, files []spec.File) (model.Proposal, error) {
	s.deciding.Lock()
	defer s.deciding.Unlock()
	stored, err := s.replaced(ctx, draft, p, files)
	if err == nil && stored.WasPublished() {
		p.ShowsPublished, err = s.holds(ctx, stored.AsPublished(), p, files)
	}
	if err != nil {
		return p, err
	}
	p.Status = statusAfter(draft, stored, p)
	p, err = s.store.SaveProposalWithFiles(ctx, p, files)
	return p, explain(err)
}

func statusAfter(draft Draft, stored, p model.Proposal) model.ProposalStatus {
	wantsReview := draft.Send || stored.Status == model.ProposalPending && !draft.Withdraw
	switch {
	case p.ShowsPublished && stored.Status == model.ProposalReturned && !wantsReview:
		return model.ProposalReturned
	case p.ShowsPublished && stored.Published.Live:
		return model.ProposalApproved
	case wantsReview && !Blocked(p):
		return model.ProposalPending
	}
	return model.ProposalDraft
}

// holds reports whether a stored proposal has p's slug and text, and these files.
func (s *Service) holds(ctx context.Context, stored, p model.Proposal, files []spec.File) (bool, error) {
	if stored.Slug != p.Slug || stored.YAML != p.YAML {
		return false, nil
	}
	had, err := storedFiles(ctx, s.store, stored)
	files = slices.SortedFunc(slices.Values(files), func(a, b spec.File) int { return cmp.Compare(a.Name, b.Name) })
	return slices.EqualFunc(had, files, func(a, b spec.File) bool { return a.Name == b.Name && bytes.Equal(a.Data, b.Data) }), err
}

// Discard drops all that has been saved since a revision was approved. It fails as MayEdit does, and
// with Conflict if none ever was, or if the proposal is past that revision.
func (s *Service) Discard(ctx context.Context, user *model.User, id int64, revision int) (model.Proposal, error) {
	s.deciding.Lock()
	defer s.deciding.Unlock()
	p, err := s.editable(ctx, user, id)
	if err != nil {
		return p, err
	}
	if !p.WasPublished() {
		return p, fault.New(fault.Conflict, "No revision of this proposal has been approved, so there is none to go back to.")
	}
	p, err = s.store.DiscardRevision(ctx, id, revision)
	return p, explain(err)
}
