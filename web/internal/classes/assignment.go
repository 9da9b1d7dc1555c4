package classes

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// The terms that a new assignment's form proposes.
const (
	usualLateDays = 7
	usualPenalty  = 20
)

// template returns the assignment to start from: the ready one, or an empty one.
func (a area) template(r request) classroom.Assignment {
	var start classroom.Assignment
	if r.FormValue("ready") != "" {
		start = classroom.Ready()
		start.Parts = slices.DeleteFunc(start.Parts, func(part classroom.Part) bool {
			_, served := a.Catalog.Get(part.Problem)
			return !served && !part.IsWritten()
		})
	}
	start.ClassID, start.LateDays, start.Penalty = r.Class.ID, usualLateDays, usualPenalty
	return start
}

func (a area) showNewAssignment(r request) (err error) {
	r.Assignment = a.template(r)
	if r.Titles, err = a.ProblemTitles(r.ctx, r.Class.ID); err != nil {
		return err
	}
	earlier, err := a.Store.Assignments(r.ctx, r.Class)
	if err != nil {
		return err
	}
	// Only once the teacher has named a zone is there one to propose a deadline in.
	if len(earlier) > 0 {
		zone := earlier[len(earlier)-1].Due.Location()
		year, month, day := r.Now.In(zone).Date()
		r.Assignment.Due = time.Date(year, month, day+7, 23, 59, 0, 0, zone)
	}
	return a.render(r, classpage.NewAssignment(r.Scope))
}

func (a area) createAssignment(r request) error {
	draft, err := readAssignment(r, a.template(r))
	if err == nil {
		r.Assignment.ID, err = a.Store.CreateAssignment(r.ctx, draft)
	}
	return a.finish(r, err, a.showNewAssignment, r.URL("/edit"), "The draft is saved. Publish it when its parts are as you want them.")
}

func (a area) updateAssignment(r request) error {
	changed, err := readAssignment(r, r.Assignment)
	if err == nil {
		err = a.Store.UpdateAssignment(r.ctx, changed)
	}
	return a.finish(r, err, a.showEditor, r.URL("/edit"), "The terms are saved, and grades follow them.")
}

func readAssignment(r request, a classroom.Assignment) (_ classroom.Assignment, err error) {
	if a.Title, err = classroom.Title.Clean(r.FormValue("title")); err != nil {
		return a, err
	}
	if a.Instructions, err = classroom.Instructions.Clean(r.FormValue("instructions")); err != nil {
		return a, err
	}
	if a.Due, err = readDeadline(r); err != nil {
		return a, err
	}
	if a.LateDays, err = wholeNumber(r.FormValue("late_days"), "The days of late work", classroom.MaxLateDays); err != nil {
		return a, err
	}
	a.Daily, a.FreshOnly = r.FormValue("charge") == "daily", r.FormValue("fresh") != ""
	a.Penalty, err = wholeNumber(strings.TrimRight(r.FormValue("penalty"), "% "), "The late penalty", 100)
	return a, err
}

func readDeadline(r request) (time.Time, error) {
	zone, err := classroom.ParseZone(r.FormValue("zone"))
	if err != nil {
		return time.Time{}, err
	}
	return classroom.ParseDeadline(r.FormValue("due"), zone, r.FormValue("offset"))
}

func wholeNumber(text, name string, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < 0 || n > most {
		return 0, fault.Newf(fault.Invalid, "%s must be a whole number from 0 to %d.", name, most)
	}
	return n, nil
}

func (a area) publish(r request) error {
	notice := "The assignment is published."
	if r.Now.After(r.Assignment.Due) {
		notice = "The assignment is published. Note that its deadline has already passed."
	}
	return a.finish(r, a.Store.PublishAssignment(r.ctx, r.Assignment.ID), a.showEditor, r.URL(""), notice)
}

func (a area) moveAssignment(r request) error {
	return a.leaveFor(r, a.Store.MoveAssignment(r.ctx, r.Assignment, movesUp(r)), r.ClassURL(""), "")
}

func movesUp(r request) bool { return r.FormValue("direction") == "up" }

func (a area) deleteAssignment(r request) error {
	return a.leaveFor(r, a.Store.DeleteAssignment(r.ctx, r.Assignment.ID), r.ClassURL(""), "The assignment is deleted.")
}
