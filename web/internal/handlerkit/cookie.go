package handlerkit

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// cookieName adds, over HTTPS, the prefix that keeps sibling domains from setting the cookie.
func (k *Kit) cookieName(c echo.Context, name string) string {
	if k.secure(c) {
		return "__Host-" + name
	}
	return name
}

func (k *Kit) cookie(c echo.Context, name string) string {
	cookie, err := c.Cookie(k.cookieName(c, name))
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (k *Kit) setCookie(c echo.Context, name, value string, lifetime time.Duration) {
	c.SetCookie(&http.Cookie{
		Name:     k.cookieName(c, name),
		Value:    value,
		Path:     "/",
		MaxAge:   int(lifetime.Seconds()),
		Secure:   k.secure(c),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
	})
}

func (k *Kit) clearCookie(c echo.Context, name string) {
	k.setCookie(c, name, "", -time.Second)
}
