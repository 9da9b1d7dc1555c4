// Package moderation serves the moderators' pages: waiting proposals, comments,
// challenges, accounts and the engines' disagreements.
package moderation

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

const itemsPerPage = 25

type handlers struct{ *handlerkit.Kit }

// Register adds the area's routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h := handlers{s}
	r = r.Group("/moderation", handlerkit.RequireModerator)
	r.GET("", listPage(s, s.Proposals.Pending, templates.WaitingProposalsPage))
	r.GET("/published", listPage(s, s.Proposals.Published, templates.PublishedProposalsPage))
	r.GET("/comments", listPage(s, s.Community.RecentComments, templates.RecentCommentsPage))
	r.GET("/comments/:id", h.thread)
	r.POST("/comments/:id/hide", h.hideComment)
	r.GET("/challenges", listPage(s, s.Challenges.Recent, templates.ModeratedChallengesPage))
	r.POST("/challenges/:id/take-back", h.takeBack)
	r.GET("/users", h.users)
	r.POST("/users/:name/suspend", h.suspend)
	r.POST("/users/:name/reset", h.issueReset)
	r.GET("/disagreements", listPage(s, s.Community.Disagreements, templates.DisagreementsPage))
}

func listPage[T any](s *handlerkit.Kit, read func(context.Context, *model.User, model.Page) (model.List[T], error), show func([]T, ui.Pager) templ.Component) echo.HandlerFunc {
	return func(c echo.Context) error {
		page, err := handlerkit.Page(c, itemsPerPage)
		if err != nil {
			return err
		}
		list, err := read(c.Request().Context(), handlerkit.User(c), page)
		if err != nil {
			return err
		}
		return s.Render(c, http.StatusOK, show(list.Items, handlerkit.Pager(c, page, list.More)))
	}
}

func (h handlers) users(c echo.Context) error {
	view := templates.AccountsView{Name: c.QueryParam("name")}
	if view.Name == "" {
		return h.showAccounts(c, http.StatusOK, view)
	}
	user, err := h.Accounts.Find(c.Request().Context(), view.Name)
	if err != nil {
		refusal := h.Refuse(c, err)
		view.Error = refusal.Message
		return h.showAccounts(c, refusal.Status, view)
	}
	view.Found = &user
	return h.showAccounts(c, http.StatusOK, view)
}

func (h handlers) showAccounts(c echo.Context, status int, view templates.AccountsView) (err error) {
	if view.Suspended, err = h.Community.SuspendedUsers(c.Request().Context(), handlerkit.User(c)); err != nil {
		return err
	}
	return h.Render(c, status, templates.AccountsPage(view))
}

func (h handlers) suspend(c echo.Context) error {
	user, err := h.Community.Suspend(c.Request().Context(), handlerkit.User(c), handlerkit.Param(c, "name"), handlerkit.Switch(c))
	if err != nil {
		return err
	}
	return h.Redirect(c, templates.ModerateUserURL(user.Name), "")
}

func (h handlers) issueReset(c echo.Context) error {
	user, path, err := h.Community.ResetPath(c.Request().Context(), handlerkit.User(c), handlerkit.Param(c, "name"))
	if err != nil {
		return err
	}
	return h.showAccounts(c, http.StatusOK, templates.AccountsView{Name: user.Name, Found: &user, ResetLink: h.AbsoluteURL(c, path)})
}
