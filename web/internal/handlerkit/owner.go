package handlerkit

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/forms"
	"github.com/fore-judge/fore/web/internal/visit"
	"github.com/fore-judge/fore/web/templates"
)

// actsForItsOwner reports whether the request comes from the caller's own page, or from nobody's.
func (k *Kit) actsForItsOwner(c echo.Context) bool {
	from := origin(c)
	return from.UserID == 0 || from.UserID == UserID(c) && k.isThisBrowser(c, from)
}

// checkOwner stops a request from a page whose user is not the one who is logged in, and keeps its form for them.
func (k *Kit) checkOwner(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if k.actsForItsOwner(c) {
			return next(c)
		}
		owner, err := k.Forms.Owner(c.Request().Context(), origin(c))
		if err != nil {
			return err
		}
		keepable := owner != nil && isPageForm(c) && !hasPassword(c) && !k.loginRoutes[c.Path()]
		switch {
		case keepable:
			return k.keepForm(c, *owner)
		case User(c) != nil && UserID(c) != origin(c).UserID:
			return fault.New(fault.Conflict, someoneElse(c, owner)+" Reload the page.")
		case !k.isThisBrowser(c, origin(c)) && owner != nil && User(c) == nil && !IsAPI(c) && !isPageForm(c):
			return fault.New(fault.Forbidden, "Your login has ended. Reload the page and log in again.")
		case !k.isThisBrowser(c, origin(c)) && (User(c) != nil || !IsAPI(c)):
			return errFormExpired
		}
		// A guest has no authority to misuse, and the route says what one may do.
		return next(c)
	}
}

func someoneElse(c echo.Context, owner *model.User) string {
	name := "someone else"
	if owner != nil {
		name = owner.Name
	}
	return fmt.Sprintf("This page was opened by %s, but %s has logged in since, so nothing was done.", name, User(c).Name)
}

func (k *Kit) keepForm(c echo.Context, owner model.User) error {
	form, err := sentForm(c)
	if err != nil {
		return err
	}
	// The form that sends a kept one has nothing of its own to keep.
	if !form.Fields.Has(visit.UnsentField) {
		if err := k.Forms.Keep(c.Request().Context(), owner.ID, k.Browser(c), k.receiptOf(c, form), form); err != nil {
			return err
		}
	}
	switch UserID(c) {
	case 0:
		return k.RedirectWithNote(c, "/login?next="+url.QueryEscape(form.Page),
			"Your login had ended, so nothing was done yet. What you sent is kept: log in as "+owner.Name+" to finish.")
	case owner.ID:
		return k.Redirect(c, templates.UnsentURL(form.Page), "")
	}
	return k.Render(c, http.StatusConflict, templates.SomeoneElsePage(owner.Name, form.Page))
}

// resumeForm puts a kept form in the place of one that names it. It stays kept if it is refused.
func (k *Kit) resumeForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if !isPageForm(c) || !r.PostForm.Has(visit.UnsentField) {
			return next(c)
		}
		id, _ := strconv.ParseInt(r.PostForm.Get(visit.UnsentField), 10, 64) // what is no number is not found
		form, err := k.Forms.Find(r.Context(), UserID(c), k.Browser(c), id)
		if errors.Is(err, model.ErrNotFound) || err == nil && form.Action != r.URL.RequestURI() {
			return fault.New(fault.NotFound, "That form has already been sent or discarded.")
		} else if err != nil {
			return err
		}
		if err := replaceForm(r, form); err != nil {
			return err
		}
		r.Header.Set("Referer", (&url.URL{Scheme: "http", Host: r.Host}).String()+form.Page)
		if err := k.once(next)(c); err != nil {
			return err
		}
		if c.Response().Status < http.StatusBadRequest {
			if err := k.Forms.Discard(r.Context(), UserID(c), id); err != nil {
				k.Log.ErrorContext(r.Context(), "discarding a form that was sent", "error", err)
			}
		}
		return nil
	}
}

// discardKeptCopies forgets the kept forms that say what one has just said from a page opened since,
// as happens when its draft is restored there. Sending them would do it twice.
func (k *Kit) discardKeptCopies(c echo.Context, sent model.UnsentForm) {
	ctx := context.WithoutCancel(c.Request().Context())
	kept, err := k.Forms.Unsent(ctx, UserID(c), k.Browser(c))
	for _, form := range kept {
		if form.Action == sent.Action && len(form.Files) == 0 && contentOf(form) == contentOf(sent) {
			err = errors.Join(err, k.Forms.Discard(ctx, UserID(c), form.ID))
		}
	}
	if err != nil {
		k.Log.ErrorContext(ctx, "discarding the copies of a form that was sent", "error", err)
	}
}

// contentOf leaves out the fields that differ each time that a form is shown.
func contentOf(form model.UnsentForm) string {
	fields := maps.Clone(form.Fields)
	maps.DeleteFunc(fields, func(name string, _ []string) bool {
		return name == visit.FormKeyField || name == visit.DraftReceiptField || visit.IsDraftStamp(name)
	})
	return fields.Encode()
}

// origin is whose page the request came from, as checkCSRF found.
func origin(c echo.Context) forms.Origin {
	from, _ := c.Get(originKey).(forms.Origin)
	return from
}
