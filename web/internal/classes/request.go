package classes

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates/classpage"
)

// A request comes with the class and assignment in its address, as the service opened them for the caller.
type request struct {
	echo.Context
	classpage.Scope
	ctx        context.Context
	user       *model.User
	class      *classes.Class
	assignment *classes.Assignment
	// These are the IDs in the address, or 0.
	student, part, answer, submission, comment int64
}

type handler func(request) error

func (a area) newRequest(c echo.Context) request {
	return request{Context: c, ctx: c.Request().Context(), user: handlerkit.User(c), Scope: classpage.Scope{Now: a.Now()}}
}

func (a area) unscoped(handle handler) echo.HandlerFunc {
	return func(c echo.Context) error { return handle(a.newRequest(c)) }
}

// open asks the service for the address's class, saying what the route is for.
func (a area) open(purpose classes.Permission, handle handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := a.newRequest(c)
		id, err := handlerkit.ID(c, "class")
		if err != nil {
			return err
		}
		if r.class, err = a.Classes.Open(r.ctx, r.user, id, purpose); err != nil {
			return err
		}
		r.Class = r.class.Info
		if err := r.readAddress(); err != nil {
			return err
		}
		return handle(r)
	}
}

// readAddress fills in what the address names below the class.
func (r *request) readAddress() (err error) {
	var assignment int64
	ids := map[string]*int64{"assignment": &assignment, "student": &r.student, "part": &r.part, "answer": &r.answer}
	ids["submission"], ids["comment"] = &r.submission, &r.comment
	for _, name := range r.ParamNames() {
		if id := ids[name]; id != nil {
			if *id, err = handlerkit.ID(r.Context, name); err != nil {
				return err
			}
		}
	}
	if assignment == 0 {
		return nil
	}
	if r.assignment, err = r.class.Assignment(r.ctx, assignment); err != nil {
		return err
	}
	r.Assignment, r.Titles = r.assignment.Info, r.assignment.Titles
	return nil
}

// throttle counts a request among the caller's posts.
func (a area) throttle(r request) classes.Throttle {
	return func() error { return a.Take(r.Context, a.Limits.Post) }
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

// redirect answers a button that has no fields to show again.
func (a area) redirect(r request, err error, path, notice string) error {
	if err != nil {
		return err
	}
	return a.Redirect(r.Context, path, notice)
}
