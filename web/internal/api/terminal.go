package api

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/api/workspace"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) workspace(c echo.Context) error {
	p, err := h.Problem(c)
	if err != nil {
		return err
	}
	description, err := h.Grader.Describe(c.Request().Context(), p)
	if err != nil {
		return err
	}
	exported, err := workspace.Export(p, description)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, exported)
}

func (h handlers) assignments(c echo.Context) error {
	ctx, userID := c.Request().Context(), handlerkit.UserID(c)
	classes, err := h.Store.Classes(ctx, userID)
	if err != nil {
		return err
	}
	all := []apiv1.Assignment{}
	for _, class := range classes {
		if class.Teaches {
			continue
		}
		set, err := h.assignmentsIn(ctx, class, userID)
		if err != nil {
			return err
		}
		all = append(all, set...)
	}
	return c.JSON(http.StatusOK, apiv1.Assignments{Assignments: all})
}

func (h handlers) assignmentsIn(ctx context.Context, class classroom.Class, studentID int64) (set []apiv1.Assignment, err error) {
	titles, err := h.ProblemTitles(ctx, class.ID)
	if err != nil {
		return nil, err
	}
	all, err := h.Store.ClassWork(ctx, class, studentID)
	for _, work := range all {
		for _, row := range work.Rows() {
			set = append(set, apiv1.Assignment{
				Class: class.Name, Title: work.Assignment.Title, Due: row.Terms.Due, Closes: row.Terms.Closes(),
				Parts: each(row.Grades, func(g classroom.Grade) apiv1.AssignmentPart {
					return apiv1.AssignmentPart{Slug: g.Part.Problem, Title: titles.Name(g.Part), Done: g.IsDone(), Earned: g.Points, Points: g.Part.Points}
				}),
			})
		}
	}
	return set, err
}
