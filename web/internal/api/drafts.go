package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
)

func (h handlers) drafts(c echo.Context) error {
	subject := model.DraftSubject(c.QueryParam("subject"))
	if subject == "" {
		return fault.New(fault.Invalid, `Name a "subject", such as problem/has-two-pair.`)
	}
	drafts, err := h.Drafts.List(c.Request().Context(), handlerkit.User(c), subject)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.TextDrafts{Drafts: each(drafts, toTextDraft)})
}

func (h handlers) saveDraft(c echo.Context) error {
	body, err := handlerkit.ReadJSON[apiv1.TextDraftChange](c)
	if err != nil {
		return err
	} else if body.Text == nil {
		return handlerkit.Missing("text")
	}
	return done(c, h.Drafts.Save(c.Request().Context(), handlerkit.User(c), model.Draft{
		ID: handlerkit.Param(c, "id"), Subject: model.DraftSubject(body.Subject),
		Text: *body.Text, Base: body.Base, Revision: body.Revision, Closed: body.Closed,
	}))
}

func toTextDraft(d model.Draft) apiv1.TextDraft {
	return apiv1.TextDraft{ID: d.ID, Subject: string(d.Subject), Text: d.Text, Base: d.Base, Revision: d.Revision, Closed: d.Closed, SavedAt: d.SavedAt}
}
