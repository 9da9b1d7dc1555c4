package classes

import (
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) showClasses(r request) error {
	all, err := a.Classes.List(r.ctx, r.user)
	if err != nil {
		return err
	}
	return a.render(r, classpage.Classes(all, r.Refused))
}

func (a area) createClass(r request) error {
	id, err := a.Classes.Create(r.ctx, r.user, r.FormValue("name"))
	return a.finish(r, err, a.showClasses, classpage.ClassURL(id), "Your class is ready. Give your students the link.")
}

func (a area) showClass(r request) error {
	work, err := r.class.Work(r.ctx)
	if err != nil {
		return err
	}
	if r.class.May(classes.Review) {
		return a.render(r, classpage.TeachersClass(r.Scope, work, a.joinLink(r)))
	}
	return a.render(r, classpage.StudentsClass(r.Scope, work))
}

func (a area) showSettings(r request) error {
	return a.render(r, classpage.Settings(r.Scope))
}

func (a area) rename(r request) error {
	err := r.class.Rename(r.ctx, r.FormValue("name"))
	return a.finish(r, err, a.showSettings, r.ClassURL("/settings"), "The class is renamed.")
}

func (a area) deleteClass(r request) error {
	return a.redirect(r, r.class.Delete(r.ctx), "/classes", "The class is deleted.")
}
