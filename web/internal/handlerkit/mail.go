package handlerkit

import (
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
)

// TakesPostsFromMail marks a route of r whose address holds all of its authority. A mail program
// posts to it with no login and no token.
func (k *Kit) TakesPostsFromMail(r Router, path string) { k.mailRoutes[r.prefix+path] = true }

// ProposeAddress mails a link that verifies a user's address, within the limits on mail.
func (k *Kit) ProposeAddress(c echo.Context, userID int64, address string) error {
	return k.takeIfDone(k.Limits.mail, queue.User(userID), func() error {
		return k.mailLink(c, model.VerifyMail, address, func() error { return k.Mail.Propose(c.Request().Context(), userID, address) })
	})
}

// RequestReset mails a reset link, within the limits on mail. They count alike whether or not an account has the address.
func (k *Kit) RequestReset(c echo.Context, address string) error {
	return k.mailLink(c, model.ResetMail, address, func() error { return k.Mail.RequestReset(c.Request().Context(), address) })
}

func (k *Kit) mailLink(c echo.Context, kind model.MailKind, address string, send func() error) error {
	return k.takeIfDone(k.Limits.mailRequest, k.Network(c), func() error {
		return k.takeIfDone(k.Limits.mail, string(kind)+" "+model.AddressKey(address), send)
	})
}
