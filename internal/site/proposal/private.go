package proposal

import (
	"context"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// CheckPrivate puts a class's own problem through a proposal's check, and returns it under its
// private slug. No moderator reads it, as no one outside the class will. It is for the classes
// service, which has admitted the teacher. It fails with TooLarge, or with Invalid for a bad name
// or a blocking finding, and returns the findings either way.
func (s *Service) CheckPrivate(ctx context.Context, teacher *model.User, classID int64, name, yaml string, files []spec.File) (*spec.Problem, []model.Finding, error) {
	name, err := cleanSlug(name)
	if err != nil {
		return nil, nil, err
	}
	p := model.Proposal{AuthorID: teacher.ID, Author: teacher.Name, Slug: name, YAML: plaintext.Tidy(yaml)}
	if len(p.YAML) > spec.MaxBytes {
		return nil, nil, tooLarge()
	}
	problem, err := parse(p, files)
	if err != nil {
		return nil, blockedBy(err), errNotSaved
	}
	problem.Slug = classroom.PrivateSlug(classID, name)
	if p.Findings = s.checkLoaded(ctx, teacher.ID, problem, len(files) > 0); Blocked(p) {
		return nil, p.Findings, errNotSaved
	}
	return problem, p.Findings, nil
}

var errNotSaved = fault.New(fault.Invalid, "The problem was not saved. Mend what the check found, and try again.")
