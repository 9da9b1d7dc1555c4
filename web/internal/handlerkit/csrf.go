package handlerkit

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/web/internal/visit"
)

const (
	csrfCookie = "fore_csrf"
	csrfKey    = "csrf"
	// The token outlives logins, so a page left open keeps working across them.
	csrfLifetime = 365 * 24 * time.Hour
)

// csrfToken returns the token that a page's forms must send back, and gives the browser one if it has none.
func (k *Kit) csrfToken(c echo.Context) string {
	if token, ok := c.Get(csrfKey).(string); ok {
		return token
	}
	token := k.cookie(c, csrfCookie)
	if token == "" {
		token = rand.Text()
		k.setCookie(c, csrfCookie, token, csrfLifetime)
	}
	c.Set(csrfKey, token)
	return token
}

// checkCSRF refuses a change that another site made the browser ask for. It
// checks both where the browser says the request began, and the page's token.
func (k *Kit) checkCSRF(next echo.HandlerFunc) echo.HandlerFunc {
	origins := http.NewCrossOriginProtection()
	return func(c echo.Context) error {
		if !k.forgeable(c) {
			return next(c)
		}
		if origins.Check(c.Request()) != nil && c.Request().Header.Get(echo.HeaderOrigin) != k.AbsoluteURL(c, "") {
			return fault.New(fault.Forbidden, "This request came from another site, so it was refused.")
		}
		// An API call without a login has no authority to borrow.
		if anonymous := IsAPI(c) && User(c) == nil; !anonymous && !k.hasCSRFToken(c) {
			return fault.New(fault.Forbidden, "This form has expired, or cookies are turned off. Go back, reload the page and try again.")
		}
		return next(c)
	}
}

func (k *Kit) forgeable(c echo.Context) bool {
	_, bearer := BearerToken(c)
	return !bearer && !readsOnly(c)
}

func (k *Kit) hasCSRFToken(c echo.Context) bool {
	sent := c.Request().Header.Get(visit.CSRFHeader)
	if sent == "" {
		sent = c.Request().PostForm.Get(visit.CSRFField)
	}
	return sent != "" && subtle.ConstantTimeCompare([]byte(sent), []byte(k.cookie(c, csrfCookie))) == 1
}

func readsOnly(c echo.Context) bool {
	method := c.Request().Method
	return method == http.MethodGet || method == http.MethodHead || method == http.MethodOptions
}
