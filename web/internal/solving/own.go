package solving

import (
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

// postedTests returns the solver's own tests, with the case that a button asks to keep among them.
func postedTests(c echo.Context) ui.Drafted {
	text := plaintext.Tidy(c.FormValue("args")) // Browsers send CRLF.
	if kept := c.FormValue("keep"); !strings.Contains(text, kept) {
		text = strings.TrimLeft(strings.TrimRight(text, "\n")+"\n", "\n") + kept + "\n"
	}
	return ui.Drafted{Text: text, Chosen: true}
}

// ownArgs returns the tests to run. Ones that are beyond the limits are left out, and the page says why.
func ownArgs(w *templates.Workbench) string {
	calls, err := w.Callable.Read(w.OwnTests.Text)
	if err != nil {
		w.OwnRefusal = err.Error()
	}
	if len(calls) == 0 {
		return ""
	}
	return w.OwnTests.Text
}

// addOwnTests keeps the tests that came in a form, or else opens those that are kept.
func (h handlers) addOwnTests(c echo.Context, w *templates.Workbench) error {
	ctx := c.Request().Context()
	sheet, sheetErr := h.Drafts.Fill(ctx, handlerkit.User(c), model.DraftSheet{Subject: model.TestsSubject(w.Problem.Slug)})
	if w.OwnTests.Chosen {
		w.OwnTests.Sheet = h.keep(c, sheet, "args_draft", w.OwnTests.Text)
	} else {
		w.OwnTests = ui.OpenDraft(sheet, c.QueryParam(ui.DraftVersionParam))
	}
	allowed, err := h.Solving.MayAskAnswers(ctx, handlerkit.UserID(c), w.Problem)
	w.Answers = w.Answers && allowed
	return errors.Join(sheetErr, err)
}

// shrink shows a submission with the smallest case that fails. The script names the submission, and a
// plain form sends its code, which may have been edited since.
func (h handlers) shrink(c echo.Context, w *templates.Workbench) (err error) {
	submission := &model.Submission{}
	if echo.FormFieldBinder(c).Int64("submission", &submission.ID).BindError() != nil {
		return fault.New(fault.Invalid, `"submission" must be a whole number.`)
	}
	if submission.ID != 0 {
		*submission, err = h.Solving.Submission(c.Request().Context(), handlerkit.UserID(c), submission.ID)
	} else {
		submission, err = h.submitted(c, w)
	}
	switch {
	case err != nil:
		return err
	case submission == nil:
		return fault.New(fault.Invalid, "This code has not been submitted, so it has no failed case to make smaller.")
	case submission.Problem != w.Problem.Slug:
		return model.ErrNotFound
	}
	if _, err := h.Smallest(c, w.Problem, *submission); err != nil {
		return err
	}
	return h.addEarlierOutcome(c, w, model.Outcome{Submission: *submission})
}
