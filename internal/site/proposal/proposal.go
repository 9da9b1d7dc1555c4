// Package proposal takes a problem that a user wrote from draft to catalog:
// checking it, a moderator's decision, and serving it after a restart.
// Its YAML, Markdown and Go are as untrusted as any snippet.
package proposal

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/grading/check"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/store"
)

// maxOpen is how many proposals that are not approved one user may have.
const maxOpen = 20

// Example is a whole problem for an author to start from.
//
//go:embed example.yaml
var Example string

// Service holds the rules of proposals. Its methods refuse a nil user, who is a guest, as Unauthorized.
type Service struct {
	store   *store.Store
	catalog *catalog.Catalog
	queue   *queue.Queue
	grader  *grade.Grader
	checker *check.Checker
	log     *slog.Logger

	// checking admits one check at a time, so that authors never take every core from solvers.
	checking chan struct{}
	// deciding keeps the catalog and the store in step.
	deciding sync.Mutex
}

// New returns the service over a site's data.
func New(db *store.Store, problems *catalog.Catalog, jobs *queue.Queue, grader *grade.Grader, log *slog.Logger) *Service {
	return &Service{
		store: db, catalog: problems, queue: jobs,
		grader: grader, checker: check.New(grader), log: log, checking: make(chan struct{}, 1),
	}
}

// Draft is what an author sends.
type Draft struct {
	// ID is 0 for a new proposal.
	ID int64
	// Slug may be left empty for that of an uploaded file.
	Slug string
	// Bundle replaces the proposal's files only if it is Zipped.
	bundle.Bundle
	// Send asks for review, which it gets if no finding blocks it.
	Send bool
}

// Get returns a proposal to its author, or to a moderator once it has been sent. For anyone else it is
// not found.
func (s *Service) Get(ctx context.Context, user *model.User, id int64) (model.Proposal, error) {
	if err := access.RequireUser(user); err != nil {
		return model.Proposal{}, err
	}
	p, err := s.store.Proposal(ctx, id)
	if err == nil && p.AuthorID != user.ID && (!user.Moderator || p.Status == model.ProposalDraft) {
		return model.Proposal{}, model.ErrNotFound
	}
	return p, err
}

// Save checks a draft, and stores it with the findings whatever they are. Any user may add one, and
// only its author revise it. It fails with Invalid for a bad slug, TooLarge, Conflict for too many
// open proposals, and otherwise as Delete does.
func (s *Service) Save(ctx context.Context, author *model.User, draft Draft) (model.Proposal, error) {
	if err := access.RequireUser(author); err != nil {
		return model.Proposal{}, err
	}
	p, err := s.admit(ctx, author, draft)
	if err != nil {
		return p, err
	}
	files, err := s.filesOf(ctx, draft)
	if err != nil {
		return p, err
	}
	p.Title = p.Slug
	problem, findings := s.check(ctx, p, files)
	if p.Findings = findings; problem != nil {
		p.Title = problem.Title
	}
	if draft.Send && !Blocked(p) {
		p.Status = model.ProposalPending
	}
	// The author may have given up waiting, and must not lose their text for it.
	p, err = s.store.SaveProposalWithFiles(context.WithoutCancel(ctx), p, files)
	return p, explain(err)
}

// admit turns a draft into a proposal, unless it is not fit even to be stored.
func (s *Service) admit(ctx context.Context, author *model.User, draft Draft) (model.Proposal, error) {
	slug, err := cleanSlug(cmp.Or(strings.TrimSpace(draft.Slug), draft.FileName))
	p := model.Proposal{
		ID: draft.ID, AuthorID: author.ID, Author: author.Name,
		Slug: slug, YAML: plaintext.Tidy(draft.YAML), Status: model.ProposalDraft,
	}
	switch {
	case err != nil:
		return p, err
	case len(p.YAML) > spec.MaxBytes:
		return p, tooLarge()
	case p.ID != 0:
		return p, s.MayEdit(ctx, author, p.ID)
	}
	return p, s.MayAdd(ctx, author)
}

// MayAdd refuses a guest, and with Conflict a user who has too many open proposals.
func (s *Service) MayAdd(ctx context.Context, author *model.User) error {
	if err := access.RequireUser(author); err != nil {
		return err
	}
	own, err := s.store.ProposalsBy(ctx, author.ID)
	if open := slices.DeleteFunc(own, isApproved); len(open) >= maxOpen {
		return fault.Newf(fault.Conflict, "You have %d open proposals. Delete one, or wait for a decision.", maxOpen)
	}
	return err
}

// Delete removes one of the author's proposals that is not approved. It fails as Get does, with
// Forbidden for a moderator who is not the author, and with Conflict if it is approved.
func (s *Service) Delete(ctx context.Context, author *model.User, id int64) error {
	if err := s.MayEdit(ctx, author, id); err != nil {
		return err
	}
	return s.store.DeleteProposal(ctx, id)
}

// MayEdit refuses as Delete does, and changes nothing.
func (s *Service) MayEdit(ctx context.Context, user *model.User, id int64) error {
	switch p, err := s.Get(ctx, user, id); {
	case err != nil:
		return err
	case p.AuthorID != user.ID:
		return fault.New(fault.Forbidden, "Only its author can change a proposal.")
	case isApproved(p):
		return fault.New(fault.Conflict, "This problem is live. To change it, ask a moderator to return it to you.")
	}
	return nil
}

func isApproved(p model.Proposal) bool { return p.Status == model.ProposalApproved }

// ErrNoRoomForFiles words model.ErrTooMuchUploaded.
var ErrNoRoomForFiles = fault.Newf(fault.TooLarge,
	"Your open proposals and private problems may have %d MiB of files in all. Delete one, or upload less.", model.MaxUploadedBytes>>20)

func explain(err error) error {
	if errors.Is(err, model.ErrTooMuchUploaded) {
		return ErrNoRoomForFiles
	}
	if errors.Is(err, store.ErrProposalChanged) {
		return fault.New(fault.Conflict, "This proposal has been edited or decided on since you opened it. Look at it again.")
	}
	return err
}

func tooLarge() error {
	return fault.Newf(fault.TooLarge, "A problem can be at most %d KiB.", spec.MaxBytes>>10)
}
