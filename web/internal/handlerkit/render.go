package handlerkit

import (
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/web/internal/visit"
)

// Render answers with a page or a fragment of one, which may read visit.From(ctx).
// It renders to memory first, so a failure gives an error page and not half of this one.
func (k *Kit) Render(c echo.Context, status int, component templ.Component) error {
	v, err := k.visit(c)
	if err != nil {
		return err
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := component.Render(visit.With(c.Request().Context(), v), html); err != nil {
		return err
	}
	return c.HTMLBlob(status, html.Bytes())
}

func (k *Kit) visit(c echo.Context) (v visit.Visit, err error) {
	v = visit.Visit{
		User: User(c), Path: c.Request().URL.Path, Next: returnPath(c),
		Flash: k.takeFlash(c, flashCookie), Note: k.takeFlash(c, noteCookie),
		Provider: k.SignIn.Provider(), NoPasswordSignUp: !k.SignIn.TakesPasswordSignUps(), HasMail: k.Mail.Enabled(),
	}
	if v.Path == "/login" || v.Path == "/signup" || v.Path == "/forgot" || strings.HasPrefix(v.Path, "/signin/") || strings.HasPrefix(v.Path, account.ResetPath) {
		v.Next = Next(c, "/")
	}
	if v.User != nil {
		v.CountUnread = sync.OnceValue(func() int { return k.unread(c) })
	}
	v.CSRF, err = k.Forms.Token(c.Request().Context(), k.Browser(c), UserID(c))
	return v, err
}

// unread gives 0 if it fails, since the page may hold something that was typed and must still be shown.
func (k *Kit) unread(c echo.Context) int {
	ctx := c.Request().Context()
	count, err := k.Inbox.Unread(ctx, UserID(c))
	if err != nil && ctx.Err() == nil {
		k.Log.ErrorContext(ctx, "could not count unread notifications", "error", err)
	}
	return count
}
