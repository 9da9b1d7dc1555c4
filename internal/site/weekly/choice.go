package weekly

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"slices"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// golfTag marks a problem that was made for golf.
const golfTag = "golf"

func (s *Service) runningHole(ctx context.Context, week model.Week) (model.FeaturedHole, error) {
	hole, err := s.store.SettledHole(ctx, week)
	if !errors.Is(err, model.ErrNotFound) {
		return hole, err
	}
	stats, err := s.store.ProblemStats(ctx)
	if err != nil {
		return hole, err
	}
	slugs := candidates(s.catalog.All(), stats, week)
	if len(slugs) == 0 {
		// There is nothing to write, so nobody need wait for the writer.
		return s.store.FeaturedHole(ctx, week)
	}
	return s.store.ChooseHole(ctx, week, slugs)
}

// candidates lists the problems that are worth golfing, those made for it first. Within each
// sort the order is shuffled by the week, so that no track has a run of weeks.
func candidates(problems []*spec.Problem, stats map[string]model.ProblemStats, week model.Week) []string {
	var made, others []string
	for _, p := range problems {
		switch {
		case p.Blank || p.Page.AnswerIsTests || stats[p.Slug].Difficulty == string(spec.Trivial):
		case p.HasTag(golfTag):
			made = append(made, p.Slug)
		default:
			others = append(others, p.Slug)
		}
	}
	shuffled := func(a, b string) int {
		x, y := sha256.Sum256([]byte(week.String()+a)), sha256.Sum256([]byte(week.String()+b))
		return bytes.Compare(x[:], y[:])
	}
	slices.SortFunc(made, shuffled)
	slices.SortFunc(others, shuffled)
	return append(made, others...)
}
