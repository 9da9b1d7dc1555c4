package handlerkit

import (
	"context"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// ProblemTitles returns the titles of all the problems that a class can be set: the public ones and its own.
func (k *Kit) ProblemTitles(ctx context.Context, classID int64) (classroom.Titles, error) {
	titles := classroom.Titles{}
	for _, p := range k.Catalog.All() {
		titles[p.Slug] = p.Title
	}
	private, err := k.Store.ClassProblems(ctx, classID)
	for _, p := range private {
		titles[p.Slug] = p.Title
	}
	return titles, err
}
