package classes

import (
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) registerMarking(class handlerkit.Router) {
	change := a.Limited(a.Limits.Click)
	class.GET("/log", a.open(classes.Review, a.showLog))
	class.GET("/students/:student/log", a.open(classes.Review, a.showLog))

	r := class.Group("/assignments/:assignment")
	r.GET("/log", a.open(classes.Review, a.showLog))
	r.POST("/hold", a.open(classes.Release, a.holdMarks), change)
	r.POST("/release", a.open(classes.Release, a.releaseMarks), change)
	r.POST("/students/:student/parts/:part/override", a.open(classes.Grade, a.override), change)
	r.POST("/students/:student/parts/:part/override/delete", a.open(classes.Grade, a.removeOverride), change)

	code := r.Group("/parts/:part/submissions/:submission")
	code.GET("", a.open(classes.View, a.showCode))
	code.POST("/comments", a.open(classes.Grade, a.addComment), change)
	code.POST("/comments/:comment", a.open(classes.Grade, a.editComment), change)
	code.POST("/comments/:comment/delete", a.open(classes.Grade, a.deleteComment), change)
}

const changesPerPage = 25

// showLog shows the log of whatever the address names: the class, a student or an assignment.
func (a area) showLog(r request) error {
	page, err := handlerkit.Page(r.Context, changesPerPage)
	if err != nil {
		return err
	}
	log, err := r.class.Log(r.ctx, classroom.ChangeFilter{AssignmentID: r.Assignment.ID, StudentID: r.student}, page)
	if err != nil {
		return err
	}
	if err := r.findRejudging(); err != nil {
		return err
	}
	return a.render(r, classpage.GradeLog(r.Scope, log, handlerkit.Pager(r.Context, page, log.More)))
}

// findRejudging has the page tell the staff of rejudging in its assignment, or else in its class.
func (r *request) findRejudging() (err error) {
	if r.Titles == nil {
		if r.Titles, err = r.class.Titles(r.ctx); err != nil {
			return err
		}
	}
	r.Rejudging, err = r.class.Rejudging(r.ctx, r.Assignment.ID)
	return err
}

func (a area) holdMarks(r request) error {
	return a.redirect(r, r.assignment.HoldMarks(r.ctx), r.URL("/answers"), "Marks are held back until you release them.")
}

func (a area) releaseMarks(r request) error {
	notice := "The marks are released."
	if r.Assignment.IsDraft() {
		notice = "Students will see each mark as it is saved."
	} else if handlerkit.MustAsk(r.Context) && r.Assignment.MarksHeld() {
		work, err := r.assignment.Work(r.ctx)
		if err != nil {
			return err
		}
		return a.Ask(r.Context, templates.Question{
			Title: "Release the marks for “" + r.Assignment.Title + "”?", Button: "Release them", Consequence: classpage.ReleasingMeans(work.Rows()),
		})
	}
	return a.redirect(r, r.assignment.ReleaseMarks(r.ctx), r.URL("/answers"), notice)
}

func (a area) override(r request) error {
	form := classes.OverrideForm{Points: r.FormValue("points"), Reason: r.FormValue("reason"), Shown: r.FormValue("shown")}
	return a.finish(r, r.assignment.Override(r.ctx, r.student, r.part, form), a.showHistory, r.HistoryURL(r.student, r.part), "The override is saved.")
}

func (a area) removeOverride(r request) error {
	err := r.assignment.RemoveOverride(r.ctx, r.student, r.part, r.FormValue("shown"))
	return a.finish(r, err, a.showHistory, r.HistoryURL(r.student, r.part), "The override is removed.")
}
