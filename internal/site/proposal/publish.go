package proposal

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/store"
)

// parse loads a proposal as the site would serve it. The site, not the file,
// says who wrote it, when, and in which track it stands.
func parse(p model.Proposal, files []spec.File) (*spec.Problem, error) {
	problem, err := lookup.ParseUntrusted(p.Slug, p.YAML, files...)
	if err != nil {
		return nil, err
	}
	problem.ProposalID, problem.Author, problem.Added = p.ID, p.Author, cmp.Or(p.Published.Since, p.UpdatedAt)
	return problem, nil
}

func parseStored(ctx context.Context, db *store.Store, p model.Proposal) (*spec.Problem, error) {
	files, err := storedFiles(ctx, db, p)
	if err != nil {
		return nil, err
	}
	return parse(p, files)
}

// FileName is what a proposal is called in a folder of problems.
func FileName(p model.Proposal) string { return p.Slug + ".yaml" }

// Export returns a proposal as a problem file, with its author credited if it names none.
func Export(p model.Proposal) string {
	credited := strings.TrimRight(p.YAML, "\n") + "\n\nauthor: " + strconv.Quote(p.Author) + "\n"
	// Without its files it may have other faults.
	problem, faults := kinds.Format().ParsePartly(nil, FileName(p), []byte(credited))
	if p.Author == "" || problem == nil || problem.Author != p.Author || slices.ContainsFunc(faults, func(f spec.Fault) bool { return f.Key == "author" }) {
		return p.YAML
	}
	return credited
}

// Restore adds the approved problems to a catalog, as a server must when it
// starts. One that can no longer be served is logged and left out.
func Restore(ctx context.Context, db *store.Store, problems *catalog.Catalog, log *slog.Logger) error {
	approved, err := db.ApprovedProposals(ctx)
	for _, p := range approved {
		if err := publish(ctx, db, problems, p); err != nil {
			log.Warn("a community problem is not served", "problem", p.Slug, "error", err)
		} else if served, ok := problems.Get(p.Slug); ok {
			for _, warning := range served.Warnings {
				log.Warn("the problem is served, but has a flaw", "fault", warning.Error())
			}
		}
	}
	return err
}

func publish(ctx context.Context, db *store.Store, problems *catalog.Catalog, p model.Proposal) error {
	// The store has changed already, so the catalog must follow even if the caller has gone.
	problem, err := parseStored(context.WithoutCancel(ctx), db, p)
	if err != nil {
		return err
	}
	return problems.Restore(problem)
}

// DeleteAuthor deletes an account, and takes its name off the problems that outlive it. Only that user
// may, after giving their password. An unknown account is not found.
func (s *Service) DeleteAuthor(ctx context.Context, userID int64) error {
	s.deciding.Lock()
	defer s.deciding.Unlock()
	proposals, err := s.store.ProposalsBy(ctx, userID)
	if err != nil {
		return err
	}
	if err := s.store.DeleteUser(ctx, userID); err != nil {
		return err
	}
	for _, p := range proposals {
		if served, ok := s.catalog.Get(p.Published.Slug); ok && served.ProposalID == p.ID {
			p.Author = ""
			if err := publish(ctx, s.store, s.catalog, p.AsPublished()); err != nil {
				return err
			}
		}
	}
	return nil
}
