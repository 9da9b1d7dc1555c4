package api

import (
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

// maxConfirmationWait bounds ?wait=true.
const maxConfirmationWait = 20 * time.Second

func readCode(c echo.Context) (string, error) {
	body, err := handlerkit.ReadJSON[apiv1.Code](c)
	if err != nil {
		return "", err
	}
	if body.Code == nil {
		return "", handlerkit.Missing("code")
	}
	return *body.Code, nil
}

func (h handlers) readAttempt(c echo.Context) (*spec.Problem, string, error) {
	problem, err := h.Problem(c)
	if err != nil {
		return nil, "", err
	}
	code, err := readCode(c)
	return problem, code, err
}

func (h handlers) run(c echo.Context) error {
	problem, err := h.Problem(c)
	if err != nil {
		return err
	}
	quick, err := handlerkit.Quick(c)
	if err != nil {
		return err
	}
	body, err := handlerkit.ReadJSON[apiv1.Run](c)
	switch {
	case err == nil && body.Code == nil:
		err = handlerkit.Missing("code")
	case err == nil && body.Args != "":
		err = h.Grader.CheckArgs(c.Request().Context(), problem, body.Args)
	}
	if err != nil {
		return err
	}
	result, err := h.Run(c, problem, *body.Code, body.Args, quick)
	if err != nil {
		return err
	}
	if result.Check != "" {
		c.Response().Header().Set(echo.HeaderLocation, apiv1.Prefix+"/checks/"+result.Check)
	}
	return c.JSON(http.StatusOK, result)
}

func (h handlers) check(c echo.Context) error {
	wait, err := handlerkit.Choice(c, "wait", "false", "true")
	if err != nil {
		return err
	}
	var limit time.Duration
	if wait == "true" {
		limit = maxConfirmationWait
	}
	check, err := h.Queue.AwaitCheck(c.Request().Context(), handlerkit.UserID(c), c.Param("check"), limit)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, check)
}

func (h handlers) submit(c echo.Context) error {
	problem, code, err := h.readAttempt(c)
	if err != nil {
		return err
	}
	quick, err := handlerkit.Quick(c)
	if err != nil {
		return err
	}
	outcome, err := h.Submit(c, problem, code, quick)
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, fmt.Sprintf("%s/submissions/%d", apiv1.Prefix, outcome.ID))
	return c.JSON(http.StatusOK, outcome.Result.WithPar(h.Pars.Of(c.Request().Context(), problem)))
}

func (h handlers) history(c echo.Context) error {
	problem, err := h.Problem(c)
	if err != nil {
		return err
	}
	history, paging, err := fetch(c, func(page model.Page) (model.List[model.Submission], error) {
		return h.Solving.History(c.Request().Context(), handlerkit.UserID(c), problem.Slug, page)
	})
	if err != nil {
		return err
	}
	par := h.Pars.Of(c.Request().Context(), problem)
	for i := range history {
		history[i].Result = history[i].Result.WithPar(par)
	}
	return c.JSON(http.StatusOK, apiv1.Submissions{Submissions: each(history, toSubmission), Paging: paging})
}

func (h handlers) submission(c echo.Context) error {
	wait, err := handlerkit.Choice(c, "wait", "false", "true")
	if err != nil {
		return err
	}
	submission, err := h.Submission(c)
	if err == nil && wait == "true" {
		submission, err = h.Queue.AwaitConfirmation(c.Request().Context(), submission.ID, maxConfirmationWait)
	}
	if err == nil {
		err = h.addPar(c, &submission)
	}
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, toSubmission(submission))
}

func (h handlers) shrink(c echo.Context) error {
	submission, err := h.Submission(c)
	if err == nil && submission.Result.Checking {
		submission, err = h.Queue.AwaitConfirmation(c.Request().Context(), submission.ID, maxConfirmationWait)
	}
	if err != nil {
		return err
	}
	if !submission.Judged() || submission.Result.Checking {
		return fault.New(fault.Conflict, "This submission has no verdict yet.")
	}
	problem, err := h.Access.Problem(c.Request().Context(), handlerkit.User(c), submission.Problem)
	if err != nil {
		return err
	}
	result, err := h.Smallest(c, problem, submission)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, result)
}

func toSubmission(s model.Submission) apiv1.Submission {
	submission := apiv1.Submission{
		ID: s.ID, Problem: s.Problem, Code: s.Code, ReceivedAt: s.ReceivedAt,
		Confirming: s.Confirming, Overturned: s.Overturned, Withdrawn: s.Withdrawn, Copied: s.Copied,
	}
	if s.Judged() {
		submission.Result = &s.Result
	}
	return submission
}
