// Package visit carries what every page needs to know about a request, from
// the middleware to the templates.
package visit

import (
	"context"
	"strings"

	"github.com/fore-judge/fore/internal/model"
)

// The two places where a request that changes something may carry Visit.CSRF.
const (
	CSRFField  = "csrf"
	CSRFHeader = "X-CSRF-Token"
)

// The hidden fields by which a form has its effect once. See docs/forms.md.
const (
	// FormKeyField tells one form of one view of a page from every other.
	FormKeyField = "form_key"
	// ConfirmedField says that the form has told its sender what cannot be undone.
	ConfirmedField = "confirmed"
	// UnsentField names a kept form, to be sent in this one's place.
	UnsentField = "unsent"
	// DraftReceiptField is added by the script, which asks to be told once the form is accepted.
	DraftReceiptField = "draft_receipt"
)

// Visit describes one request.
type Visit struct {
	User *model.User // nil for a guest
	// CSRF proves that a request comes from this page, and says whose page it is.
	CSRF string
	// Path is the page's path, and Next is where to return after logging in from it.
	Path, Next string
	// Flash is a one-time notice left by the previous request, and Note is one that reports no success.
	Flash, Note string
	// Provider names the site's OpenID Connect provider, if it has one.
	Provider                  string
	NoPasswordSignUp, HasMail bool
	// CountUnread, if set, counts the user's unread notifications. Only a whole page pays for that.
	CountUnread func() int
}

// Unread is the number of the user's unread notifications.
func (v Visit) Unread() int {
	if v.CountUnread == nil {
		return 0
	}
	return v.CountUnread()
}

type contextKey struct{}

// With returns a context that carries v.
func With(ctx context.Context, v Visit) context.Context {
	return context.WithValue(ctx, contextKey{}, v)
}

// From returns the context's visit, or a guest's if it has none.
func From(ctx context.Context) Visit {
	v, _ := ctx.Value(contextKey{}).(Visit)
	return v
}

// IsDraftStamp reports whether a field holds a model.DraftStamp. Its name must be "draft", or end in "_draft".
func IsDraftStamp(field string) bool { return field == "draft" || strings.HasSuffix(field, "_draft") }
