package solving

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

// isQuick reports whether the page takes a rejection that is yet to be checked. Only its script can correct one.
func isQuick(c echo.Context) bool {
	quick, _ := handlerkit.Quick(c) // Anything but "true" gets the verdict that needs no correcting.
	return quick && handlerkit.WantsFragment(c)
}

// quickVerdict is the verdict that the page shows while it waits. It is only shown back.
func quickVerdict(c echo.Context) model.Verdict { return model.Verdict(c.QueryParam("was")) }

// awaitCheck answers the script with the compiler's result of a quick run, or with no content if that is still to come.
func (h handlers) awaitCheck(c echo.Context, w *templates.Workbench) error {
	check, err := h.Queue.AwaitCheck(c.Request().Context(), handlerkit.UserID(c), c.QueryParam("check"), confirmationWait)
	switch {
	case err != nil && !errors.Is(err, model.ErrNotFound):
		return err
	case check.Status == model.CheckWaiting:
		return c.NoContent(http.StatusNoContent)
	case check.Result == nil:
		return h.Render(c, http.StatusOK, templates.UncheckedUpdate(check.Status))
	}
	w.Result, w.QuickVerdict = *check.Result, quickVerdict(c)
	ownArgs(w) // It says again why the solver's own tests were left out.
	if ticket := c.QueryParam("ticket"); ticket != "" {
		offerLogin(w, ticket)
	}
	w.Submitted, err = h.submitted(c, w)
	return h.answer(c, w, err)
}
