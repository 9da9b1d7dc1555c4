package classes

import (
	"errors"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) joinLink(r request) string {
	return a.AbsoluteURL(r.Context, "/classes/join/"+r.Class.JoinCode)
}

func explainDeadLink(err error) error {
	if errors.Is(err, model.ErrNotFound) {
		return fault.New(fault.NotFound, "This join link does not work. It may have been reset: ask your teacher for the current one.")
	}
	return err
}

func (a area) showJoin(r request) error {
	userID := handlerkit.UserID(r.Context)
	class, err := a.Store.ClassByJoinCode(r.ctx, userID, handlerkit.Param(r.Context, "code"))
	if err != nil {
		return explainDeadLink(err)
	}
	switch _, err := a.Store.Class(r.ctx, userID, class.ID); {
	case err == nil:
		return a.Redirect(r.Context, classpage.ClassURL(class.ID), "You are in this class already.")
	case !errors.Is(err, model.ErrNotFound):
		return err
	}
	return a.render(r, classpage.Join(class, r.Request().URL.Path, r.Refused))
}

func (a area) join(r request) error {
	class, err := a.Store.JoinClass(r.ctx, handlerkit.UserID(r.Context), handlerkit.Param(r.Context, "code"))
	return a.finish(r, explainDeadLink(err), a.showJoin, classpage.ClassURL(class.ID), "You have joined the class.")
}

func (a area) leave(r request) error {
	err := a.Store.EndEnrolment(r.ctx, r.Class.ID, handlerkit.UserID(r.Context), classroom.Left)
	return a.leaveFor(r, err, "/classes", "You have left the class.")
}

func (a area) showStudents(r request) error {
	enrolled, err := a.Store.Students(r.ctx, r.Class.ID, classroom.Enrolled)
	if err != nil {
		return err
	}
	removed, err := a.Store.Students(r.ctx, r.Class.ID, classroom.Removed)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Students(r.Scope, enrolled, removed, a.joinLink(r)))
}

func (a area) resetLink(r request) error {
	err := a.Store.ResetJoinCode(r.ctx, r.Class.ID)
	return a.leaveFor(r, err, r.ClassURL("/students"), "Here is the new link. The old one no longer works.")
}

func (a area) removeStudent(r request) error {
	id, err := handlerkit.ID(r.Context, "student")
	if err == nil {
		err = a.Store.EndEnrolment(r.ctx, r.Class.ID, id, classroom.Removed)
	}
	return a.leaveFor(r, err, r.ClassURL("/students"), "The student is removed.")
}

func (a area) readmit(r request) error {
	id, err := handlerkit.ID(r.Context, "student")
	if err == nil {
		err = a.Store.Readmit(r.ctx, r.Class.ID, id)
	}
	return a.leaveFor(r, err, r.ClassURL("/students"), "They can join again by the link.")
}
