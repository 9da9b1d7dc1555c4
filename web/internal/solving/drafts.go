package solving

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

// showDraftsOwner tells a page that has been open for a while who is logged in: their ID, or nothing.
func showDraftsOwner(c echo.Context) error {
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	if user := handlerkit.User(c); user != nil {
		return c.String(http.StatusOK, strconv.FormatInt(user.ID, 10))
	}
	return c.String(http.StatusOK, "")
}

// codeSheet returns the caller's latest submission and drafts for the page's problem.
func (h handlers) codeSheet(c echo.Context, w *templates.Workbench) (model.DraftSheet, error) {
	sheet := model.DraftSheet{Subject: model.CodeSubject(w.Problem.Slug), Stored: w.Editor.Starter}
	latest, err := h.Solving.History(c.Request().Context(), handlerkit.UserID(c), w.Problem.Slug, model.Page{Number: 1, Size: 1})
	if err != nil {
		return sheet, err
	}
	for _, submission := range latest.Items {
		sheet.Stored, sheet.Base = submission.Code, strconv.FormatInt(submission.ID, 10)
	}
	return h.Drafts.Fill(c.Request().Context(), handlerkit.User(c), sheet)
}

// keep makes a draft of text that a user posted without scripts, and returns the sheet as it then is.
// The page comes back with the text in it, so a failure loses nothing.
func (h handlers) keep(c echo.Context, sheet model.DraftSheet, stampField, text string) model.DraftSheet {
	ctx, user, stamp := c.Request().Context(), handlerkit.User(c), c.Request().PostForm.Get(stampField)
	if user == nil || stamp == "" {
		return sheet
	}
	kept, err := h.Drafts.Keep(ctx, user, sheet, model.DraftStamp(stamp), text)
	if err != nil {
		h.Log.DebugContext(ctx, "keeping a draft", "error", err)
		return sheet
	}
	return kept
}
