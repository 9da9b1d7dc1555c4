package classes

import (
	"errors"
	"slices"

	"github.com/fore-judge/fore/internal/lang/similar"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web/templates/classpage"
)

const (
	stumblesPerPart = 5
	pairsPerPart    = 25
)

func (a area) showFailures(r request) error {
	stumbles, err := a.Store.CommonFailures(r.ctx, r.Assignment.ID, stumblesPerPart)
	if err != nil {
		return err
	}
	byPart := map[int64][]classroom.CommonFailure{}
	for _, stumble := range stumbles {
		byPart[stumble.PartID] = append(byPart[stumble.PartID], stumble)
	}
	return a.render(r, classpage.Failures(r.Scope, byPart))
}

func (a area) showAlike(r request) error {
	work, err := a.Store.Work(r.ctx, r.Assignment, store.Everyone)
	if err != nil {
		return err
	}
	rows, byPart := work.Rows(), map[int64]classpage.Likeness{}
	for _, part := range r.Assignment.Parts {
		solutions, err := a.solutions(r, rows, part)
		if err != nil {
			return err
		}
		if len(solutions) < 2 {
			continue
		}
		given, err := a.givenCode(r, part.Problem)
		if err != nil {
			return err
		}
		byPart[part.ID] = compare(solutions, given)
	}
	return a.render(r, classpage.Alike(r.Scope, byPart))
}

// solutions returns the accepted code that earned each student's points for a part, oldest first.
func (a area) solutions(r request, rows []classroom.Row, part classroom.Part) ([]classpage.Solution, error) {
	var solutions []classpage.Solution
	for _, row := range rows {
		if best := row.Grade(part).Best; best != nil && !part.IsWritten() {
			sub, err := a.Store.Submission(r.ctx, best.ID)
			if err != nil {
				return nil, err
			}
			solutions = append(solutions, classpage.Solution{Student: row.Student, Submission: sub})
		}
	}
	slices.SortStableFunc(solutions, func(p, q classpage.Solution) int { return p.ReceivedAt.Compare(q.ReceivedAt) })
	return solutions, nil
}

// givenCode returns what every student had before them, which is no sign of copying.
func (a area) givenCode(r request, slug string) ([]string, error) {
	p, public := a.Catalog.Get(slug)
	if !public {
		var err error
		if p, err = a.Store.PrivateProblem(r.ctx, slug); errors.Is(err, model.ErrNotFound) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
	}
	return []string{p.Signature, p.Starter, p.Provided, p.Driver}, nil
}

func compare(solutions []classpage.Solution, given []string) classpage.Likeness {
	code := make([]string, len(solutions))
	for i, solution := range solutions {
		code[i] = solution.Code
	}
	report := similar.Find(code, given)
	found := classpage.Likeness{Compared: len(solutions), Plain: report.Plain, Found: len(report.Pairs)}
	for _, pair := range report.Pairs[:min(len(report.Pairs), pairsPerPart)] {
		found.Pairs = append(found.Pairs, classpage.AlikePair{
			Percent:   int(100 * pair.Share),
			Solutions: [2]classpage.Solution{solutions[pair.A], solutions[pair.B]},
		})
	}
	return found
}
