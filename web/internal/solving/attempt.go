package solving

import (
	"cmp"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) actOnProblem(c echo.Context) error {
	w, err := h.workbench(c)
	if err != nil {
		return err
	}
	w.Editor.Code, w.Editor.Chosen = c.FormValue("code"), true
	w.OwnTests = postedTests(c)
	switch action := cmp.Or(c.FormValue("action"), "run"); action {
	case "live":
		err = h.live(c, w)
	case "run":
		err = h.run(c, w)
	case "submit":
		err = h.submit(c, w)
	case "format":
		if w.Editor.Code, err = h.format(c, w.Editor.Code); err == nil {
			err = h.recallVerdict(c, w)
		}
	case "advise", "fix", "unfix":
		return h.actOnAdvice(c, w, action)
	case "check":
		return h.awaitCheck(c, w)
	case "shrink":
		err = h.shrink(c, w)
	case "history":
		err = h.recallVerdict(c, w)
	default:
		err = unknownAction(action)
	}
	return h.answer(c, w, err)
}

// live tests code as it is typed. Code that has a verdict already keeps it, and meets only the solver's own tests.
func (h handlers) live(c echo.Context, w *templates.Workbench) error {
	args := ownArgs(w)
	if err := h.recallVerdict(c, w); err != nil {
		return err
	} else if w.Outcome != nil && args == "" {
		return h.Take(c, h.Limits.Live)
	}
	result, err := h.Live(c, w.Problem, w.Editor.Code, args)
	if w.Outcome == nil {
		w.Result = result
	}
	w.Result.OwnTests = result.OwnTests
	return err
}

func (h handlers) run(c echo.Context, w *templates.Workbench) (err error) {
	if w.Result, err = h.Run(c, w.Problem, w.Editor.Code, ownArgs(w), isQuick(c)); err != nil {
		return err
	}
	w.Submitted, err = h.submitted(c, w)
	return err
}

func (h handlers) submit(c echo.Context, w *templates.Workbench) error {
	if handlerkit.User(c) == nil {
		return h.submitAsGuest(c, w)
	}
	outcome, err := h.Submit(c, w.Problem, w.Editor.Code, isQuick(c))
	if err == nil && outcome.Result.Checking {
		outcome, err = h.lookBack(c, outcome.Submission)
	}
	if err != nil {
		return err
	}
	w.Result = outcome.Result
	return h.addOutcome(c, w, outcome)
}

// submitAsGuest runs the visible tests, and keeps the code for when the guest comes back logged in.
func (h handlers) submitAsGuest(c echo.Context, w *templates.Workbench) (err error) {
	if w.Result, err = h.Run(c, w.Problem, w.Editor.Code, ownArgs(w), isQuick(c)); err != nil {
		return err
	}
	offerLogin(w, h.drafts.put(w.Editor.Code))
	return nil
}

func offerLogin(w *templates.Workbench, ticket string) {
	w.GuestTicket, w.ResumeAt = ticket, templates.ProblemURL(w.Problem.Slug)+"?draft="+url.QueryEscape(ticket)
}

func (h handlers) addOutcome(c echo.Context, w *templates.Workbench, outcome model.Outcome) error {
	w.Outcome = &outcome
	if outcome.Result.Verdict == model.Accepted {
		solves, err := h.Solving.Solves(c.Request().Context(), outcome.UserID)
		if err != nil {
			return err
		}
		w.Next = h.Solving.NextAfter(w.Problem.Slug, solves)
	}
	return h.addHistory(c, w)
}
