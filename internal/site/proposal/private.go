package proposal

import (
	"context"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// SavePrivate puts a teacher's problem through a proposal's check and, unless a
// finding blocks it, gives it to their class. No moderator reads it, as no one
// else will. It returns the findings either way.
func (s *Service) SavePrivate(ctx context.Context, teacher *model.User, classID int64, name, yaml string) ([]model.Finding, error) {
	name, err := cleanSlug(name)
	if err != nil {
		return nil, err
	}
	p := model.Proposal{AuthorID: teacher.ID, Author: teacher.Name, Slug: name, YAML: plaintext.Tidy(yaml)}
	if len(p.YAML) > spec.MaxBytes {
		return nil, fault.Newf(fault.TooLarge, "A problem can be at most %d KiB.", spec.MaxBytes>>10)
	}
	problem, err := Problem(p)
	if err != nil {
		return blockedBy(err), errNotSaved
	}
	problem.Slug = classroom.PrivateSlug(classID, name)
	if p.Findings = s.checkLoaded(ctx, teacher.ID, problem); Blocked(p) {
		return p.Findings, errNotSaved
	}
	if err := s.store.SavePrivateProblem(ctx, classID, problem); err != nil {
		return p.Findings, err
	}
	return p.Findings, s.queue.TrackPrivate(ctx, problem)
}

var errNotSaved = fault.New(fault.Invalid, "The problem was not saved. Mend what the check found, and try again.")
