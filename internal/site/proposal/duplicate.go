package proposal

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
)

// A DuplicateError is the Conflict of a draft whose author already has a proposal with its slug.
type DuplicateError struct{ First model.Proposal }

func (e DuplicateError) Error() string { return e.Unwrap().Error() }

// Unwrap returns what the author is told.
func (e DuplicateError) Unwrap() error {
	return fault.Newf(fault.Conflict, "You already have a proposal with the slug “%s”, so this text was not saved.", e.First.Slug)
}

func (s *Service) checkDuplicate(ctx context.Context, draft Draft, p model.Proposal) error {
	if !draft.OnePerSlug {
		return nil
	}
	own, err := s.store.ProposalsBy(ctx, p.AuthorID)
	own = slices.DeleteFunc(own, func(other model.Proposal) bool { return other.Slug != p.Slug })
	// One that has the slug already can always be saved.
	if err != nil || len(own) == 0 || slices.ContainsFunc(own, func(other model.Proposal) bool { return other.ID == p.ID }) {
		return err
	}
	return DuplicateError{First: own[len(own)-1]}
}
