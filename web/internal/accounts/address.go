package accounts

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/mail"
	"github.com/fore-judge/fore/web/internal/handlerkit"
	"github.com/fore-judge/fore/web/templates"
)

func (h handlers) addressRoutes(r handlerkit.Router) {
	r = r.Group("", onlyIf(h.Mail.Enabled()), handlerkit.RequireUser)
	r.GET(mail.VerifyPath+":secret", h.verifyPage)
	r.POST(mail.VerifyPath+":secret", h.verify, h.Limited(h.Limits.Click))

	settings := r.Group("/settings", h.Limited(h.Limits.Click))
	settings.POST("/address", h.proposeAddress)
	settings.POST("/address/resend", h.resendLink)
	settings.POST("/address/discard", h.cancelAddress)
	settings.POST("/address/delete", h.removeAddress)
	settings.POST("/inbox-mail", h.setInboxMail)
}

func (h handlers) proposeAddress(c echo.Context) error {
	view := templates.Settings{TypedAddress: c.FormValue("address")}
	if err := h.ConfirmPassword(c, c.FormValue("current")); err != nil {
		refusal := h.Refuse(c, err)
		view.AddressPasswordError = refusal.Message
		return h.showSettings(c, refusal.Status, view)
	}
	return h.sendLink(c, view.TypedAddress, view)
}

func (h handlers) resendLink(c echo.Context) error {
	settings, err := h.Mail.Settings(c.Request().Context(), handlerkit.UserID(c))
	if err != nil {
		return err
	} else if settings.Unverified == "" {
		return h.RedirectWithNote(c, "/settings", "No address is waiting to be verified.")
	}
	return h.sendLink(c, settings.Unverified, templates.Settings{})
}

func (h handlers) sendLink(c echo.Context, address string, view templates.Settings) error {
	if err := h.ProposeAddress(c, handlerkit.UserID(c), address); err != nil {
		refusal := h.Refuse(c, err)
		view.AddressError = refusal.Message
		return h.showSettings(c, refusal.Status, view)
	}
	return h.Redirect(c, "/settings", linkIsComing)
}

const linkIsComing = "Open the link that is being mailed to you, to verify your address."

func (h handlers) cancelAddress(c echo.Context) error {
	if handlerkit.MustAsk(c) {
		return h.Ask(c, templates.Question{
			Title: "Forget this address?", Button: "Forget it", Consequence: "The link that was sent to it stops working.",
		})
	}
	if err := h.Mail.Cancel(c.Request().Context(), handlerkit.UserID(c)); err != nil {
		return err
	}
	return h.Redirect(c, "/settings", "The unverified address is forgotten.")
}

func (h handlers) removeAddress(c echo.Context) error {
	if handlerkit.MustAsk(c) {
		return h.Ask(c, templates.Question{
			Title: "Remove your address?", Button: "Remove the address",
			Consequence: "You get no more mail, and only a moderator can reset your password.",
		})
	}
	if err := h.Mail.Remove(c.Request().Context(), handlerkit.UserID(c)); err != nil {
		return err
	}
	return h.Redirect(c, "/settings", "Your address is removed.")
}

func (h handlers) setInboxMail(c echo.Context) error {
	wanted := c.FormValue("inbox_mail") != ""
	if err := h.Mail.SetInboxMail(c.Request().Context(), handlerkit.UserID(c), wanted); err != nil {
		return err
	}
	if wanted {
		return h.Redirect(c, "/settings", "What you have not read in your inbox will be mailed to you.")
	}
	return h.Redirect(c, "/settings", "You will get no mail about your inbox.")
}

// verifyPage changes nothing, since mail scanners open every link.
func (h handlers) verifyPage(c echo.Context) error {
	address, err := h.Mail.ToVerify(c.Request().Context(), handlerkit.UserID(c), c.Param("secret"))
	if err != nil {
		return err
	}
	return h.Render(c, http.StatusOK, templates.VerifyPage(address))
}

func (h handlers) verify(c echo.Context) error {
	address, err := h.Mail.Verify(c.Request().Context(), handlerkit.UserID(c), c.Param("secret"))
	if err != nil {
		return err
	}
	return h.Redirect(c, "/settings", address+" is verified.")
}
