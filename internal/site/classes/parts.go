package classes

import (
	"context"
	"slices"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// Choices are the problems that an assignment could have and does not.
type Choices struct {
	Private []classroom.PrivateProblem
	Tracks  []catalog.Track
}

// Choices lists the problems that can be added. It needs Author.
func (a *Assignment) Choices(ctx context.Context) (choices Choices, err error) {
	taken := func(slug string) bool {
		return slices.ContainsFunc(a.Info.Parts, func(part classroom.Part) bool { return part.Problem == slug })
	}
	private, err := a.class.Problems(ctx)
	if err != nil {
		return choices, err
	}
	choices.Private = slices.DeleteFunc(private, func(p classroom.PrivateProblem) bool { return taken(p.Slug) })
	for _, track := range a.class.service.catalog.Tracks() {
		track.Problems = slices.DeleteFunc(slices.Clone(track.Problems), func(p *spec.Problem) bool { return taken(p.Slug) })
		choices.Tracks = append(choices.Tracks, track)
	}
	return choices, nil
}

// AddProblem adds a public problem, or one of the class's own. It needs Author. It fails with
// Invalid, or Conflict for a problem that is there already and at the limit of parts.
func (a *Assignment) AddProblem(ctx context.Context, slug string, form PartForm) error {
	if err := a.class.require(Author); err != nil {
		return err
	}
	if a.Titles[slug] == "" {
		return fault.New(fault.Invalid, "Choose a problem from the list.")
	}
	return a.add(ctx, classroom.Part{Problem: slug}, form)
}

// AddQuestion adds a written part. It needs Author. It fails with Invalid, or Conflict at the limit of parts.
func (a *Assignment) AddQuestion(ctx context.Context, form PartForm) error {
	if err := a.class.require(Author); err != nil {
		return err
	}
	return a.add(ctx, classroom.Part{}, form)
}

func (a *Assignment) add(ctx context.Context, part classroom.Part, form PartForm) error {
	part, err := form.applyTo(part)
	if err != nil {
		return err
	}
	return explain(a.class.store.AddPart(ctx, a.Info.ID, part))
}

// UpdatePart changes a part's points, and its question or partial credit.
// It needs Author. It fails with Invalid, or with
// Conflict if the form has not seen what is stored. Another assignment's part is not found.
func (a *Assignment) UpdatePart(ctx context.Context, id int64, form PartForm) error {
	if _, err := a.part(Author, id); err != nil {
		return err
	}
	_, err := a.class.store.RevisePart(ctx, a.Info.ID, id, func(stored classroom.Part) (classroom.Part, error) {
		typed, err := form.applyTo(stored)
		if err != nil {
			return typed, err
		}
		return typed, checkSeen(form.Shown, settingsOf(stored), settingsOf(typed))
	})
	return err
}

// MovePart swaps a part with the one before or after it. It needs Author. Another assignment's
// part is not found.
func (a *Assignment) MovePart(ctx context.Context, id int64, earlier bool) error {
	if _, err := a.part(Author, id); err != nil {
		return err
	}
	return a.class.store.MovePart(ctx, a.Info.ID, id, earlier)
}

// DeletePart removes a part with its answers. It needs Author, and fails with Conflict for the last
// part of a published assignment. Another assignment's part is not found.
func (a *Assignment) DeletePart(ctx context.Context, id int64) error {
	if _, err := a.part(Author, id); err != nil {
		return err
	}
	return explain(a.class.store.DeletePart(ctx, id))
}

// part returns one of the assignment's parts to a member who has the permission.
func (a *Assignment) part(p Permission, id int64) (classroom.Part, error) {
	if err := a.class.require(p); err != nil {
		return classroom.Part{}, err
	}
	part, ok := a.Info.Part(id)
	if !ok {
		return part, model.ErrNotFound
	}
	return part, nil
}
