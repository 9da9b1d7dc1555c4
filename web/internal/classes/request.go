package classes

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// A request comes with the class and assignment in its address, once the caller is known to have a right to them.
type request struct {
	echo.Context
	classpage.Scope
	ctx context.Context
}

type handler func(request) error

// A role is who may use a route.
type role int

const (
	member role = iota
	student
	teacher
)

func (a area) newRequest(c echo.Context) request {
	return request{Context: c, ctx: c.Request().Context(), Scope: classpage.Scope{Now: a.Store.Now()}}
}

func (a area) unscoped(handle handler) echo.HandlerFunc {
	return func(c echo.Context) error { return handle(a.newRequest(c)) }
}

// as is the only way to a class. To those outside it, moderators included, it does not exist.
func (a area) as(who role, handle handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := a.newRequest(c)
		id, err := handlerkit.ID(c, "class")
		if err != nil {
			return err
		}
		switch r.Class, err = a.Store.Class(r.ctx, handlerkit.UserID(c), id); {
		case err != nil:
			return err
		case who == teacher && !r.Class.Teaches:
			return fault.New(fault.Forbidden, "Only the class's teacher can do that.")
		case who == student && r.Class.Teaches:
			return fault.New(fault.Forbidden, "Only the class's students can do that.")
		}
		if slices.Contains(c.ParamNames(), "assignment") {
			if err := a.loadAssignment(&r); err != nil {
				return err
			}
		}
		return handle(r)
	}
}

func (a area) loadAssignment(r *request) error {
	id, err := handlerkit.ID(r.Context, "assignment")
	if err != nil {
		return err
	}
	if r.Assignment, err = a.Store.Assignment(r.ctx, r.Class, id); err != nil {
		return err
	}
	r.Titles, err = a.ProblemTitles(r.ctx, r.Class.ID)
	return err
}

// part returns the part in the address.
func (r request) part() (classroom.Part, error) {
	id, err := handlerkit.ID(r.Context, "part")
	if err != nil {
		return classroom.Part{}, err
	}
	part, ok := r.Assignment.Part(id)
	if !ok {
		return part, model.ErrNotFound
	}
	return part, nil
}

// row returns one enrolled student's grades on the assignment.
func (a area) row(r request, studentID int64) (classroom.Row, error) {
	work, err := a.Store.Work(r.ctx, r.Assignment, studentID)
	if err != nil {
		return classroom.Row{}, err
	}
	if len(work.Students) != 1 {
		return classroom.Row{}, model.ErrNotFound
	}
	return work.Rows()[0], nil
}

func (a area) render(r request, page templ.Component) error {
	return a.Render(r.Context, cmp.Or(r.Refused.Status, http.StatusOK), page)
}

// finish answers a form. It goes on to path, or after an error shows the form's page again with all that was typed.
func (a area) finish(r request, err error, again handler, path, notice string) error {
	if err == nil {
		return a.Redirect(r.Context, path, notice)
	}
	if errors.Is(err, model.ErrNotFound) {
		return err
	}
	refusal := a.Refuse(r.Context, err)
	r.Refused = classpage.Refused{Action: r.Request().URL.Path, Message: refusal.Message, Status: refusal.Status, Values: r.Request().PostForm}
	return again(r)
}

// leaveFor answers a button that has no fields to show again.
func (a area) leaveFor(r request, err error, path, notice string) error {
	if err != nil {
		return err
	}
	return a.Redirect(r.Context, path, notice)
}
