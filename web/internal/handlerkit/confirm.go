package handlerkit

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/visit"
	"github.com/fore-judge/fore/web/templates"
)

// MustAsk reports whether a page's form for something that cannot be undone has yet to be confirmed.
// A program, which sends no form key, is not asked.
func MustAsk(c echo.Context) bool {
	form := c.Request().PostForm
	return form.Has(visit.FormKeyField) && !form.Has(visit.ConfirmedField)
}

// Ask answers with a question, whose button sends the same form again as confirmed. The form must hold no file or password.
func (k *Kit) Ask(c echo.Context, question templates.Question) error {
	form, err := sentForm(c)
	if err != nil {
		return err
	}
	form.Fields.Del(visit.FormKeyField)
	return k.Render(c, http.StatusOK, templates.QuestionPage(question, form))
}
