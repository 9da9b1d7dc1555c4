// Package accounts serves the pages for signing up, logging in and one's own settings.
package accounts

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

type handlers struct{ *handlerkit.Kit }

// Register adds the area's routes.
func Register(r handlerkit.Router, s *handlerkit.Kit) {
	h := handlers{s}
	r.GET("/signup", blankForm(s, templates.SignUpPage))
	r.POST("/signup", h.signUp)
	r.GET("/login", blankForm(s, templates.LoginPage))
	r.POST("/login", h.logIn)
	r.POST("/logout", h.logOut)
	s.ChangesLogin(r, "/login")
	s.ChangesLogin(r, "/logout")
	r.GET(account.ResetPath+":secret", h.resetPage)
	r.POST(account.ResetPath+":secret", h.reset)

	r.GET("/unsent", h.unsent, handlerkit.RequireUser)
	r.POST("/unsent/:id/discard", h.discardUnsent, handlerkit.RequireUser)

	r.GET("/settings", h.settings, handlerkit.RequireUser)
	settings := r.Group("/settings", handlerkit.RequireUser, s.Limited(s.Limits.Click))
	settings.POST("/sharing", h.setSharing)
	settings.POST("/password", h.changePassword)
	settings.POST("/tokens", h.createToken)
	settings.POST("/tokens/:id/revoke", h.revokeToken)
	settings.POST("/delete", h.deleteAccount)

	h.providerRoutes(r)
	h.addressRoutes(r)
	h.guestMailRoutes(r)
}

// onlyIf hides the routes of what the operator has not set up.
func onlyIf(configured bool) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		if configured {
			return next
		}
		return echo.NotFoundHandler
	}
}
