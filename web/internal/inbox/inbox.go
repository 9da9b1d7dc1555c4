// Package inbox serves a user's notifications.
package inbox

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

const itemsPerPage = 30

type handlers struct{ *handlerkit.Kit }

// Register adds the area's routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h, click := handlers{s}, s.Limited(s.Limits.Click)
	r = r.Group("/inbox", handlerkit.RequireUser)
	r.GET("", h.show)
	r.GET("/:id", h.open, click)
	r.POST("/read", h.markRead, click)
	r.POST("/kinds", h.chooseKinds, click)
}

func (h handlers) show(c echo.Context) error {
	ctx, userID := c.Request().Context(), handlerkit.UserID(c)
	page, err := handlerkit.Page(c, itemsPerPage)
	if err != nil {
		return err
	}
	show, err := handlerkit.Choice(c, "show", "all", "unread")
	if err != nil {
		return err
	}
	list, err := h.Inbox.List(ctx, userID, show == "unread", page)
	if err != nil {
		return err
	}
	view := templates.InboxView{Items: list.Items, UnreadOnly: show == "unread", Pager: handlerkit.Pager(c, page, list.More)}
	if view.Muted, err = h.Inbox.Muted(ctx, userID); err != nil {
		return err
	}
	// Going back from a notification must show it as read.
	c.Response().Header().Set(echo.HeaderCacheControl, "private, no-store")
	return h.Render(c, http.StatusOK, templates.InboxPage(view))
}

func (h handlers) open(c echo.Context) error {
	id, err := handlerkit.ID(c, "id")
	if err != nil {
		return err
	}
	item, err := h.Inbox.Open(c.Request().Context(), handlerkit.UserID(c), id)
	if errors.Is(err, model.ErrNotFound) {
		return h.RedirectWithNote(c, "/inbox", "What that notification was about has changed or gone.")
	} else if err != nil {
		return err
	}
	return h.Redirect(c, templates.NotificationURL(item), "")
}

func (h handlers) markRead(c echo.Context) error {
	through, err := strconv.ParseInt(c.FormValue("through"), 10, 64)
	if err != nil {
		return fault.New(fault.Invalid, `"through" must be the number of a notification.`)
	}
	if err := h.Inbox.MarkRead(c.Request().Context(), handlerkit.UserID(c), through); err != nil {
		return err
	}
	return h.Redirect(c, "/inbox", "")
}

// chooseKinds mutes the kinds that are not ticked.
func (h handlers) chooseKinds(c echo.Context) error {
	wanted, muted := c.Request().PostForm["kind"], map[model.EventKind]bool{}
	for _, name := range wanted {
		if _, err := model.ParseEventKind(name); err != nil {
			return err
		}
	}
	for _, kind := range model.EventKinds() {
		muted[kind] = !slices.Contains(wanted, string(kind))
	}
	if err := h.Inbox.Mute(c.Request().Context(), handlerkit.UserID(c), muted); err != nil {
		return err
	}
	return h.Redirect(c, "/inbox", "Your choices are saved.")
}
