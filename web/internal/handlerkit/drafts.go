package handlerkit

import (
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/web/internal/visit"
)

const (
	draftReceiptCookie    = "fore_receipt_"
	draftReceiptLifetime  = 24 * time.Hour
	maxDraftReceiptLength = 32
)

// keepPrivate is middleware that stops the browser's history from showing one person's page to the
// next, even without scripts.
func keepPrivate(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		if User(c) != nil {
			header.Add(echo.HeaderVary, "Cookie")
		}
		if c.Path() == "/logout" {
			// This also empties the back/forward cache.
			header.Set("Clear-Site-Data", `"cache"`)
		}
		return next(c)
	}
}

// giveDraftReceipt is middleware that tells the next page's script that a form was accepted, so that
// its draft can be closed. It must come after all that may refuse a form.
func giveDraftReceipt(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		token := c.Request().PostForm.Get(visit.DraftReceiptField)
		if !isDraftReceipt(token) {
			return next(c)
		}
		// An error is answered after this returns, and perhaps with a redirect.
		handling, response := true, c.Response()
		defer func() { handling = false }()
		response.Before(func() {
			if handling && response.Status < http.StatusBadRequest {
				// It holds no secret, and the script must read it.
				http.SetCookie(response, &http.Cookie{
					Name: draftReceiptCookie + token, Value: "1", Path: "/", MaxAge: int(draftReceiptLifetime.Seconds()), SameSite: http.SameSiteLaxMode,
				})
			}
		})
		return next(c)
	}
}

func isDraftReceipt(text string) bool {
	return text != "" && len(text) <= maxDraftReceiptLength && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}
