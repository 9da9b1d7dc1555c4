package site

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// cookieName adds, over HTTPS, the prefix that keeps sibling domains from setting the cookie.
func (s *Site) cookieName(c echo.Context, name string) string {
	if s.secure(c) {
		return "__Host-" + name
	}
	return name
}

func (s *Site) cookie(c echo.Context, name string) string {
	cookie, err := c.Cookie(s.cookieName(c, name))
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (s *Site) setCookie(c echo.Context, name, value string, lifetime time.Duration) {
	c.SetCookie(&http.Cookie{
		Name:     s.cookieName(c, name),
		Value:    value,
		Path:     "/",
		MaxAge:   int(lifetime.Seconds()),
		Secure:   s.secure(c),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
	})
}

func (s *Site) clearCookie(c echo.Context, name string) {
	s.setCookie(c, name, "", -time.Second)
}
