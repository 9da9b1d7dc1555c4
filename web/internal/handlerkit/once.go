package handlerkit

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/forms"
	"github.com/fore-judge/fore/web/internal/visit"
)

// once lets a form have its effect one time, however often it is sent. A request without the key
// that a page gives each form is a program's, and is done as often as it comes.
func (k *Kit) once(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !isPageForm(c) || !c.Request().PostForm.Has(visit.FormKeyField) || k.loginRoutes[c.Path()] {
			return next(c)
		}
		form, err := sentForm(c)
		if err != nil {
			return err
		}
		receipt := k.receiptOf(c, form)
		// The session is part of it, so that an answer goes to nobody but the one who asked.
		request := string(receipt.Content) + k.cookie(c, sessionCookie)
		// A double click's second request waits here, and shares the answer of the first.
		shared, err, _ := k.sending.Do(request, func() (any, error) { return k.answerOnce(c, next, request, form, receipt) })
		if errors.Is(err, forms.ErrAlreadySent) {
			return k.RedirectWithNote(c, form.Page, "That form was already sent, so nothing was done again.")
		} else if err != nil {
			return err
		}
		return shared.(*answer).send(c)
	}
}

func (k *Kit) answerOnce(c echo.Context, next echo.HandlerFunc, request string, form model.UnsentForm, receipt model.Receipt) (*answer, error) {
	browser, asked := k.Browser(c), c.Request()
	if last, ok := k.answers.get(browser); ok && last.repeatsFor(c, request, k.Now()) {
		return last, nil
	}
	if !k.actsForItsOwner(c) {
		if err := k.Forms.Check(context.WithoutCancel(asked.Context()), receipt); err != nil {
			return nil, err
		}
		return record(c, next)
	}
	var made *answer
	var failure error
	effect, err := k.Forms.Once(asked.Context(), receipt, func(ctx context.Context) bool {
		c.SetRequest(asked.WithContext(ctx))
		defer c.SetRequest(asked)
		made, failure = record(c, next)
		return failure == nil && made.status < http.StatusBadRequest
	})
	if effect {
		made.request, made.at = request, k.Now()
		k.answers.put(browser, made)
		k.discardKeptCopies(c, form)
	} else if err != nil && made != nil {
		// The page that says what went wrong also holds what was typed.
		k.Log.ErrorContext(asked.Context(), "a form that failed cannot be sent again", "route", c.Path(), "error", err)
	} else if err != nil {
		return nil, err
	}
	return made, failure
}
