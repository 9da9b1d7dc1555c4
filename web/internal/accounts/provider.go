package accounts

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/signin"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
	"github.com/fore-judge/fore/web/templates/ui"
)

const newcomerPath = "/signin/name"

func (h handlers) providerRoutes(r handlerkit.Router) {
	r = r.Group("", onlyIf(h.SignIn.Provider() != ""))
	r.GET("/signin", h.leaveFor(signin.ToLogIn))
	r.GET("/signin/confirm", h.leaveFor(signin.ToConfirm), handlerkit.RequireUser)
	r.GET(signin.CallbackPath, h.comeBack)
	r.GET(newcomerPath, func(c echo.Context) error { return h.askNewcomer(c, http.StatusOK, templates.Newcomer{}) })
	r.POST(newcomerPath, h.enrol)
	r.POST("/signin/existing", h.adopt)

	settings := r.Group("/settings/provider", handlerkit.RequireUser, h.Limited(h.Limits.Click))
	settings.POST("", h.link)
	settings.POST("/delete", h.unlink)
}

// leaveFor answers a link. After a form, the policy's form-action would stop the redirect.
func (h handlers) leaveFor(purpose signin.Purpose) echo.HandlerFunc {
	return func(c echo.Context) error {
		attempt := signin.Attempt{Purpose: purpose, UserID: handlerkit.UserID(c), Next: handlerkit.Next(c, "/")}
		address, err := h.SignIn.Begin(c.Request().Context(), h.Browser(c), attempt)
		if err != nil {
			return h.turnBack(c, attempt, err)
		}
		return c.Redirect(http.StatusSeeOther, address)
	}
}

// link answers a form, so it leaves by a page that moves on by itself.
func (h handlers) link(c echo.Context) error {
	if err := h.ConfirmPassword(c, c.FormValue("current")); err != nil {
		refusal := h.Refuse(c, err)
		return h.showSettings(c, refusal.Status, templates.Settings{ProviderError: refusal.Message})
	}
	attempt := signin.Attempt{Purpose: signin.ToLink, UserID: handlerkit.UserID(c), Next: "/settings"}
	address, err := h.SignIn.Begin(c.Request().Context(), h.Browser(c), attempt)
	if err != nil {
		refusal := h.Refuse(c, err)
		return h.showSettings(c, refusal.Status, templates.Settings{ProviderError: refusal.Message})
	}
	c.Response().Header().Set("Refresh", "0; url="+address)
	return h.Render(c, http.StatusOK, templates.LeavingPage(address))
}

func (h handlers) unlink(c echo.Context) error {
	err := h.RequirePassword(c, c.FormValue("current"))
	if err == nil {
		err = h.SignIn.Unlink(c.Request().Context(), handlerkit.UserID(c))
	}
	if err != nil {
		refusal := h.Refuse(c, err)
		return h.showSettings(c, refusal.Status, templates.Settings{ProviderError: refusal.Message})
	}
	return h.Redirect(c, "/settings", h.SignIn.Provider()+" is unlinked. Log in with your name and password from now on.")
}

func (h handlers) comeBack(c echo.Context) error {
	started, err := h.SignIn.Resume(c.Request().Context(), h.Browser(c), c.QueryParam("state"))
	if err != nil {
		return h.turnBack(c, signin.Attempt{Next: "/"}, err)
	}
	user, err := h.FinishSignIn(c, started, signin.Answer{Code: c.QueryParam("code"), Error: c.QueryParam("error")})
	if err != nil {
		return h.turnBack(c, started.Attempt, err)
	} else if user == nil {
		return h.Redirect(c, ui.ReturningTo(newcomerPath, started.Next), "")
	}
	return h.enterConfirmed(c, *user, started.Next, map[signin.Purpose]string{
		signin.ToLink:    "You can now sign in with " + h.SignIn.Provider() + ".",
		signin.ToConfirm: "Thank you. You can now make your change.",
	}[started.Purpose])
}

func (h handlers) enterConfirmed(c echo.Context, user model.User, next, notice string) error {
	if err := h.StartConfirmedSession(c, user); err != nil {
		return err
	}
	return h.goOn(c, user, next, notice)
}

// turnBack says what went wrong on a page from which to try again. The login page passes on whoever is logged in.
func (h handlers) turnBack(c echo.Context, attempt signin.Attempt, err error) error {
	return h.RedirectWithNote(c, ui.ReturningTo("/login", attempt.Next), h.Refuse(c, err).Message)
}

func (h handlers) askNewcomer(c echo.Context, status int, view templates.Newcomer) error {
	newcomer, err := h.SignIn.Newcomer(c.Request().Context(), h.Browser(c))
	if fault.Is(err, fault.NotFound) && handlerkit.User(c) != nil {
		// The name was chosen in another tab.
		return h.Redirect(c, handlerkit.Next(c, "/"), "")
	} else if err != nil {
		return h.turnBack(c, signin.Attempt{Next: handlerkit.Next(c, "/")}, err)
	}
	if view.Address = newcomer.Address; view.New.Error == "" {
		view.New.Name = newcomer.Name
	}
	return h.Render(c, status, templates.NewcomerPage(view))
}

func (h handlers) enrol(c echo.Context) error {
	user, err := h.Enrol(c, c.FormValue("name"))
	if err != nil {
		refusal := h.Refuse(c, err)
		return h.askNewcomer(c, refusal.Status, templates.Newcomer{New: templates.Credentials{Name: c.FormValue("name"), Error: refusal.Message}})
	}
	return h.enterConfirmed(c, user, handlerkit.Next(c, "/"), welcome(user))
}

func (h handlers) adopt(c echo.Context) error {
	user, err := h.LogIn(c, c.FormValue("name"), c.FormValue("password"))
	if err == nil {
		err = h.SignIn.Adopt(c.Request().Context(), h.Browser(c), user.ID)
	}
	if err != nil {
		refusal := h.Refuse(c, err)
		return h.askNewcomer(c, refusal.Status, templates.Newcomer{Existing: templates.Credentials{Name: c.FormValue("name"), Error: refusal.Message}})
	}
	return h.enter(c, user, "You can now sign in with "+h.SignIn.Provider()+".")
}
