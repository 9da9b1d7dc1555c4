package handlerkit

import (
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
)

const (
	// maxBodyBytes holds the largest snippet or problem file however it is escaped.
	maxBodyBytes = 1 << 20

	// A refused body is read off in at most discardSteps pieces, for as long as each comes promptly.
	discardSteps     = 64
	discardStepBytes = 1 << 20
	discardStepTime  = 2 * time.Second
)

var errBodyTooLarge = fault.Newf(fault.TooLarge, "The request is larger than %d MiB.", maxBodyBytes>>20)

// readBody bounds the body and parses a page's form, because FormValue would
// hide a broken or oversized one as empty fields.
func (k *Kit) readBody(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		limit, tooLarge := k.bodyLimit(c)
		if r.ContentLength > limit {
			// A client that asks before sending has sent nothing.
			if r.Header.Get("Expect") == "" {
				discard(c, r.Body)
			}
			return tooLarge
		}
		whole := r.Body
		r.Body = http.MaxBytesReader(c.Response().Writer, whole, limit)
		err := parseForm(c)
		if err == nil {
			err = next(c)
		}
		if errors.Is(err, errBodyTooLarge) {
			discard(c, whole)
			return tooLarge
		}
		return err
	}
}

func parseForm(c echo.Context) error {
	if readsOnly(c) || IsAPI(c) {
		return nil
	}
	err := c.Request().ParseForm()
	if err == nil {
		err = c.Request().ParseMultipartForm(maxBodyBytes)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return BodyError(err)
	}
	return nil
}

// discard reads off a refused body. Many clients read no answer until they have
// sent it all, and would see a broken connection instead of the refusal.
func discard(c echo.Context, body io.Reader) {
	c.Response().Header().Set(echo.HeaderConnection, "close")
	connection := http.NewResponseController(c.Response())
	for range discardSteps {
		if connection.SetReadDeadline(time.Now().Add(discardStepTime)) != nil {
			return
		}
		if _, err := io.CopyN(io.Discard, body, discardStepBytes); err != nil {
			return
		}
	}
}

// BodyError explains a failure to read a request's body.
func BodyError(err error) error {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return errBodyTooLarge
	}
	return fault.New(fault.Invalid, "The request's body is malformed or was cut short.")
}
