package proposal

import (
	"cmp"
	"context"

	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Preview returns as much of a proposal's problem as its faults allow: nil if it does not load, and
// visible tests only once it has been saved and has passed its check. It is for whoever Get gave
// the proposal to, and does not fail, since the findings say what is wrong.
func (s *Service) Preview(ctx context.Context, p model.Proposal) (*spec.Problem, []kind.Example) {
	passed := p.ID != 0 && !Blocked(p)
	p.Slug = cmp.Or(p.Slug, "preview")
	problem, err := Problem(p)
	if err != nil || !passed {
		return problem, nil
	}
	description, _ := s.grader.Describe(ctx, problem)
	return problem, description.Examples
}
