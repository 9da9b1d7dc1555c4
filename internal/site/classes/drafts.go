package classes

import (
	"context"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/model/classroom"
)

// The terms that a new assignment's form proposes.
const (
	usualDays     = 7
	usualLateDays = 7
	usualPenalty  = 20
)

// Suggest returns an unsaved assignment to start from: the ready-made one, or an empty one. It
// needs Author.
func (c *Class) Suggest(ctx context.Context, readyMade bool) (classroom.Assignment, error) {
	if err := c.require(Author); err != nil {
		return classroom.Assignment{}, err
	}
	start := c.template(readyMade)
	earlier, err := c.store.Assignments(ctx, c.Info)
	// Only once the teacher has named a zone is there one to propose a deadline in.
	if len(earlier) > 0 {
		zone := earlier[len(earlier)-1].Due.Location()
		year, month, day := c.store.Now().In(zone).Date()
		start.Due = time.Date(year, month, day+usualDays, 23, 59, 0, 0, zone)
	}
	return start, err
}

// CreateAssignment adds a draft, with the ready-made parts if asked, and returns its ID. It needs
// Author. It fails with Invalid, or Conflict at the limit of assignments.
func (c *Class) CreateAssignment(ctx context.Context, form AssignmentForm, readyMade bool) (int64, error) {
	if err := c.require(Author); err != nil {
		return 0, err
	}
	draft, err := form.applyTo(c.template(readyMade))
	if err != nil {
		return 0, err
	}
	id, err := c.store.CreateAssignment(ctx, draft)
	return id, explain(err)
}

func (c *Class) template(readyMade bool) (start classroom.Assignment) {
	if readyMade {
		start = classroom.Ready()
		start.Parts = slices.DeleteFunc(start.Parts, func(part classroom.Part) bool {
			_, served := c.service.catalog.Get(part.Problem)
			return !served && !part.IsWritten()
		})
	}
	start.ClassID, start.LateDays, start.Penalty = c.Info.ID, usualLateDays, usualPenalty
	return start
}
