package classes

import (
	"context"
	"errors"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/lookup"
)

// Groups returns the groups of tests of each of the assignment's problems that has any, by slug.
// They have no verdicts. It needs Review.
func (a *Assignment) Groups(ctx context.Context) (map[string][]model.Group, error) {
	if err := a.class.require(Review); err != nil {
		return nil, err
	}
	groups, problems := map[string][]model.Group{}, lookup.New(a.class.store, a.class.service.catalog)
	for _, part := range a.Info.Parts {
		if part.IsWritten() {
			continue
		}
		p, err := problems.Find(ctx, part.Problem)
		if errors.Is(err, model.ErrNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		for _, g := range p.Groups {
			groups[part.Problem] = append(groups[part.Problem], model.Group{Name: g.Name, Weight: g.Weight})
		}
	}
	return groups, nil
}
