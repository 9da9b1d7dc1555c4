package moderation

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) thread(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	page, err := handlerkit.Page(c, itemsPerPage)
	if err != nil {
		return err
	}
	if c.QueryParam("page") == "" {
		page.Number = 0
	}
	thread, err := h.Community.ThreadAround(c.Request().Context(), handlerkit.User(c), id, page)
	if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.ModeratedThreadPage(thread, handlerkit.Pager(c, thread.Page, thread.Comments.More)))
}

func (h handlers) hideComment(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	comment, err := h.Community.HideComment(c.Request().Context(), handlerkit.User(c), id, handlerkit.Switch(c))
	if err != nil {
		return err
	}
	notice := ""
	if comment.AuthorSuspended && !comment.Moderated {
		notice = "The comment will show again once " + comment.Author + "'s suspension is lifted."
	}
	return h.Redirect(c, handlerkit.Next(c, "/moderation/comments"), notice)
}
