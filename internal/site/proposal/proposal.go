// Package proposal takes a problem that a user wrote from draft to catalog:
// checking it, a moderator's decision, and serving it after a restart.
// Its YAML, Markdown and Go are as untrusted as any snippet.
package proposal

import (
	"context"
	_ "embed"
	"errors"
	"log/slog"
	"slices"
	"sync"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/check"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/store"
)

// maxOpen is how many proposals that are not live one user may have.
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
	// deciding keeps the catalog and the store in step, and a proposal as it is between being read and written.
	deciding sync.Mutex
}

// New returns the service over a site's data.
func New(db *store.Store, problems *catalog.Catalog, jobs *queue.Queue, grader *grade.Grader, log *slog.Logger) *Service {
	return &Service{
		store: db, catalog: problems, queue: jobs,
		grader: grader, checker: check.New(grader), log: log, checking: make(chan struct{}, 1),
	}
}

// Get returns a proposal to its author, or to a moderator once it has been sent. While the author drafts
// a revision, a moderator gets the one that was approved. For anyone else it is not found.
func (s *Service) Get(ctx context.Context, user *model.User, id int64) (model.Proposal, error) {
	if err := access.RequireUser(user); err != nil {
		return model.Proposal{}, err
	}
	p, err := s.store.Proposal(ctx, id)
	if err != nil {
		return p, err
	}
	return shownTo(user, p)
}

func shownTo(user *model.User, p model.Proposal) (model.Proposal, error) {
	switch {
	case Editable(user, p), user.Moderator && p.Status != model.ProposalDraft:
		return p, nil
	case user.Moderator && p.WasPublished():
		return p.AsPublished(), nil
	}
	return model.Proposal{}, model.ErrNotFound
}

// Editable reports whether a proposal is the user's to change. Moderators stand in for an author who has left.
func Editable(user *model.User, p model.Proposal) bool {
	return p.AuthorID == user.ID || p.AuthorID == 0 && user.Moderator
}

// MayAdd refuses a guest, and with Conflict a user who has too many open proposals.
func (s *Service) MayAdd(ctx context.Context, author *model.User) error {
	if err := access.RequireUser(author); err != nil {
		return err
	}
	own, err := s.store.ProposalsBy(ctx, author.ID)
	if open := slices.DeleteFunc(own, isLive); len(open) >= maxOpen {
		return fault.Newf(fault.Conflict, "You have %d open proposals. Delete one, or wait for a decision.", maxOpen)
	}
	return err
}

// Delete removes a proposal. It fails as MayEdit does, and with Conflict if the problem is live.
func (s *Service) Delete(ctx context.Context, user *model.User, id int64) error {
	p, err := s.editable(ctx, user, id)
	if err != nil {
		return err
	}
	if isLive(p) {
		return fault.New(fault.Conflict, "This problem is live, and others may have solved it. Only a moderator can take it down.")
	}
	return s.store.DeleteProposal(ctx, id)
}

// MayEdit fails as Get does, and with Forbidden for a moderator to whom the proposal is not Editable.
func (s *Service) MayEdit(ctx context.Context, user *model.User, id int64) error {
	_, err := s.editable(ctx, user, id)
	return err
}

func (s *Service) editable(ctx context.Context, user *model.User, id int64) (model.Proposal, error) {
	p, err := s.Get(ctx, user, id)
	if err == nil && !Editable(user, p) {
		err = fault.New(fault.Forbidden, "Only its author can change a proposal.")
	}
	return p, err
}

func isLive(p model.Proposal) bool { return p.Published.Live }

var errSlugTaken = fault.New(fault.Conflict, "Another problem now has this slug. The proposal needs a revision with another.")

// ErrNoRoomForFiles words model.ErrTooMuchUploaded.
var ErrNoRoomForFiles = fault.Newf(fault.TooLarge,
	"Your open proposals and private problems may have %d MiB of files in all. Delete one, or upload less.", model.MaxUploadedBytes>>20)

func explain(err error) error {
	if errors.Is(err, model.ErrTooMuchUploaded) {
		return ErrNoRoomForFiles
	}
	if errors.Is(err, model.ErrSlugTaken) {
		return errSlugTaken
	}
	if faults, broken := errors.AsType[spec.Faults](err); broken {
		return fault.Newf(fault.Conflict, "This revision does not load: %v", faults[0])
	}
	if errors.Is(err, store.ErrProposalChanged) {
		return fault.New(fault.Conflict, "This proposal has been edited or decided on since you opened it. Look at it again.")
	}
	return err
}

func tooLarge() error {
	return fault.Newf(fault.TooLarge, "A problem can be at most %d KiB.", spec.MaxBytes>>10)
}
