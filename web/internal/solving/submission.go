package solving

import (
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

// confirmationWait is how long the script's question about a confirmation is held open.
const confirmationWait = 20 * time.Second

// showSubmission opens an earlier submission in the editor, with its current verdict.
// The script asks for it to learn what the compiler made of an acceptance.
func (h handlers) showSubmission(c echo.Context) error {
	w, err := h.workbench(c)
	if err != nil {
		return err
	}
	var outcome model.Outcome
	if outcome.Submission, err = h.Submission(c); err != nil {
		return err
	} else if outcome.Problem != w.Problem.Slug {
		return model.ErrNotFound
	}
	if handlerkit.WantsFragment(c) {
		if err := h.awaitConfirmation(c, &outcome); err != nil {
			return err
		}
		w.WasPending = c.QueryParam("pending") != ""
		w.OnlyConfirming = outcome.Result.Verdict == model.Accepted && !w.WasPending
	} else if outcome.Confirming {
		// The script will ask again, and must compare with the place of now.
		if outcome.Before, err = h.Solving.Standing(c.Request().Context(), outcome.UserID); err != nil {
			return err
		}
	}
	if outcome.Best, err = h.Solving.BestScores(c.Request().Context(), w.Problem); err != nil {
		return err
	}
	w.Editor.Code, w.Editor.Chosen, w.Result = outcome.Code, true, outcome.Result
	return h.answer(c, w, h.addOutcome(c, w, outcome))
}

// awaitConfirmation brings the outcome up to date. The earlier place comes from the page, and is only shown back.
func (h handlers) awaitConfirmation(c echo.Context, outcome *model.Outcome) (err error) {
	ctx, before := c.Request().Context(), &outcome.Before.Overall
	if echo.QueryParamsBinder(c).Int("rank", &before.Rank).Int("points", &before.Score).BindError() != nil {
		return fault.New(fault.Invalid, `"rank" and "points" must be whole numbers.`)
	}
	if outcome.Submission, err = h.Queue.AwaitConfirmation(ctx, outcome.ID, confirmationWait); err != nil {
		return err
	}
	outcome.After, err = h.Solving.Standing(ctx, outcome.UserID)
	return err
}
