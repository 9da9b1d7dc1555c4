package classes

import (
	"cmp"
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/site/lookup"
)

// A ProblemPut is a problem that the class is to have under a name, whether or not it has one there yet.
type ProblemPut struct {
	ProblemEdit
	// Formerly names the problem to rename and replace, if the class has none called Name.
	Formerly string
	// KeepExisting refuses to replace a problem. DryRun checks it and saves nothing.
	KeepExisting, DryRun bool
}

// A PutResult says what came of a ProblemPut, or in a dry run what would.
type PutResult struct {
	Change   classroom.ProblemChange
	Findings []model.Finding
	// Rejudges says that the tests differ, so that any submissions are judged again.
	Rejudges bool
}

// PutProblem creates or replaces a problem. One that is the same as the stored one is neither checked
// nor saved. It needs Author, fails as CreateProblem and UpdateProblem do, and returns the findings either way.
func (c *Class) PutProblem(ctx context.Context, put ProblemPut, throttle Throttle) (result PutResult, err error) {
	if err := c.require(Author); err != nil {
		return result, err
	}
	put.Name = ProblemName(put.Name, "")
	old, stored, err := c.firstStored(ctx, put.Name, ProblemName(put.Formerly, ""))
	if err != nil {
		return result, err
	}
	if !put.Zipped {
		put.Files = stored.Files
	}
	switch {
	case old == "":
		result.Change, err = classroom.ProblemCreated, c.requireRoomForProblem(ctx)
	case classroom.PrivateName(old) == put.Name && stored.Digest() == put.Digest():
		return PutResult{Change: classroom.ProblemUnchanged}, nil
	case put.KeepExisting:
		err = errNameTaken
	default:
		result.Change = classroom.ProblemUpdated
	}
	if err != nil {
		return PutResult{}, err
	} else if err := throttle(); err != nil {
		return PutResult{}, err
	}
	problem, findings, err := c.service.proposals.CheckPrivate(ctx, c.user, c.Info.ID, put.Name, put.YAML, put.Files)
	if result.Findings = findings; err != nil {
		return result, err
	}
	if old != "" {
		before, unloadable := lookup.ParseUntrusted(classroom.PrivateName(old), stored.YAML, stored.Files...)
		result.Rejudges = unloadable != nil || before.Version != problem.Version
	}
	if put.DryRun {
		return result, nil
	}
	return result, c.storeProblem(ctx, old, put.ProblemEdit, problem)
}

// firstStored returns the slug and source of the first of the names that the class has a problem under, or nothing.
func (c *Class) firstStored(ctx context.Context, names ...string) (slug string, source bundle.Bundle, err error) {
	for _, name := range names {
		slug = classroom.PrivateSlug(c.Info.ID, name)
		if source.YAML, source.Files, err = c.store.PrivateProblemSource(ctx, slug); !errors.Is(err, model.ErrNotFound) {
			return slug, source, err
		}
	}
	return "", bundle.Bundle{}, nil
}

// requireRoomForProblem spares the check of a problem that the store would refuse.
func (c *Class) requireRoomForProblem(ctx context.Context) error {
	all, err := c.store.ClassProblems(ctx, c.Info.ID)
	if len(all) >= classroom.MaxProblems {
		return cmp.Or(err, explain(classroom.ErrTooManyProblems))
	}
	return err
}

// A DigestedProblem comes with what a program needs to tell whether its own copy differs.
type DigestedProblem struct {
	classroom.PrivateProblem
	// Digest is that of its bundle.Bundle.
	Revision, Digest string
}

// DigestedProblems is Problems for such a program. It reads all their files.
func (c *Class) DigestedProblems(ctx context.Context) (all []DigestedProblem, err error) {
	listed, err := c.Problems(ctx)
	if err != nil {
		return nil, err
	}
	for _, p := range listed {
		// The revision is read first, so that it is never newer than the digest.
		var source bundle.Bundle
		revision, err := c.store.PrivateProblemRevision(ctx, p.Slug)
		if err == nil {
			source.YAML, source.Files, err = c.store.PrivateProblemSource(ctx, p.Slug)
		}
		if err == nil {
			all = append(all, DigestedProblem{p, revision, source.Digest()})
		} else if !errors.Is(err, model.ErrNotFound) {
			return nil, err
		}
	}
	return all, nil
}
