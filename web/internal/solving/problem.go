package solving

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

const historyPageSize = 10

func (h handlers) showProblem(c echo.Context) error {
	w, err := h.workbench(c)
	if err != nil {
		return err
	}
	if handlerkit.WantsFragment(c) {
		if err := h.addHistory(c, w); err != nil {
			return err
		}
		return h.Render(c, http.StatusOK, templates.HistoryUpdate(w))
	}
	h.Grader.Warm(w.Problem)
	if err := h.addContext(c, w); err != nil {
		return err
	}
	if w.Editor.Sheet, err = h.codeSheet(c, w); err != nil {
		return err
	}
	opened := ui.OpenDraft(w.Editor.Sheet, c.QueryParam(ui.DraftVersionParam))
	w.Editor.Code, w.Editor.Chosen = opened.Text, opened.Chosen
	if code, ok := h.drafts.get(c.QueryParam("draft")); ok {
		w.Editor.Code, w.Editor.Chosen = code, true
	}
	if err := h.recallVerdict(c, w); err != nil {
		return err
	}
	w.Editor.Tested = w.Outcome != nil
	return h.Render(c, http.StatusOK, templates.ProblemPage(w))
}

// workbench starts the view of the route's problem with what every answer needs.
func (h handlers) workbench(c echo.Context) (*templates.Workbench, error) {
	problem, err := h.Problem(c)
	if err != nil {
		return nil, err
	}
	ctx := c.Request().Context()
	w := &templates.Workbench{Problem: problem, Par: h.Pars.Of(ctx, problem)}
	description, err := h.Grader.Describe(ctx, problem)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		// The statement, and above all the solver's code, can still be shown.
		h.Log.Error("describing a problem", "problem", problem.Slug, "error", err)
		w.Refusal = "This problem's tests cannot be loaded at the moment. The fault is not yours."
	}
	w.Examples, w.Editor.Starter = description.Examples, description.Starter
	w.Callable, w.Answers = description.Callable, description.Answers
	return w, nil
}

// addContext adds what only the whole page shows.
func (h handlers) addContext(c echo.Context, w *templates.Workbench) error {
	ctx, slug := c.Request().Context(), w.Problem.Slug
	w.Track, _ = h.Catalog.TrackOf(slug)
	stats, err := h.Solving.ProblemStats(ctx)
	if err != nil {
		return err
	}
	w.Stats = stats[slug]
	if w.Featured, err = h.Weekly.IsFeatured(ctx, slug); err != nil {
		return err
	}
	if w.Challenges, err = h.Challenges.Credit(ctx, w.Problem); err != nil {
		return err
	}
	if err := h.addOwnTests(c, w); err != nil {
		return err
	}
	if handlerkit.User(c) == nil {
		return nil
	}
	if w.Notices, err = h.Solving.NoticesAbout(ctx, handlerkit.UserID(c), slug); err != nil {
		return err
	}
	return h.addHistory(c, w)
}

// addHistory adds the caller's submissions, and whether they amount to a solve.
func (h handlers) addHistory(c echo.Context, w *templates.Workbench) (err error) {
	ctx, user, slug := c.Request().Context(), handlerkit.UserID(c), w.Problem.Slug
	page, err := handlerkit.Page(c, historyPageSize)
	if err != nil {
		return err
	}
	history, err := h.Solving.History(ctx, user, slug, page)
	if err != nil {
		return err
	}
	w.History, w.HistoryPage, w.HistoryGoesOn = history.Items, page.Number, history.More
	if w.Solved, err = h.Solving.HasSolved(ctx, user, slug); err != nil {
		return err
	}
	return h.addAssignment(c, w)
}

// answer ends a request that carried code. Whatever went wrong, the page comes back with that code in it.
func (h handlers) answer(c echo.Context, w *templates.Workbench, failure error) error {
	if handlerkit.WantsFragment(c) {
		if failure != nil {
			return failure
		}
		return h.Render(c, http.StatusOK, templates.ProblemUpdate(w))
	}
	sheet, err := h.codeSheet(c, w)
	if err = errors.Join(err, h.addContext(c, w)); err != nil && !fault.Is(err, fault.Invalid) {
		h.Log.Error("completing a problem's page", "problem", w.Problem.Slug, "error", err)
	}
	w.Editor.Sheet = h.keep(c, sheet, "draft", w.Editor.Code)
	w.Editor.Tested = w.Outcome != nil || w.Result.Verdict != ""
	status := http.StatusOK
	if failure != nil {
		refusal := h.Refuse(c, failure)
		status, w.Refusal = refusal.Status, refusal.Message
	}
	return h.Render(c, status, templates.ProblemPage(w))
}
