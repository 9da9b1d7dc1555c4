package solving

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/advice"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

// actOnAdvice gives advice on the editor's code, after applying a fix or undoing one if asked to.
func (h handlers) actOnAdvice(c echo.Context, w *templates.Workbench, action string) error {
	err := h.advise(c, w, action)
	if !handlerkit.WantsFragment(c) {
		return h.answer(c, w, cmp.Or(err, h.recallVerdict(c, w)))
	} else if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.AdviceUpdate(w))
}

func (h handlers) advise(c echo.Context, w *templates.Workbench, action string) (err error) {
	if err := h.Take(c, h.Limits.Edit); err != nil {
		return err
	}
	ctx, user, stamp := c.Request().Context(), handlerkit.User(c), c.FormValue("advised")
	shown, code := &templates.Advice{}, w.Editor.Code
	switch action {
	case "fix":
		note, err := h.Advice.Apply(ctx, user, w.Problem, code, stamp, c.FormValue("check"))
		if err != nil {
			return err
		}
		shown.Applied, shown.Earlier, code = note.Title, code, note.Fix.Code
	case "unfix":
		if err := advice.CheckUndo(code, stamp); err != nil {
			return err
		}
		code = c.FormValue("earlier")
	}
	if shown.Advice, err = h.Advice.On(ctx, user, w.Problem, code); err == nil {
		w.Advice, w.Editor.Code = shown, code
	}
	return err
}
