package handlerkit

import (
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode"

	"github.com/labstack/echo/v4"
)

const (
	flashCookie   = "fore_flash"
	flashLifetime = time.Minute
	maxPathLength = 2048
)

// Redirect sends the browser to path, where it shows notice once unless that is empty.
func (k *Kit) Redirect(c echo.Context, path, notice string) error {
	if notice != "" {
		k.setCookie(c, flashCookie, url.QueryEscape(notice), flashLifetime)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

func (k *Kit) takeFlash(c echo.Context) string {
	escaped := k.cookie(c, flashCookie)
	if escaped == "" {
		return ""
	}
	k.clearCookie(c, flashCookie)
	notice, _ := url.QueryUnescape(escaped)
	return notice
}

// Next returns the request's "next" field if that is a path on this site, and otherwise fallback.
func Next(c echo.Context, fallback string) string {
	if next := c.FormValue("next"); isLocalPath(next) {
		return next
	}
	return fallback
}

// isLocalPath allows for browsers, which read a backslash as a slash and skip tabs and newlines.
func isLocalPath(path string) bool {
	return len(path) <= maxPathLength && strings.HasPrefix(path, "/") && !strings.HasPrefix(path, "//") &&
		!strings.ContainsFunc(path, func(r rune) bool { return r == '\\' || unicode.IsControl(r) })
}

// returnPath is the page to come back to after logging in: this one, or the one whose form was sent.
func returnPath(c echo.Context) string {
	if readsOnly(c) {
		return c.Request().URL.RequestURI()
	}
	if from, err := url.Parse(c.Request().Referer()); err == nil && from.Host == c.Request().Host {
		return from.RequestURI()
	}
	return "/"
}
