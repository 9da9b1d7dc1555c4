package solving

import (
	"cmp"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/grade"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web/internal/site"
	"github.com/fore-judge/fore/web/templates"
)

// confirmationWait is how long the script's question about a confirmation is held open.
const confirmationWait = 20 * time.Second

func (h handlers) actOnProblem(c echo.Context) error {
	w, err := h.workbench(c)
	if err != nil {
		return err
	}
	w.Editor.Code, w.Editor.Chosen = c.FormValue("code"), true
	switch action := cmp.Or(c.FormValue("action"), "run"); action {
	case "live":
		w.Result, err = h.Live(c, w.Problem, w.Editor.Code)
	case "run":
		w.Result, err = h.Run(c, w.Problem, w.Editor.Code)
	case "submit":
		err = h.submit(c, w)
	case "format":
		w.Editor.Code, err = h.format(c, w.Editor.Code)
	default:
		err = unknownAction(action)
	}
	return h.answer(c, w, err)
}

func (h handlers) submit(c echo.Context, w *templates.Workbench) error {
	if site.User(c) == nil {
		return h.submitAsGuest(c, w)
	}
	outcome, err := h.Submit(c, w.Problem, w.Editor.Code)
	if err != nil {
		return err
	}
	w.Result = outcome.Result
	return h.addOutcome(c, w, outcome)
}

// submitAsGuest runs the visible tests, and keeps the code for when the guest comes back logged in.
func (h handlers) submitAsGuest(c echo.Context, w *templates.Workbench) (err error) {
	if w.Result, err = h.Run(c, w.Problem, w.Editor.Code); err != nil {
		return err
	}
	w.ResumeAt = templates.ProblemURL(w.Problem.Slug) + "?draft=" + h.drafts.put(w.Editor.Code)
	return nil
}

func (h handlers) addOutcome(c echo.Context, w *templates.Workbench, outcome store.Outcome) error {
	w.Outcome = &outcome
	if outcome.Result.Verdict == grade.Accepted {
		solves, err := h.Store.Solves(c.Request().Context(), outcome.UserID)
		if err != nil {
			return err
		}
		w.Next, _ = h.Catalog.Next(w.Problem.Slug, func(slug string) bool { _, ok := solves[slug]; return ok })
	}
	return h.addHistory(c, w)
}

// showSubmission opens an earlier submission in the editor, with its current verdict.
// The script asks for it to learn what the compiler made of an acceptance.
func (h handlers) showSubmission(c echo.Context) error {
	ctx := c.Request().Context()
	w, err := h.workbench(c)
	if err != nil {
		return err
	}
	submission, err := h.Submission(c)
	if err != nil {
		return err
	} else if submission.Problem != w.Problem.Slug {
		return store.ErrNotFound
	}
	if site.WantsFragment(c) {
		if submission, err = h.Queue.AwaitConfirmation(ctx, submission.ID, confirmationWait); err != nil {
			return err
		}
		w.OnlyConfirming = submission.Result.Verdict == grade.Accepted
	}
	best, err := h.Store.BestScores(ctx, w.Problem.Slug)
	if err != nil {
		return err
	}
	w.Editor.Code, w.Editor.Chosen, w.Result = submission.Code, true, submission.Result
	return h.answer(c, w, h.addOutcome(c, w, store.Outcome{Submission: submission, Best: best}))
}
