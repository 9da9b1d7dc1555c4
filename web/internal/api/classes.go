package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) classes(c echo.Context) error {
	all, err := h.Classes.List(c.Request().Context(), handlerkit.User(c))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Classes{Classes: each(all, toClass)})
}

func sendClass(r classRequest) error { return r.JSON(http.StatusOK, toClass(r.class.Info)) }

// classNow answers for an action with the class as that left it.
func (h handlers) classNow(c echo.Context, status int, id int64, err error) error {
	if err != nil {
		return err
	}
	class, err := h.Classes.Open(c.Request().Context(), handlerkit.User(c), id, classes.View)
	if err != nil {
		return err
	}
	return c.JSON(status, toClass(class.Info))
}

func (h handlers) createClass(c echo.Context) error {
	sent, err := handlerkit.ReadJSON[apiv1.ClassName](c)
	if err != nil {
		return err
	}
	id, err := h.Classes.Create(c.Request().Context(), handlerkit.User(c), sent.Name)
	return h.classNow(c, http.StatusCreated, id, err)
}

func (h handlers) joinClass(c echo.Context) error {
	sent, err := handlerkit.ReadJSON[apiv1.JoinCode](c)
	if err != nil {
		return err
	}
	id, err := h.Classes.Join(c.Request().Context(), handlerkit.User(c), sent.Code)
	return h.classNow(c, http.StatusOK, id, err)
}

func (h handlers) renameClass(r classRequest) error {
	sent, err := handlerkit.ReadJSON[apiv1.ClassName](r.Context)
	if err != nil {
		return err
	}
	return h.classNow(r.Context, http.StatusOK, r.class.Info.ID, r.class.Rename(r.ctx, sent.Name))
}

func (h handlers) setArchived(archived bool) func(classRequest) error {
	return func(r classRequest) error {
		return h.classNow(r.Context, http.StatusOK, r.class.Info.ID, r.class.SetArchived(r.ctx, archived))
	}
}

func deleteClass(r classRequest) error { return done(r.Context, r.class.Delete(r.ctx)) }

func (h handlers) copyClass(r classRequest) error {
	form, _, err := readCopy(r)
	if err != nil {
		return err
	}
	id, err := r.class.Copy(r.ctx, form, r.throttle)
	return h.classNow(r.Context, http.StatusCreated, id, err)
}

func readCopy(r classRequest) (form classes.CopyForm, into int64, err error) {
	sent, err := handlerkit.ReadJSON[apiv1.Copy](r.Context)
	if err == nil && (sent.Date == "") == (sent.ShiftDays == nil) {
		err = fault.New(fault.Invalid, `The body needs either a "date" or a "shift_days" field.`)
	}
	return classes.CopyForm{Name: sent.Name, Date: sent.Date, Days: given(sent.ShiftDays, 0)}, sent.Class, err
}

// given returns a field of a request, or fallback if it is missing.
func given[T any](field *T, fallback T) T {
	if field == nil {
		return fallback
	}
	return *field
}

func toClass(c classroom.Class) apiv1.Class {
	return apiv1.Class{
		ID: c.ID, Name: c.Name, Owner: c.Teacher, Role: c.Role, Students: c.Students, Assignments: c.Assignments, Archived: c.IsArchived(), JoinCode: c.JoinCode,
	}
}
