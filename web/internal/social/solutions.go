package social

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web/internal/site"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

const (
	solutionsPerPage = 20
	// maxAlike is how many of a group's other members a solution's page names.
	maxAlike = 30
)

func (h handlers) solutions(c echo.Context, club *community.Clubhouse) (err error) {
	ctx, slug := c.Request().Context(), club.Problem.Slug
	view := templates.SolutionList{Problem: club.Problem}
	if view.Selection, err = site.Selection(c); err != nil {
		return err
	}
	page, err := site.Page(c, solutionsPerPage)
	if err != nil {
		return err
	}
	listed, err := club.Solutions(ctx, view.Selection, page)
	if err != nil {
		return err
	}
	view.Solutions, view.Pager = listed.Items, site.Pager(c, page, listed.More)
	if view.Own, err = h.Store.OwnSolutions(ctx, site.UserID(c), slug); err != nil {
		return err
	}
	if view.Histogram, err = h.histogram(ctx, slug, metricOf(view.Order), view.Own); err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.SolutionsPage(view))
}

func metricOf(order store.SolutionOrder) store.Metric {
	switch order {
	case store.ByChars:
		return store.Chars
	case store.BySteps:
		return store.Steps
	}
	return store.Golf
}

func (h handlers) histogram(ctx context.Context, slug string, metric store.Metric, own []store.Solution) (ui.Bars, error) {
	counts, err := h.Store.Histogram(ctx, slug, metric)
	return ui.Bars{
		Title: "Each solver's best " + string(metric), Value: "Solvers", Marked: "You",
		Bars: histogramBars(counts, bestScore(own, metric)),
	}, err
}

// bestScore is the lowest among the solutions that count, or noScore.
func bestScore(solutions []store.Solution, metric store.Metric) int64 {
	best := int64(noScore)
	for _, s := range solutions {
		if s.Failing || s.Withdrawn || metric == store.Steps && !s.HasSteps {
			continue
		}
		score := map[store.Metric]int64{store.Golf: int64(s.Golf), store.Chars: int64(s.Chars), store.Steps: s.Steps}[metric]
		if best == noScore || score < best {
			best = score
		}
	}
	return best
}

func (h handlers) solution(c echo.Context) error {
	club, solution, err := h.Solution(c)
	if err != nil {
		return err
	}
	return h.showSolution(c, http.StatusOK, club, solution, templates.CommentDraft{})
}

func (h handlers) showSolution(c echo.Context, status int, club *community.Clubhouse, solution store.Solution, draft templates.CommentDraft) error {
	ctx := c.Request().Context()
	group, err := club.Solutions(ctx, community.Selection{Like: solution.ID}, community.Page{Number: 1, Size: maxAlike})
	if err != nil {
		return err
	}
	view := templates.SolutionDetail{Problem: club.Problem, Solution: solution, Group: group}
	if view.Thread, err = threadView(c, club.SolutionThread(solution), draft); err != nil {
		return err
	}
	return h.Render(c, status, templates.SolutionPage(view))
}

func (h handlers) vote(c echo.Context) error {
	club, solution, err := h.Solution(c)
	if err != nil {
		return err
	}
	if err := club.Vote(c.Request().Context(), solution, site.Switch(c)); err != nil {
		return err
	}
	return h.Redirect(c, site.Next(c, templates.SolutionURL(solution.ID)), "")
}

func (h handlers) withdraw(c echo.Context) error {
	id, err := site.ID(c, "id")
	if err != nil {
		return err
	}
	if err := h.Store.WithdrawSolution(c.Request().Context(), site.UserID(c), id, site.Switch(c)); err != nil {
		return err
	}
	notice := "Your solution is back."
	if site.Switch(c) {
		notice = "Your solution is withdrawn. The problem still counts as solved."
	}
	return h.Redirect(c, site.Next(c, templates.SolutionURL(id)), notice)
}
