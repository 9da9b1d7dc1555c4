package classes

import (
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

func (a area) showClasses(r request) error {
	classes, err := a.Store.Classes(r.ctx, handlerkit.UserID(r.Context))
	if err != nil {
		return err
	}
	return a.render(r, classpage.Classes(classes, r.Refused))
}

func (a area) createClass(r request) error {
	name, err := classroom.ClassName.Clean(r.FormValue("name"))
	if err == nil {
		r.Class.ID, err = a.Store.CreateClass(r.ctx, handlerkit.UserID(r.Context), name)
	}
	return a.finish(r, err, a.showClasses, r.ClassURL(""), "Your class is ready. Give your students the link.")
}

func (a area) showClass(r request) error {
	whose := handlerkit.UserID(r.Context)
	if r.Class.Teaches {
		whose = store.Everyone
	}
	work, err := a.Store.ClassWork(r.ctx, r.Class, whose)
	switch {
	case err != nil:
		return err
	case r.Class.Teaches:
		return a.render(r, classpage.TeachersClass(r.Scope, work, a.joinLink(r)))
	}
	return a.render(r, classpage.StudentsClass(r.Scope, work))
}

func (a area) showSettings(r request) error { return a.render(r, classpage.Settings(r.Scope)) }

func (a area) rename(r request) error {
	name, err := classroom.ClassName.Clean(r.FormValue("name"))
	if err == nil {
		err = a.Store.RenameClass(r.ctx, r.Class.ID, name)
	}
	return a.finish(r, err, a.showSettings, r.ClassURL("/settings"), "The class is renamed.")
}

func (a area) deleteClass(r request) error {
	return a.leaveFor(r, a.Store.DeleteClass(r.ctx, r.Class.ID), "/classes", "The class is deleted.")
}
