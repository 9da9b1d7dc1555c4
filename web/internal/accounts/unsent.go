package accounts

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) unsent(c echo.Context) error {
	forms, err := h.Forms.Unsent(c.Request().Context(), handlerkit.UserID(c), h.Browser(c))
	if err != nil {
		return err
	}
	if len(forms) == 0 {
		return h.Redirect(c, handlerkit.Next(c, "/"), "")
	}
	return h.Render(c, http.StatusOK, templates.UnsentPage(forms, handlerkit.Next(c, "/")))
}

func (h handlers) discardUnsent(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	ctx, userID := c.Request().Context(), handlerkit.UserID(c)
	form, err := h.Forms.Find(ctx, userID, h.Browser(c), id)
	if err != nil {
		return err
	}
	if typed := templates.TypedFields(form); len(typed) > 0 && handlerkit.MustAsk(c) {
		return h.Ask(c, templates.Question{
			Title: "Discard what you sent?", Button: "Discard it",
			Consequence: "What you had filled in (" + strings.Join(typed, ", ") + ") goes for good.",
		})
	}
	if err := h.Forms.Discard(ctx, userID, id); err != nil {
		return err
	}
	return h.Redirect(c, templates.UnsentURL(handlerkit.Next(c, "/")), "It is discarded.")
}
