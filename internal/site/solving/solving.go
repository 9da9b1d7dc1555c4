// Package solving is a solver's own side of the site: submitting, their submissions, progress and
// notices, and the editor's tools. It also gives the figures shown beside a problem.
package solving

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/grading/analysis"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/store"
)

// Service answers solvers about their own work. A userID is always the caller's, or 0 for a guest,
// who has done nothing. A method refuses nothing unless it says so.
type Service struct {
	store    *store.Store
	catalog  *catalog.Catalog
	queue    *queue.Queue
	analyzer *analysis.Pool
	// editing holds a token while code is being formatted.
	editing  chan struct{}
	smallest smallestCases
}

// New returns the service over a site's data.
func New(db *store.Store, problems *catalog.Catalog, jobs *queue.Queue, analyzer *analysis.Pool) *Service {
	return &Service{store: db, catalog: problems, queue: jobs, analyzer: analyzer, editing: make(chan struct{}, 1)}
}

// Submission returns a submission to its author. For anyone else it is not found.
func (s *Service) Submission(ctx context.Context, userID, id int64) (model.Submission, error) {
	submission, err := s.store.Submission(ctx, id)
	if err == nil && submission.UserID != userID {
		return model.Submission{}, model.ErrNotFound
	}
	return submission.ForSolver(), err
}

// History lists the caller's submissions to a problem, newest first.
func (s *Service) History(ctx context.Context, userID int64, slug string, page model.Page) (model.List[model.Submission], error) {
	return model.Fetch(page, func(offset, limit int) ([]model.Submission, error) {
		return s.history(ctx, userID, slug, offset, limit)
	})
}

func (s *Service) history(ctx context.Context, userID int64, slug string, offset, limit int) ([]model.Submission, error) {
	history, err := s.store.History(ctx, userID, slug, offset, limit)
	for i := range history {
		history[i] = history[i].ForSolver()
	}
	return history, err
}

// Notices lists the caller's notices about overturned acceptances, newest first.
func (s *Service) Notices(ctx context.Context, userID int64) ([]model.Notice, error) {
	return s.store.Notices(ctx, userID)
}

// NoticesAbout lists the caller's notices about one problem.
func (s *Service) NoticesAbout(ctx context.Context, userID int64, slug string) ([]model.Notice, error) {
	notices, err := s.store.Notices(ctx, userID)
	return slices.DeleteFunc(notices, func(n model.Notice) bool { return n.Problem != slug }), err
}

// DismissNotice removes the caller's notice about a submission, if there is one.
func (s *Service) DismissNotice(ctx context.Context, userID, submissionID int64) error {
	return s.store.DismissNotice(ctx, userID, submissionID)
}
