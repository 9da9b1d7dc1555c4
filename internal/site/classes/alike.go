package classes

import (
	"context"
	"errors"
	"slices"

	"github.com/fore-judge/fore/internal/lang/similar"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/lookup"
)

const pairsPerPart = 25

// Likeness is what comparing the solutions to one part found.
type Likeness struct {
	// Compared counts the solutions, Plain those that prove nothing, and Found all the pairs, which may be more than are shown.
	Compared, Plain, Found int
	Pairs                  []AlikePair
}

// AlikePair is two solutions, the earlier first.
type AlikePair struct {
	Percent   int
	Solutions [2]Solution
}

// Solution is a student's accepted code.
type Solution struct {
	Student classroom.Student
	model.Submission
}

// Alike returns pairs of solutions that look like copies, by the ID of the part. It needs Review.
func (a *Assignment) Alike(ctx context.Context) (map[int64]Likeness, error) {
	work, err := a.Work(ctx)
	if err != nil {
		return nil, err
	}
	rows, byPart := work.Rows(), map[int64]Likeness{}
	for _, part := range a.Info.Parts {
		solutions, err := a.solutions(ctx, rows, part)
		if err != nil {
			return nil, err
		}
		if len(solutions) < 2 {
			continue
		}
		given, err := a.class.service.givenCode(ctx, part.Problem)
		if err != nil {
			return nil, err
		}
		byPart[part.ID] = compare(solutions, given)
	}
	return byPart, nil
}

// givenCode returns what every student had before them, which is no sign of copying.
func (s *Service) givenCode(ctx context.Context, slug string) ([]string, error) {
	p, err := lookup.New(s.store, s.catalog).Find(ctx, slug)
	if errors.Is(err, model.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return []string{p.Signature, p.Starter, p.Provided, p.Driver}, nil
}

// solutions returns the accepted code that earned each student's points for a part, oldest first.
func (a *Assignment) solutions(ctx context.Context, rows []classroom.Row, part classroom.Part) ([]Solution, error) {
	var solutions []Solution
	for _, row := range rows {
		if best := row.Grade(part).Best; best != nil && !part.IsWritten() {
			sub, err := a.class.store.Attempt(ctx, part.ID, best.ID)
			if err != nil {
				return nil, err
			}
			solutions = append(solutions, Solution{Student: row.Student, Submission: sub})
		}
	}
	slices.SortStableFunc(solutions, func(p, q Solution) int { return p.ReceivedAt.Compare(q.ReceivedAt) })
	return solutions, nil
}

func compare(solutions []Solution, given []string) Likeness {
	code := make([]string, len(solutions))
	for i, solution := range solutions {
		code[i] = solution.Code
	}
	report := similar.Find(code, given)
	found := Likeness{Compared: len(solutions), Plain: report.Plain, Found: len(report.Pairs)}
	for _, pair := range report.Pairs[:min(len(report.Pairs), pairsPerPart)] {
		found.Pairs = append(found.Pairs, AlikePair{
			Percent:   int(100 * pair.Share),
			Solutions: [2]Solution{solutions[pair.A], solutions[pair.B]},
		})
	}
	return found
}
