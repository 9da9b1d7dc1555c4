package classes

import (
	"cmp"
	"context"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
)

// Assigned is an assignment that a student has been set, with their grades on it.
type Assigned struct {
	Class      classroom.Class
	Assignment classroom.Assignment
	Titles     classroom.Titles
	Row        classroom.Row
}

// Assigned lists what any user has been set in all the classes that they attend and that are not
// archived. A guest has nothing.
func (s *Service) Assigned(ctx context.Context, user *model.User) (all []Assigned, err error) {
	classes, err := s.List(ctx, user)
	if err != nil {
		return nil, err
	}
	for _, info := range classes {
		if class := s.class(user, info); class.May(Study) {
			set, err := class.assigned(ctx)
			if err != nil {
				return nil, err
			}
			all = append(all, set...)
		}
	}
	return all, nil
}

func (c *Class) assigned(ctx context.Context) (set []Assigned, err error) {
	titles, err := c.Titles(ctx)
	if err != nil {
		return nil, err
	}
	all, err := c.ownWork(ctx)
	for _, work := range all {
		for _, row := range work.Rows() {
			set = append(set, Assigned{Class: c.Info, Assignment: work.Assignment, Titles: titles, Row: row})
		}
	}
	return set, err
}

// OpenWork returns a user's own work on each assignment that has a problem and still counts for
// them, the one due first at the front. It has no Titles. With none it is not found.
func (s *Service) OpenWork(ctx context.Context, userID int64, slug string) (open []Assigned, err error) {
	all, err := s.store.AllWorkWith(ctx, userID, slug)
	if err != nil || len(all) == 0 {
		return nil, cmp.Or(err, model.ErrNotFound)
	}
	for _, work := range all {
		class, err := s.store.Class(ctx, userID, work.Assignment.ClassID)
		if err != nil {
			return nil, err
		}
		open = append(open, Assigned{Class: class, Assignment: work.Assignment, Row: work.ForStudent().Rows()[0]})
	}
	return open, nil
}
