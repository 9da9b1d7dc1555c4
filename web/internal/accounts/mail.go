package accounts

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/site/mail"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

// guestMailRoutes need no login.
func (h handlers) guestMailRoutes(r handlerkit.Router) {
	r = r.Group("", onlyIf(h.Mail.Enabled()))
	r.GET("/forgot", func(c echo.Context) error { return h.Render(c, http.StatusOK, templates.ForgotPage("", "")) })
	r.POST("/forgot", h.requestReset)
	r.GET(mail.UnsubscribePath+":token", h.unsubscribe(false))
	r.POST(mail.UnsubscribePath+":token", h.unsubscribe(true))
	h.TakesPostsFromMail(r, mail.UnsubscribePath+":token")
}

func (h handlers) requestReset(c echo.Context) error {
	address := c.FormValue("address")
	if err := h.RequestReset(c, address); err != nil {
		refusal := h.Refuse(c, err)
		return h.Render(c, refusal.Status, templates.ForgotPage(address, refusal.Message))
	}
	return h.Render(c, http.StatusOK, templates.ResetRequestedPage(address))
}

// refuseReset offers a new link in place of one that no longer works.
func (h handlers) refuseReset(c echo.Context, err error) error {
	if !h.Mail.Enabled() || !fault.Is(err, fault.NotFound) {
		return err
	}
	return h.Render(c, http.StatusNotFound, templates.ForgotPage("", "This reset link has expired or has been used. Ask for a new one."))
}

// unsubscribe only asks unless it is to act, since mail scanners open every link.
func (h handlers) unsubscribe(act bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		userID, address, err := h.Mail.Subscriber(c.Request().Context(), c.Param("token"))
		if err != nil {
			return err
		}
		settings, err := h.Mail.Settings(c.Request().Context(), userID)
		if err == nil && act && settings.WantsInbox {
			err = h.Mail.SetInboxMail(c.Request().Context(), userID, false)
		}
		if err != nil {
			return err
		}
		return h.Render(c, http.StatusOK, templates.UnsubscribePage(address, settings.WantsInbox && !act))
	}
}
