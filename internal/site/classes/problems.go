package classes

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Titles returns to any member the titles of the problems that the class can be set: the public
// ones and its own. A page shows a student only those of published parts.
func (c *Class) Titles(ctx context.Context) (classroom.Titles, error) {
	titles := classroom.Titles{}
	for _, p := range c.service.catalog.All() {
		titles[p.Slug] = p.Title
	}
	private, err := c.store.ClassProblems(ctx, c.Info.ID)
	for _, p := range private {
		titles[p.Slug] = p.Title
	}
	return titles, err
}

// Problems lists the class's own problems by title. It needs Author.
func (c *Class) Problems(ctx context.Context) ([]classroom.PrivateProblem, error) {
	if err := c.require(Author); err != nil {
		return nil, err
	}
	return c.store.ClassProblems(ctx, c.Info.ID)
}

// ProblemText returns the YAML of one of the class's problems. It needs Author. An unknown name is not found.
func (c *Class) ProblemText(ctx context.Context, name string) (string, error) {
	if err := c.require(Author); err != nil {
		return "", err
	}
	return c.store.PrivateProblemText(ctx, classroom.PrivateSlug(c.Info.ID, name))
}

// ProblemName returns the name under which a new problem is kept: the one typed, or else its file's.
// One that cannot be a slug is returned as it is, for CreateProblem to refuse.
func ProblemName(typed, fileName string) string {
	name := cmp.Or(strings.TrimSpace(typed), fileName)
	if slug, err := spec.Slug(name); err == nil {
		return slug
	}
	return name
}

// CreateProblem checks a problem and adds it to the class. It needs Author. It fails as
// UpdateProblem does, and with Conflict for a taken name or at the limit of problems.
func (c *Class) CreateProblem(ctx context.Context, name string, source bundle.Bundle, throttle Throttle) ([]model.Finding, error) {
	name = ProblemName(name, "")
	switch _, err := c.ProblemText(ctx, name); {
	case err == nil:
		return nil, fault.New(fault.Conflict, "This class already has a problem of that name. Choose another, or edit that one.")
	case !errors.Is(err, model.ErrNotFound):
		return nil, err
	}
	return c.saveProblem(ctx, name, source, throttle)
}

// UpdateProblem checks a problem and replaces the class's own of that name, which must be found.
// Its files stay unless source is Zipped.
// It needs Author. It fails as throttle does, with TooLarge, or with Invalid for a bad name or a
// blocking finding, and returns the check's findings either way.
func (c *Class) UpdateProblem(ctx context.Context, name string, source bundle.Bundle, throttle Throttle) ([]model.Finding, error) {
	_, err := c.ProblemText(ctx, name)
	if err == nil && !source.Zipped {
		_, source.Files, err = c.store.PrivateProblemSource(ctx, classroom.PrivateSlug(c.Info.ID, name))
	}
	if err != nil {
		return nil, err
	}
	return c.saveProblem(ctx, name, source, throttle)
}

func (c *Class) saveProblem(ctx context.Context, name string, source bundle.Bundle, throttle Throttle) ([]model.Finding, error) {
	if err := throttle(); err != nil {
		return nil, err
	}
	problem, findings, err := c.service.proposals.CheckPrivate(ctx, c.user, c.Info.ID, name, source.YAML, source.Files)
	if err != nil {
		return findings, err
	}
	if err := c.store.SavePrivateProblemWithFiles(ctx, c.Info.ID, problem, source.Files); err != nil {
		return findings, explain(err)
	}
	return findings, c.service.queue.TrackPrivate(ctx, problem)
}

// DeleteProblem removes one of the class's problems. It needs Author, and fails with Conflict
// while an assignment has it. An unknown name is not found.
func (c *Class) DeleteProblem(ctx context.Context, name string) error {
	if err := c.require(Author); err != nil {
		return err
	}
	return explain(c.store.DeletePrivateProblem(ctx, c.Info.ID, classroom.PrivateSlug(c.Info.ID, name)))
}
