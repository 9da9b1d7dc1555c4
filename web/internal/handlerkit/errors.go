package handlerkit

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/store"
	"github.com/fore-judge/fore/web/templates"
)

// IsAPI reports whether the request is for the JSON API.
func IsAPI(c echo.Context) bool {
	return strings.HasPrefix(c.Request().URL.Path+"/", "/api/")
}

// WantsJSON reports whether the caller is a program: one that uses the API or accepts JSON.
func WantsJSON(c echo.Context) bool {
	return IsAPI(c) || strings.Contains(c.Request().Header.Get(echo.HeaderAccept), echo.MIMEApplicationJSON)
}

// Refusal is an error as the caller is told it.
type Refusal struct {
	Status int
	apiv1.Error
}

// Refuse turns any error into what the caller may be told, and sets the headers
// that go with it. It is for handlers that show a form again with the message;
// the others just return the error.
func (k *Kit) Refuse(c echo.Context, err error) Refusal {
	cause := classify(err)
	if cause.Code == fault.Internal || errors.Is(err, store.ErrDiskFull) {
		k.Log.ErrorContext(c.Request().Context(), "request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
	if cause.RetryAfter > 0 {
		c.Response().Header().Set(echo.HeaderRetryAfter, strconv.Itoa(int(wholeSeconds(cause.RetryAfter).Seconds())))
	}
	if cause.Code == fault.Unauthorized {
		c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
	}
	return Refusal{Status: status(cause.Code), Error: apiv1.Error{Code: cause.Code, Message: cause.Message}}
}

// HandleError answers for a handler that returned an error.
func (k *Kit) HandleError(err error, c echo.Context) {
	refusal := k.Refuse(c, err)
	switch {
	case c.Response().Committed:
		return
	case WantsJSON(c):
		err = c.JSON(refusal.Status, apiv1.Failure{Error: refusal.Error})
	case errors.Is(err, access.ErrLogIn):
		err = c.Redirect(http.StatusSeeOther, "/login?next="+url.QueryEscape(returnPath(c)))
	default:
		if User(c) == nil {
			// An unknown address has passed through no route's middleware. At worst the page is a guest's.
			_ = k.findCaller(c)
		}
		err = k.Render(c, refusal.Status, templates.FormErrorPage(refusal.Status, refusal.Message, k.formToHandBack(c)))
	}
	if err != nil {
		k.Log.DebugContext(c.Request().Context(), "could not send an error", "error", err)
	}
}

func classify(err error) fault.Error {
	if known, ok := errors.AsType[*fault.Error](err); ok {
		return *known
	}
	switch {
	case errors.Is(err, model.ErrNotFound), errors.Is(err, echo.ErrNotFound):
		return fault.Error{Code: fault.NotFound, Message: "There is nothing at this address."}
	case errors.Is(err, echo.ErrMethodNotAllowed):
		return fault.Error{Code: fault.MethodNotAllowed, Message: "This address does not take that HTTP method."}
	case errors.Is(err, store.ErrDiskFull):
		return fault.Error{Code: fault.Unavailable, Message: "The server's disk is full, so nothing was saved.", RetryAfter: time.Minute}
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return fault.Error{Code: fault.Unavailable, Message: "The request was cut short. Try again.", RetryAfter: time.Second}
	}
	return fault.Error{Code: fault.Internal, Message: "Something went wrong on the server, and has been logged."}
}

func status(code fault.Code) int {
	switch code {
	case fault.Invalid:
		return http.StatusBadRequest
	case fault.Unauthorized:
		return http.StatusUnauthorized
	case fault.Forbidden:
		return http.StatusForbidden
	case fault.NotFound:
		return http.StatusNotFound
	case fault.MethodNotAllowed:
		return http.StatusMethodNotAllowed
	case fault.Conflict:
		return http.StatusConflict
	case fault.TooLarge:
		return http.StatusRequestEntityTooLarge
	case fault.RateLimited:
		return http.StatusTooManyRequests
	case fault.Unavailable:
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}
