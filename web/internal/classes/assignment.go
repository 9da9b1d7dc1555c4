package classes

import (
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (r request) readyMade() bool { return r.FormValue("ready") != "" }

func (r request) movesUp() bool { return r.FormValue("direction") == "up" }

func (r request) deadlineForm() classes.DeadlineForm {
	return classes.DeadlineForm{Due: r.FormValue("due"), Zone: r.FormValue("zone"), Offset: r.FormValue("offset")}
}

func (r request) assignmentForm() classes.AssignmentForm {
	return classes.AssignmentForm{
		Title: r.FormValue("title"), Instructions: r.FormValue("instructions"), Deadline: r.deadlineForm(),
		LateDays: r.FormValue("late_days"), Penalty: r.FormValue("penalty"),
		Daily: r.FormValue("charge") == "daily", FreshOnly: r.FormValue("fresh") != "", Shown: r.FormValue("shown"),
		ForgiveEarlier: r.FormValue("forgive_earlier") != "",
	}
}

func (a area) showNewAssignment(r request) error {
	suggested, err := r.class.Suggest(r.ctx, r.readyMade())
	if err != nil {
		return err
	}
	titles, err := r.class.Titles(r.ctx)
	if err != nil {
		return err
	}
	r.Assignment, r.Titles = suggested, titles
	return a.render(r, classpage.NewAssignment(r.Scope))
}

func (a area) createAssignment(r request) error {
	id, err := r.class.CreateAssignment(r.ctx, r.assignmentForm(), r.readyMade())
	r.Assignment.ID = id
	return a.finish(r, err, a.showNewAssignment, r.URL("/edit"), "The draft is saved. Publish it when its parts are as you want them.")
}

func (a area) updateAssignment(r request) error {
	err := r.assignment.Update(r.ctx, r.assignmentForm())
	return a.finishEditing(r, r.Request().PostForm, err, r.URL("/edit"), "The terms are saved, and grades follow them.")
}

// publish first saves the terms, if they come with it. If not, it says which terms it will go by.
func (a area) publish(r request) error {
	if r.Request().PostForm.Has("due") {
		if err := r.assignment.Update(r.ctx, r.assignmentForm()); err != nil {
			r.Refused = classpage.Refused{Action: r.URL("/edit"), Message: "It is not published. "}
			return a.finishEditing(r, r.Request().PostForm, err, "", "")
		}
	} else if handlerkit.MustAsk(r.Context) && r.Assignment.IsDraft() && len(r.Assignment.Parts) > 0 {
		return a.Ask(r.Context, templates.Question{
			Title: "Publish “" + r.Assignment.Title + "”?", Button: "Publish it", Consequence: classpage.PublishingMeans(r.Assignment),
		})
	}
	overdue, err := r.assignment.Publish(r.ctx)
	notice := "The assignment is published."
	if overdue {
		notice += " Note that its deadline has already passed."
	}
	return a.finishEditing(r, nil, err, r.URL(""), notice)
}

func (a area) moveAssignment(r request) error {
	return a.redirect(r, r.assignment.Move(r.ctx, r.movesUp()), r.ClassURL(""), "")
}

func (a area) deleteAssignment(r request) error {
	return a.redirect(r, r.assignment.Delete(r.ctx), r.ClassURL(""), "The assignment is deleted.")
}
