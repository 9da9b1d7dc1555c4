package social

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/challenges"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) challenges(c echo.Context) error {
	problem, err := h.Problem(c)
	if err != nil {
		return err
	}
	all, err := h.Challenges.List(c.Request().Context(), handlerkit.User(c), problem)
	if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.ChallengesPage(problem, all))
}

// challenge goes to the new case, or shows the solution again with the input still in its form.
func (h handlers) challenge(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	form, status := templates.ChallengeForm{Input: c.FormValue("input")}, http.StatusOK
	var outcome challenges.Outcome
	refused := h.Take(c, h.Limits.Challenge)
	if refused == nil {
		outcome, refused = h.Challenges.Challenge(c.Request().Context(), handlerkit.User(c), id, form.Input)
	}
	if refused == nil && outcome.Challenge != nil {
		return h.Redirect(c, templates.ChallengeURL(*outcome.Challenge), outcome.Message)
	}
	forum, solution, err := h.Solution(c)
	if err != nil {
		// The error page hands the input back.
		return cmp.Or(refused, err)
	}
	if form.Missed = outcome.Message; refused != nil {
		refusal := h.Refuse(c, refused)
		status, form.Error = refusal.Status, refusal.Message
	}
	return h.showSolution(c, status, forum, solution, templates.CommentDraft{}, form)
}
