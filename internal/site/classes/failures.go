package classes

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/lookup"
)

// PartFailures is how the class has failed on one part.
type PartFailures struct {
	// Tried counts the students who submitted, Failed those who were ever rejected, and Stuck those of them who have no acceptance.
	Tried, Failed, Stuck int
	// Submissions counts the rejections, and Waiting those that are in no cause until they have been run again.
	Submissions, Waiting int
	Causes               []classroom.Cause
}

// Failures is how the class has failed on an assignment.
type Failures struct {
	// Parts are by ID. One on which nobody has failed is left out.
	Parts    map[int64]PartFailures
	Students map[int64]classroom.Student
}

// Failures groups the rejected submissions by cause. Code that has yet to be run on the common cases
// is run in the background, for which it waits no longer than patience. It needs Review.
func (a *Assignment) Failures(ctx context.Context, patience time.Duration) (Failures, error) {
	work, err := a.Work(ctx)
	if err != nil {
		return Failures{}, err
	}
	all, err := a.class.store.Failures(ctx, a.Info.ID)
	if err != nil {
		return Failures{}, err
	}
	trials, err := a.trials(ctx, all)
	if err != nil {
		return Failures{}, err
	}
	behaviours := a.class.service.behaviours
	select {
	case <-behaviours.learn(a.Info.ID, trials):
	case <-time.After(patience):
	case <-ctx.Done():
		return Failures{}, ctx.Err()
	}

	found := Failures{Parts: map[int64]PartFailures{}, Students: map[int64]classroom.Student{}}
	for _, student := range work.Students {
		found.Students[student.ID] = student
	}
	known, failed := map[int64][]classroom.Failure{}, map[[2]int64]bool{}
	for i, f := range all {
		part := found.Parts[f.PartID]
		if part.Submissions++; behaviours.fillIn(&f, trials[i]) {
			known[f.PartID] = append(known[f.PartID], f)
		} else {
			part.Waiting++
		}
		found.Parts[f.PartID], failed[[2]int64{f.PartID, f.StudentID}] = part, true
	}
	rows := work.Rows()
	for _, info := range a.Info.Parts {
		if part, ok := found.Parts[info.ID]; ok {
			for _, row := range rows {
				part.count(row.Grade(info), failed[[2]int64{info.ID, row.Student.ID}])
			}
			part.Causes = classroom.Causes(known[info.ID])
			found.Parts[info.ID] = part
		}
	}
	return found, nil
}

func (p *PartFailures) count(g classroom.Grade, failed bool) {
	if failed || len(g.Tries) > 0 {
		p.Tried++
	}
	if failed {
		p.Failed++
	}
	if failed && !slices.ContainsFunc(g.Tries, func(t classroom.Try) bool { return t.Outcome == classroom.Credited }) {
		p.Stuck++
	}
}

// trials returns one for each failure. It is zero where no run is needed, or the problem has gone.
func (a *Assignment) trials(ctx context.Context, failures []classroom.Failure) ([]trial, error) {
	trials := make([]trial, len(failures))
	for _, part := range a.Info.Parts {
		problem, err := lookup.New(a.class.store, a.class.service.catalog).Find(ctx, part.Problem)
		if errors.Is(err, model.ErrNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		for i, f := range failures {
			if f.PartID == part.ID && f.DependsOnCases() {
				trials[i] = trial{problem, f.Code}
			}
		}
	}
	return trials, nil
}
