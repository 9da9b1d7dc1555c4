package proposal

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Preview returns as much of a proposal's problem as its faults allow: nil if it does not load, and
// visible tests only once it has been saved and has passed its check. It is for whoever Get gave
// the proposal to, and does not fail, since the findings say what is wrong.
func (s *Service) Preview(ctx context.Context, p model.Proposal) (*spec.Problem, []kind.Example) {
	passed := p.ID != 0 && !Blocked(p)
	problem, err := s.load(ctx, p)
	if err != nil || !passed {
		return problem, nil
	}
	description, _ := s.grader.Describe(ctx, problem)
	return problem, description.Examples
}

// Par returns the par that solvers would see on what Preview gave. It is 0 if there is none, or
// until the proposal has passed its check. Like Preview, it does not fail.
func (s *Service) Par(ctx context.Context, p model.Proposal, preview *spec.Problem) int {
	if preview == nil || p.ID == 0 || Blocked(p) {
		return 0
	}
	par, _ := s.grader.Par(ctx, preview)
	return par
}

// Problem returns the problem of a proposal that loads. It fails as Get does, and one that does not load is not found.
func (s *Service) Problem(ctx context.Context, user *model.User, id int64) (*spec.Problem, error) {
	p, err := s.Get(ctx, user, id)
	if err != nil {
		return nil, err
	}
	problem, err := s.load(ctx, p)
	if _, broken := errors.AsType[spec.Faults](err); broken {
		return nil, model.ErrNotFound
	}
	return problem, err
}

// load parses each revision once, however many images its page asks for.
func (s *Service) load(ctx context.Context, p model.Proposal) (*spec.Problem, error) {
	if p.ID == 0 {
		p.Slug = cmp.Or(p.Slug, "preview")
		return parse(p, nil)
	}
	revision := p.Revision
	if p.ShowsPublished {
		revision = p.Published.Revision
	}
	return s.catalog.Unlisted.Get(fmt.Sprint("proposal ", p.ID, revision), func() (*spec.Problem, error) {
		return parseStored(context.WithoutCancel(ctx), s.store, p)
	})
}
