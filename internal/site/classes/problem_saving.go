package classes

import (
	"cmp"
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// ProblemEdit is what a teacher sends in place of a stored problem.
type ProblemEdit struct {
	// Name, unless empty, renames the problem.
	Name string
	// Revision is the one that was edited, or empty to replace whichever is stored.
	Revision string
	// Bundle replaces the problem's files only if it is Zipped.
	bundle.Bundle
}

var (
	// ErrStaleProblem refuses an edit that would overwrite a revision that the teacher has not seen.
	ErrStaleProblem = fault.New(fault.Conflict, "This problem has been saved again since you opened it, so your text was not saved over it.")
	errNameTaken    = fault.New(fault.Conflict, "This class already has a problem of that name. Choose another, or edit that one.")
)

// CreateProblem checks a problem and adds it to the class. It needs Author. It fails as
// UpdateProblem does, and with Conflict at the limit of problems.
func (c *Class) CreateProblem(ctx context.Context, name string, source bundle.Bundle, throttle Throttle) ([]model.Finding, error) {
	if err := c.require(Author); err != nil {
		return nil, err
	}
	return c.saveProblem(ctx, "", ProblemEdit{Name: ProblemName(name, ""), Bundle: source}, throttle)
}

// UpdateProblem checks a problem and replaces the class's own of that name, which must be found. If it is
// renamed, submissions, comments and assignments follow it. It needs Author. It fails as throttle does,
// with ErrStaleProblem, with TooLarge, with Conflict for a taken name, or with Invalid for a bad name or
// a blocking finding, and returns the check's findings either way.
func (c *Class) UpdateProblem(ctx context.Context, name string, edit ProblemEdit, throttle Throttle) ([]model.Finding, error) {
	if err := c.require(Author); err != nil {
		return nil, err
	}
	stored, err := c.Problem(ctx, name)
	if err != nil {
		return nil, err
	}
	if edit.Revision != "" && edit.Revision != stored.Revision {
		return nil, ErrStaleProblem
	}
	slug := classroom.PrivateSlug(c.Info.ID, stored.Name)
	if !edit.Zipped {
		if _, edit.Files, err = c.store.PrivateProblemSource(ctx, slug); err != nil {
			return nil, err
		}
	}
	edit.Name = cmp.Or(ProblemName(edit.Name, ""), stored.Name)
	return c.saveProblem(ctx, slug, edit, throttle)
}

// saveProblem replaces the problem with the slug old, or none if that is empty.
func (c *Class) saveProblem(ctx context.Context, old string, edit ProblemEdit, throttle Throttle) ([]model.Finding, error) {
	if slug := classroom.PrivateSlug(c.Info.ID, edit.Name); slug != old {
		if _, err := c.store.PrivateProblemRevision(ctx, slug); !errors.Is(err, model.ErrNotFound) {
			return nil, cmp.Or[error](err, errNameTaken)
		}
	}
	if err := throttle(); err != nil {
		return nil, err
	}
	problem, findings, err := c.service.proposals.CheckPrivate(ctx, c.user, c.Info.ID, edit.Name, edit.YAML, edit.Files)
	if err != nil {
		return findings, err
	}
	return findings, c.storeProblem(ctx, old, edit, problem)
}

func (c *Class) storeProblem(ctx context.Context, old string, edit ProblemEdit, checked *spec.Problem) error {
	if err := c.store.ReplacePrivateProblem(ctx, c.Info.ID, old, edit.Revision, checked, edit.Files); err != nil {
		return explain(err)
	}
	return c.service.queue.TrackPrivate(ctx, checked)
}
