package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/api/workspace"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

func (h handlers) problems(c echo.Context) error {
	summarize, err := h.summarizer(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Problems{Problems: each(h.Catalog.All(), summarize)})
}

// summarizer returns a function that sums a problem up for the caller.
func (h handlers) summarizer(c echo.Context) (func(*spec.Problem) apiv1.ProblemSummary, error) {
	stats, err := h.Solving.ProblemStats(c.Request().Context())
	if err != nil {
		return nil, err
	}
	solves, err := h.Solving.Solves(c.Request().Context(), handlerkit.UserID(c))
	parOf := h.Pars.ForList(c.Request().Context())
	return func(p *spec.Problem) apiv1.ProblemSummary {
		_, solved := solves[p.Slug]
		return apiv1.ProblemSummary{
			Slug: p.Slug, Title: p.Title, Tags: orEmpty(p.Tags), Track: p.Track, Author: p.Author,
			Difficulty: cmp.Or(stats[p.Slug].Difficulty, string(p.Difficulty)),
			Solvers:    stats[p.Slug].Solvers, Solved: solved, Par: parOf(p),
		}
	}, err
}

func (h handlers) problem(c echo.Context) error {
	p, err := h.Problem(c)
	if err != nil {
		return err
	}
	summarize, err := h.summarizer(c)
	if err != nil {
		return err
	}
	summary := summarize(p)
	description, err := h.Grader.Describe(c.Request().Context(), p)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Problem{
		ProblemSummary: summary,
		Statement:      p.Statement, Hints: orEmpty(p.Hints),
		Images:    ui.ImageAddresses(p, templates.ProblemURL(p.Slug)),
		Signature: p.Signature, Blank: p.Blank, Provided: p.Provided, Driver: p.Driver, Forbid: orEmpty(p.Forbid),
		Starter: description.Starter, TestFiles: workspace.TestFiles(p), WritesTests: p.Page.AnswerIsTests,
		Tests: each(description.Examples, func(e kind.Example) apiv1.Example {
			return apiv1.Example{Name: e.Name, Call: e.Call, Want: e.Want, Blocks: e.Blocks}
		}),
	})
}
