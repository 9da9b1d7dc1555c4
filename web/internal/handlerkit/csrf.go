package handlerkit

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/site/forms"
	"github.com/fore-judge/fore/web/internal/visit"
)

const (
	csrfCookie = "fore_csrf"
	browserKey = "browser"
	originKey  = "origin"
	// The secret outlives logins, so a page left open keeps working across them.
	csrfLifetime = 365 * 24 * time.Hour
)

var errFormExpired = fault.New(fault.Forbidden, "This form has expired, or cookies are turned off. Go back, reload the page and try again.")

// Browser returns the secret by which the browser is known, and gives it one if it has none.
func (k *Kit) Browser(c echo.Context) string {
	if secret, ok := c.Get(browserKey).(string); ok {
		return secret
	}
	secret := k.cookie(c, csrfCookie)
	if secret == "" {
		secret = rand.Text()
		k.setCookie(c, csrfCookie, secret, csrfLifetime)
	}
	c.Set(browserKey, secret)
	return secret
}

// checkCSRF refuses a change that another site made the browser ask for. It checks both where the
// browser says the request began, and the page's token. One that names a user is left to checkOwner.
func (k *Kit) checkCSRF(next echo.HandlerFunc) echo.HandlerFunc {
	origins := http.NewCrossOriginProtection()
	return func(c echo.Context) error {
		if _, bearer := BearerToken(c); bearer {
			return next(c)
		}
		from, err := k.Forms.OriginOf(c.Request().Context(), sentToken(c))
		if err != nil {
			return err
		}
		c.Set(originKey, from)
		if readsOnly(c) {
			return next(c)
		}
		if origins.Check(c.Request()) != nil && c.Request().Header.Get(echo.HeaderOrigin) != k.AbsoluteURL(c, "") {
			return fault.New(fault.Forbidden, "This request came from another site, so it was refused.")
		}
		// An API call or a mail program's post without a login has no authority to borrow.
		if anonymous := (IsAPI(c) || k.mailRoutes[c.Path()]) && User(c) == nil; !anonymous && from.UserID == 0 && !k.isThisBrowser(c, from) {
			return errFormExpired
		}
		return next(c)
	}
}

func sentToken(c echo.Context) string {
	return cmp.Or(c.Request().Header.Get(visit.CSRFHeader), c.Request().PostForm.Get(visit.CSRFField))
}

func (k *Kit) isThisBrowser(c echo.Context, from forms.Origin) bool {
	return from.Browser != "" && subtle.ConstantTimeCompare([]byte(from.Browser), []byte(k.cookie(c, csrfCookie))) == 1
}

func readsOnly(c echo.Context) bool {
	method := c.Request().Method
	return method == http.MethodGet || method == http.MethodHead || method == http.MethodOptions
}
