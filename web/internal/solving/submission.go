package solving

import (
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

// confirmationWait is how long the script's question about a confirmation is held open.
const confirmationWait = 20 * time.Second

// showSubmission opens an earlier submission in the editor, with its current verdict.
// The script asks for it to learn what the compiler made of an acceptance or a quick rejection.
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
		w.WasPending, w.QuickVerdict = c.QueryParam("pending") != "", quickVerdict(c)
		w.OnlyConfirming = outcome.Result.Verdict == model.Accepted && !w.WasPending && w.QuickVerdict == ""
	} else if outcome, err = h.lookBack(c, outcome.Submission); err != nil {
		return err
	}
	w.Editor.Code, w.Editor.Chosen = outcome.Code, true
	return h.answer(c, w, h.addEarlierOutcome(c, w, outcome))
}

// submitted returns the submission whose verdict holds for the editor's code, or nil.
func (h handlers) submitted(c echo.Context, w *templates.Workbench) (*model.Submission, error) {
	submission, err := h.Solving.Submitted(c.Request().Context(), handlerkit.UserID(c), w.Problem, w.Editor.Code)
	if errors.Is(err, model.ErrNotFound) {
		return nil, nil
	}
	return &submission, err
}

// recallVerdict adds the verdict that the editor's code has as a submission, if it has one.
func (h handlers) recallVerdict(c echo.Context, w *templates.Workbench) error {
	submission, err := h.submitted(c, w)
	if err != nil || submission == nil {
		return err
	}
	outcome, err := h.lookBack(c, *submission)
	if err != nil {
		return err
	}
	return h.addEarlierOutcome(c, w, outcome)
}

// lookBack returns the outcome of a submission that was made earlier.
func (h handlers) lookBack(c echo.Context, submission model.Submission) (outcome model.Outcome, err error) {
	if outcome.Submission = submission; submission.Confirming {
		// The script will ask again, and must compare with the place of now.
		outcome.Before, err = h.Solving.Standing(c.Request().Context(), submission.UserID)
	}
	return outcome, err
}

func (h handlers) addEarlierOutcome(c echo.Context, w *templates.Workbench, outcome model.Outcome) (err error) {
	if outcome.Best, err = h.Solving.BestScores(c.Request().Context(), w.Problem); err != nil {
		return err
	}
	w.Result = h.Solving.KnownSmallest(w.Problem, outcome.Submission)
	return h.addOutcome(c, w, outcome)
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
