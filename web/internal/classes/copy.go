package classes

import (
	"strconv"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (r request) copyForm() classes.CopyForm {
	return classes.CopyForm{Name: r.FormValue("name"), Date: r.FormValue("date")}
}

func (a area) showClassCopy(r request) error {
	plan, err := r.class.PlanCopy(r.ctx, r.FormValue("date"))
	if fault.Is(err, fault.Invalid) {
		refusal := a.Refuse(r.Context, err)
		r.Refused = classpage.Refused{Action: r.ClassURL("/copy"), Message: refusal.Message, Status: refusal.Status}
	} else if err != nil {
		return err
	}
	return a.render(r, classpage.CopyClass(r.Scope, r.FormValue("name"), plan))
}

func (a area) copyClass(r request) error {
	if r.FormValue("action") == "preview" {
		return a.showClassCopy(r)
	}
	id, err := r.class.Copy(r.ctx, r.copyForm(), a.throttle(r))
	return a.finish(r, err, a.showClassCopy, classpage.ClassURL(id), "This is the copy. Its assignments are drafts, with the deadlines below.")
}

func (a area) showAssignmentCopy(r request) error {
	into, date, err := r.assignment.CopyChoices(r.ctx)
	if err != nil {
		return err
	}
	return a.render(r, classpage.CopyAssignment(r.Scope, into, date))
}

func (a area) copyAssignment(r request) error {
	classID, _ := strconv.ParseInt(r.FormValue("into"), 10, 64) // The service refuses 0.
	made, err := r.assignment.Copy(r.ctx, classID, r.copyForm(), a.throttle(r))
	if err != nil {
		return a.finish(r, err, a.showAssignmentCopy, "", "")
	}
	r.Class.ID, r.Assignment = classID, made.Info
	return a.Redirect(r.Context, r.URL("/edit"), "This is the copy. It is a draft until you publish it.")
}
