package handlerkit

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"
	"unicode"

	"github.com/labstack/echo/v4"
)

const (
	flashCookie   = "fore_flash"
	noteCookie    = "fore_note"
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

// RedirectWithNote is Redirect with a notice that reports no success.
func (k *Kit) RedirectWithNote(c echo.Context, path, note string) error {
	k.setCookie(c, noteCookie, url.QueryEscape(note), flashLifetime)
	return c.Redirect(http.StatusSeeOther, path)
}

func (k *Kit) takeFlash(c echo.Context, cookie string) string {
	escaped := k.cookie(c, cookie)
	if escaped == "" {
		return ""
	}
	k.clearCookie(c, cookie)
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
		return nearestPage(c, from)
	}
	return "/"
}

// formPage is the page whose form was sent, or if the browser does not say, the one nearest to its action.
func formPage(c echo.Context) string {
	if c.Request().Referer() == "" {
		return nearestPage(c, &url.URL{Path: c.Request().URL.Path})
	}
	return returnPath(c)
}

// nearestPage returns an address that can be opened. A page that answered a form, such as
// /settings/tokens, may not be, and gives way to the first above it that can.
func nearestPage(c echo.Context, address *url.URL) string {
	for isLocalPath(address.RequestURI()) && strings.HasPrefix(address.Path, "/") && address.Path != "/" {
		found := c.Echo().NewContext(c.Request(), nil)
		c.Echo().Router().Find(http.MethodGet, address.EscapedPath(), found)
		if found.Path() != "" && found.Get(echo.ContextKeyHeaderAllow) == nil {
			return address.RequestURI()
		}
		address = &url.URL{Path: path.Dir(address.Path)}
	}
	if address.Path == "/" {
		return address.RequestURI()
	}
	return "/"
}
