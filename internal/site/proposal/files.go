package proposal

import (
	"context"
	"io"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/store"
)

// File returns one of a proposal's files. It fails as Get does, and an unknown name is not found.
func (s *Service) File(ctx context.Context, user *model.User, id int64, name string) (spec.File, error) {
	switch p, err := s.Get(ctx, user, id); {
	case err != nil:
		return spec.File{}, err
	case p.ShowsPublished:
		return s.store.PublishedFile(ctx, id, name)
	}
	return s.store.ProposalFile(ctx, id, name)
}

// WriteZip packs a proposal with its files. It is for whoever Get gave the proposal to.
func (s *Service) WriteZip(ctx context.Context, w io.Writer, p model.Proposal) error {
	files, err := storedFiles(ctx, s.store, p)
	if err != nil {
		return err
	}
	return bundle.Write(w, p.Slug, Export(p), files)
}

// filesOf returns the files that a draft is to have: a zip's, or else those that it had.
func (s *Service) filesOf(ctx context.Context, draft Draft) ([]spec.File, error) {
	if draft.Zipped {
		return draft.Files, nil
	}
	return s.store.ProposalFiles(ctx, draft.ID)
}

// storedFiles returns the files of the revision that p shows, by name.
func storedFiles(ctx context.Context, db *store.Store, p model.Proposal) ([]spec.File, error) {
	if p.ShowsPublished {
		return db.PublishedFiles(ctx, p.ID)
	}
	return db.ProposalFiles(ctx, p.ID)
}
