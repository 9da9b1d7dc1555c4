package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/classes"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) assignments(c echo.Context) error {
	set, err := h.Classes.Assigned(c.Request().Context(), handlerkit.User(c))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Assignments{Assignments: each(set, toAssignment)})
}

func toAssignment(a classes.Assigned) apiv1.Assignment {
	return apiv1.Assignment{
		Class: a.Class.Name, Title: a.Assignment.Title, Due: a.Row.Terms.Due, Closes: a.Row.Terms.Closes(),
		Parts: each(a.Row.Grades, func(g classroom.Grade) apiv1.AssignmentPart {
			return apiv1.AssignmentPart{Slug: g.Part.Problem, Title: a.Titles.Name(g.Part), Done: g.IsDone(), Earned: g.Points, Points: g.Part.Points}
		}),
	}
}
