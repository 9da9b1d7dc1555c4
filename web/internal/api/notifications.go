package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/inbox"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) notificationRoutes(r handlerkit.Router) {
	r.GET("", h.notifications)
	r.POST("/read", h.markRead, h.Limited(h.Limits.Click))
	r.POST("/:id/read", h.markOneRead, h.Limited(h.Limits.Click))
	h.toggle(r, "/muted/:kind", h.mute)
}

func (h handlers) notifications(c echo.Context) error {
	ctx, userID := c.Request().Context(), handlerkit.UserID(c)
	show, err := handlerkit.Choice(c, "show", "all", "unread")
	if err != nil {
		return err
	}
	items, paging, err := fetch(c, func(page model.Page) (model.List[inbox.Item], error) {
		return h.Inbox.List(ctx, userID, show == "unread", page)
	})
	if err != nil {
		return err
	}
	unread, err := h.Inbox.Unread(ctx, userID)
	if err != nil {
		return err
	}
	muted, err := h.Inbox.Muted(ctx, userID)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, apiv1.Notifications{Notifications: each(items, toNotification), Unread: unread, Muted: orEmpty(muted), Paging: paging})
}

func (h handlers) markRead(c echo.Context) error {
	body, err := handlerkit.ReadJSON[apiv1.ReadThrough](c)
	if err != nil {
		return err
	} else if body.Through == nil {
		return handlerkit.Missing("through")
	}
	return done(c, h.Inbox.MarkRead(c.Request().Context(), handlerkit.UserID(c), *body.Through))
}

func (h handlers) markOneRead(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err == nil {
		_, err = h.Inbox.Open(c.Request().Context(), handlerkit.UserID(c), id)
	}
	return done(c, err)
}

func (h handlers) mute(c echo.Context, on bool) error {
	kind, err := model.ParseEventKind(handlerkit.Param(c, "kind"))
	if err != nil {
		return err
	}
	return h.Inbox.Mute(c.Request().Context(), handlerkit.UserID(c), map[model.EventKind]bool{kind: on})
}

func toNotification(item inbox.Item) apiv1.Notification {
	return apiv1.Notification{
		ID: item.ID, Kind: item.Kind, Outcome: item.Outcome, Summary: item.Summary, Excerpt: item.Excerpt,
		Count: len(item.EventIDs), Actors: orEmpty(item.Actors), Problem: item.Problem,
		URL: templates.NotificationURL(item), Read: !item.Unread(), CreatedAt: item.At,
	}
}
