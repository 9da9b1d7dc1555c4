package classes

import (
	"io"
	"net/http"
	"slices"
	"strconv"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/model/roster"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) registerRoster(class handlerkit.Router) {
	change := a.Limited(a.Limits.Click)
	class.GET("/roster", a.open(classes.Manage, a.showRosterForm))
	class.POST("/roster/preview", a.open(classes.Manage, a.previewRoster), change)
	a.AllowUploads(class, http.MethodPost, "/roster/preview", a.open(classes.Manage, func(request) error { return nil }))
	class.POST("/roster", a.open(classes.Manage, a.saveRoster), change)
	class.POST("/roster/:entry/delete", a.open(classes.Manage, a.deleteEntry), change)
	class.GET("/codes", a.open(classes.Oversee, a.showCodes))
	class.GET("/codes.csv", a.open(classes.Oversee, a.sendCodes))
	class.POST("/codes/revoke", a.open(classes.Manage, a.resetCodes), change)
	class.GET("/students/:student/match", a.open(classes.Manage, a.showMatching))
	class.POST("/students/:student/match", a.open(classes.Manage, a.match), change)
	class.POST("/students/:student/unmatch", a.open(classes.Manage, a.unmatch), change)
}

func (a area) showRosterForm(r request) error { return a.render(r, classpage.RosterForm(r.Scope)) }

// rosterData returns the form's file, or else what was pasted.
func (r request) rosterData() ([]byte, error) {
	pasted, form := r.FormValue("rows"), r.Request().MultipartForm
	if form == nil || len(form.File["file"]) == 0 {
		return []byte(pasted), nil
	}
	file, err := form.File["file"][0].Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, roster.MaxBytes+1))
}

func (a area) previewRoster(r request) error {
	data, err := r.rosterData()
	if err != nil {
		return err
	}
	file, plan, err := r.class.PreviewRoster(r.ctx, data)
	if err != nil {
		return a.finish(r, err, a.showRosterForm, "", "")
	}
	return a.render(r, classpage.RosterPreview(r.Scope, file, plan))
}

func (a area) saveRoster(r request) error {
	err := r.class.SaveRoster(r.ctx, r.FormValue("previewed"), r.FormValue("drop") != "")
	return a.finish(r, err, a.showRosterForm, r.ClassURL("/students"), "The roster is saved.")
}

func (a area) deleteEntry(r request) error {
	id, err := handlerkit.ID(r.Context, "entry")
	if err != nil {
		return err
	}
	entries, err := r.class.PersonalCodes(r.ctx)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(entries, func(e roster.Entry) bool { return e.ID == id })
	if i < 0 {
		return a.RedirectWithNote(r.Context, r.ClassURL("/students"), "That student has joined or been deleted meanwhile, so nothing was done.")
	}
	if handlerkit.MustAsk(r.Context) {
		return a.Ask(r.Context, templates.Question{
			Title: "Delete " + entries[i].Label() + " from the roster?", Button: "Delete the entry",
			Consequence: "Their personal code stops working. Uploading a roster that has them adds them again, with a new code.",
		})
	}
	return a.redirect(r, r.class.DeleteRosterEntry(r.ctx, id), r.ClassURL("/students"), "The entry is deleted.")
}

func (a area) showCodes(r request) error {
	entries, err := r.class.PersonalCodes(r.ctx)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Codes(r.Scope, entries, a.AbsoluteURL(r.Context, joinLinks)))
}

func (a area) sendCodes(r request) error {
	entries, err := r.class.PersonalCodes(r.ctx)
	if err != nil {
		return err
	}
	codes := make([]classroom.PersonalCode, len(entries))
	for i, e := range entries {
		codes[i] = classroom.PersonalCode{Identity: e.Identity, Code: e.PrintedCode(), Link: a.AbsoluteURL(r.Context, joinLinks+e.Code)}
	}
	file, err := classroom.CodesCSV(codes)
	if err != nil {
		return err
	}
	return sendTable(r, r.Class.Name, "join-codes", file)
}

func (a area) resetCodes(r request) error {
	return a.redirect(r, r.class.ResetPersonalCodes(r.ctx), r.ClassURL("/codes"), "Here are the new codes. The old ones no longer work.")
}

func (a area) showMatching(r request) error {
	people, err := r.class.People(r.ctx)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(people.Enrolled, func(s classroom.Student) bool { return s.ID == r.student })
	if i < 0 {
		return model.ErrNotFound
	}
	return a.render(r, classpage.Matching(r.Scope, people.Enrolled[i], people.Waiting))
}

func (a area) match(r request) error {
	entry, err := strconv.ParseInt(r.FormValue("entry"), 10, 64)
	if err != nil {
		err = fault.New(fault.Invalid, "Choose a student from the roster.")
	} else {
		err = r.class.Match(r.ctx, r.student, entry)
	}
	return a.finish(r, err, a.showMatching, r.ClassURL("/students"), "The student is matched.")
}

func (a area) unmatch(r request) error {
	return a.redirect(r, r.class.Unmatch(r.ctx, r.student), r.ClassURL("/students"), "The student is unmatched, and the entry has a new code.")
}
