package social

import (
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/community"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

const (
	solutionsPerPage = 20
	// maxAlike is how many of a group's other members a solution's page names.
	maxAlike = 30
)

func (h handlers) solutions(c echo.Context, forum *community.Forum) (err error) {
	ctx := c.Request().Context()
	view := templates.SolutionList{Problem: forum.Problem, Par: h.Pars.Of(ctx, forum.Problem)}
	if view.Selection, err = handlerkit.Selection(c); err != nil {
		return err
	}
	page, err := handlerkit.Page(c, solutionsPerPage)
	if err != nil {
		return err
	}
	listed, err := forum.Solutions(ctx, view.Selection, page)
	if err != nil {
		return err
	}
	view.Solutions, view.Pager = listed.Items, handlerkit.Pager(c, page, listed.More)
	if view.Own, err = forum.OwnSolutions(ctx); err != nil {
		return err
	}
	if view.Successors, err = forum.Successors(ctx, view.Own...); err != nil {
		return err
	}
	if view.Histogram, err = histogram(ctx, forum, view.Order.Metric(), view.Own, view.Par); err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.SolutionsPage(view))
}

func histogram(ctx context.Context, forum *community.Forum, metric model.Metric, own []model.Solution, par int) (ui.Bars, error) {
	if metric != model.Golf {
		par = 0
	}
	counts, err := forum.Histogram(ctx, metric)
	return ui.Bars{
		Title: "Each solver's best " + string(metric), Value: "Solvers", Marked: "You", Ruled: "Par " + ui.Number(par),
		Bars: histogramBars(counts, bestScore(own, metric), int64(par)),
	}, err
}

// bestScore is the lowest among the solutions that count, or noScore.
func bestScore(solutions []model.Solution, metric model.Metric) int64 {
	best := int64(noScore)
	for _, s := range solutions {
		if s.Failing || s.Withdrawn || metric == model.Steps && !s.HasSteps {
			continue
		}
		score := map[model.Metric]int64{model.Golf: int64(s.Golf), model.Chars: int64(s.Chars), model.Steps: s.Steps}[metric]
		if best == noScore || score < best {
			best = score
		}
	}
	return best
}

func (h handlers) solution(c echo.Context) error {
	forum, solution, err := h.DiscussedSolution(c)
	if err != nil {
		return err
	}
	return h.showSolution(c, http.StatusOK, forum, solution, templates.CommentDraft{}, templates.ChallengeForm{})
}

func (h handlers) showSolution(c echo.Context, status int, forum *community.Forum, solution model.Solution, draft templates.CommentDraft, challenge templates.ChallengeForm) error {
	ctx := c.Request().Context()
	group, err := forum.Solutions(ctx, community.Selection{Like: solution.ID}, model.Page{Number: 1, Size: maxAlike})
	if err != nil {
		return err
	}
	successors, err := forum.Successors(ctx, solution)
	if err != nil {
		return err
	}
	view := templates.SolutionDetail{Problem: forum.Problem, Par: h.Pars.Of(ctx, forum.Problem), Solution: solution, Group: group, Successors: successors[solution.ID]}
	if view.Thread, err = threadView(c, forum.SolutionThread(solution), draft); err != nil {
		return err
	}
	view.Challenge = challenge
	if view.Challenge.Terms, err = h.Challenges.Terms(ctx, handlerkit.User(c), forum.Problem, solution); err != nil {
		return err
	}
	return h.Render(c, status, templates.SolutionPage(view))
}

func (h handlers) vote(c echo.Context) error {
	forum, solution, err := h.Solution(c)
	if err != nil {
		return err
	}
	if err := forum.Vote(c.Request().Context(), solution, handlerkit.Switch(c)); err != nil {
		return err
	}
	return h.Redirect(c, handlerkit.Next(c, templates.SolutionURL(solution.ID)), "")
}
